/** @import { Figure } from "./figure.js" */

/** The attributes that a figure has refused. Each is shown until it is mended, and fires `error` once. */
export class Problems {
  #figure;
  /** @type {Map<string, { message: string, told: boolean }>} */
  #byName = new Map();

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  /** @param {import("./types.js").Problems} changes */
  update(changes) {
    if (!Object.keys(changes).length) return;
    for (const [name, message] of Object.entries(changes)) {
      if (!message) this.#byName.delete(name);
      else if (message !== this.#byName.get(name)?.message) this.#byName.set(name, { message, told: false });
    }
    const problems = [...this.#byName.values()];
    this.#figure.view.showProblems(problems.map(({ message }) => message));
    // Until the scene has loaded, the page's script may not be listening yet.
    if (!this.#figure.live) return;
    for (const problem of problems.filter(({ told }) => !told)) {
      problem.told = true;
      this.#figure.emit("error", { message: problem.message });
    }
  }
}
