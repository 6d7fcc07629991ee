import { Hands } from "./hands.js";
import { applyOverrides, openWithOverrides } from "./overrides.js";
import { smooth } from "./resolution.js";
import { Screen } from "./screen.js";

export { build } from "../generated/build.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Look, SceneDocument } from "../engine/types.js" */
/** @import { Answer, Kit, Overrides, Surface } from "./types.js" */

/** How far a figure that starts still is run first. A slow scene stops at the time limit. */
const develop = { steps: 150, ms: 1500 };

/** The calls that change parameters or the look, and those that change what the picture shows. */
const settingCalls = ["open", "reset", "override", "set", "show"];
const changingCalls = "override set show step apply write addBody removeBody moveBody press drag release drop".split(
  " ",
);

/** One figure's simulation and canvas. It has no DOM, so it runs in a worker and on the page alike. */
export class Session {
  #kit = /** @type {Kit} */ (/** @type {unknown} */ (undefined));
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  /** @type {SceneDocument} what a reset returns to */
  #document = {};
  #screen = new Screen();
  #hands = new Hands();
  #elapsed = 0;
  #stepMs = 0;
  /** @type {Answer} */
  #news = {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * Makes a call of this class or of the simulation, after all earlier ones.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<Answer>}
   */
  answer(name, args) {
    const answer = this.#queue.then(() => this.#run(name, args));
    this.#queue = answer;
    return answer;
  }

  /** @type {(name: string, args: unknown[]) => Promise<Answer>} */
  async #run(name, args) {
    /** @type {any} */
    const target = [this, this.#hands, this.#sim].find((part) => part && name in part);
    this.#news = {};
    try {
      const value = typeof target[name] === "function" ? await target[name](...args) : target[name];
      if (settingCalls.includes(name)) {
        this.#news.setUp = { description: this.#sim.describe(), params: this.#sim.params };
        this.#hands.adopt(this.#sim, this.#news.setUp);
      }
      const pace = { elapsed: this.#elapsed, stepMs: this.#stepMs, frameMs: this.#stepMs + this.#screen.paintMs };
      return {
        ...this.#news,
        value,
        pace,
        actions: this.#hands.actions.splice(0),
        stale: changingCalls.includes(name),
      };
    } catch (error) {
      const { name: kind, message } = /** @type {Error} */ (error);
      // A frame takes no input, so nothing can mend one that fails.
      return { error: { name: name === "frame" ? "EddyFault" : kind, message } };
    }
  }

  /** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
  attach(canvas) {
    this.#screen.attach(canvas);
  }

  /**
   * Replaces the simulation, unless the document is refused.
   * @param {Kit} kit
   * @param {SceneDocument} document
   * @param {Overrides} overrides
   * @param {Surface} surface
   * @param {boolean} developed run it for a while before showing it
   */
  async open(kit, document, overrides, surface, developed) {
    const { sim, start, problems } = await openWithOverrides(kit, document, overrides).catch((cause) => {
      // A fault in the new simulation has done no harm to the running one.
      throw new Error(cause.message, { cause });
    });
    this.dispose();
    this.#kit = kit;
    this.#sim = sim;
    this.#document = start;
    this.#elapsed = this.#stepMs = 0;
    this.#news.problems = problems;
    this.#screen.adopt(sim);
    if (developed && !document.state) await this.#develop();
    this.#paint(surface, false);
  }

  /** @type {(overrides: Overrides, surface: Surface, developed: boolean) => Promise<void>} */
  reset(overrides, surface, developed) {
    return this.open(this.#kit, this.#document, overrides, surface, developed);
  }

  async #develop() {
    const end = performance.now() + develop.ms;
    for (let steps = 0; steps < develop.steps && performance.now() < end; steps++) {
      this.step(1);
      // On the page, other work gets its turn.
      if (globalThis.document && steps % 4 === 0) await new Promise((resume) => setTimeout(resume));
    }
  }

  /** @param {Overrides} overrides */
  async override(overrides) {
    this.#news.problems = await applyOverrides(this.#sim, overrides, this.#kit, this.#document);
  }

  step(n = 1) {
    const before = this.#sim.stats().time;
    this.#sim.step(n);
    const after = this.#sim.stats().time;
    // A scene that loops turns its time back.
    this.#elapsed += after >= before ? after - before : n * Number(this.#sim.params.dt);
  }

  /**
   * @param {number} steps
   * @param {number} time the page's, in ms
   * @param {Surface} [surface] none for a figure that is out of sight
   */
  frame(steps, time, surface) {
    this.#hands.rest(time);
    if (steps) {
      const start = performance.now();
      this.step(steps);
      this.#stepMs = smooth(this.#stepMs, (performance.now() - start) / steps);
    }
    if (surface) this.#paint(surface, steps > 0);
  }

  /** @type {(surface: Surface, stepped: boolean) => void} */
  #paint(surface, stepped) {
    const { legend, problems } = this.#screen.paint(surface, stepped ? this.#stepMs : 0);
    Object.assign(this.#news, { legend, stats: this.#sim.stats(), problems: { ...this.#news.problems, ...problems } });
  }

  /** @param {Look} [look] */
  render(look) {
    const picture = this.#sim.render(look);
    return { ...picture, data: picture.data.slice() };
  }

  /** @param {Surface} surface */
  snapshot(surface) {
    this.#paint(surface, false);
    return this.render(this.#screen.lookFor(surface));
  }

  /** Stands in for a call that the worker could not take in. */
  unreadable() {
    throw new Error("The value is too big or too deeply nested.");
  }

  dispose() {
    this.#sim?.dispose();
  }
}
