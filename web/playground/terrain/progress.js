import { make } from "../dom.js";

/** A card over the picture that shows how far a file is read, and cancels it. */
export class Progress {
  #title = make("p", { class: "terrain-name" });
  #bar = make("progress", { "aria-label": "Reading the file" });
  #card;
  /** @type {AbortController | undefined} */
  #job;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    const cancel = make("button", { type: "button", class: "button", click: () => this.#job?.abort() }, "Cancel");
    const row = make("div", { class: "row" }, this.#bar, cancel);
    this.#card = make("div", { class: "card terrain-progress", hidden: "" }, this.#title, row);
    stage.append(this.#card);
  }

  /**
   * Shows the card while a job runs. An earlier job that is still running is cancelled.
   * @template T
   * @param {string} name
   * @param {(watch: import("../../terrain/types.js").Watch) => Promise<T>} run
   */
  async during(name, run) {
    this.#job?.abort();
    const job = new AbortController();
    this.#job = job;
    this.#title.textContent = `Reading ${name}`;
    this.#bar.removeAttribute("value");
    this.#card.hidden = false;
    try {
      return await run({ signal: job.signal, onProgress: (share) => this.#bar.setAttribute("value", String(share)) });
    } finally {
      if (this.#job === job) this.#card.hidden = true;
    }
  }
}
