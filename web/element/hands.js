import { Grip } from "./grip.js";
import { refusal } from "./overrides.js";
import { Stroke } from "./stroke.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Action } from "../engine/types.js" */
/** @import { Pen, Point, Sample, SetUp } from "./types.js" */

/** The tool of a random drop, by model. */
const dropTools = { smoke: "smoke", terrain: "water", pool: "drop" };

/** What each pointer that is down does to a simulation: it draws, or it holds a body. */
export class Hands {
  /** @type {Action[]} those applied and not yet reported */
  actions = [];
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  #setUp = /** @type {SetUp} */ ({});
  /** @type {Map<string, Stroke | Grip>} */
  #down = new Map();

  /** @type {(sim: Simulation, setUp: SetUp) => void} */
  adopt(sim, setUp) {
    if (sim !== this.#sim) this.#down.clear();
    this.#sim = sim;
    // Strokes under way share this object, and so follow the brush's radius.
    Object.assign(this.#setUp, setUp);
  }

  /**
   * @param {string} id
   * @param {Sample} sample
   * @param {Pen} pen
   * @returns {boolean} whether it took hold of a body
   */
  press(id, sample, pen) {
    const at = this.#inMetres(sample);
    const body = pen.pressed ? this.#bodyToGrab(at, pen.tool) : -1;
    if (body >= 0) {
      this.#down.set(id, new Grip(this.#sim, this.#setUp.description, body, at));
    } else {
      const stroke = this.#stroke(pen, at);
      if (pen.pressed) stroke.dab();
      this.#down.set(id, stroke);
    }
    return body >= 0;
  }

  /** @type {(id: string, samples: Sample[]) => void} */
  drag(id, samples) {
    this.#down.get(id)?.move(samples.map((sample) => this.#inMetres(sample)));
  }

  /** @param {string} id */
  release(id) {
    const hand = this.#down.get(id);
    this.#down.delete(id);
    if (hand instanceof Grip) hand.release();
  }

  /** @param {number} time */
  rest(time) {
    for (const [id, hand] of this.#down) {
      try {
        hand.rest(time);
      } catch (error) {
        refusal(error);
        this.release(id);
      }
    }
  }

  /** @type {(sample: Sample, pen: Pen) => void} */
  drop(sample, pen) {
    this.#stroke({ ...pen, tool: dropTools[this.#setUp.description.model] }, this.#inMetres(sample)).dab();
  }

  /** @param {Sample} sample */
  canGrab(sample) {
    return this.#bodyToGrab(this.#inMetres(sample), this.#setUp.description.tool) >= 0;
  }

  /** @type {(at: Point, tool: string) => number} */
  #bodyToGrab({ x, y }, tool) {
    return this.#tool(tool).builds ? -1 : this.#sim.bodyAt(x, y);
  }

  /** @type {(pen: Pen, at: Sample) => Stroke} */
  #stroke(pen, at) {
    return new Stroke(this.#tool(pen.tool), pen, this.#setUp, at, (action) => {
      this.#sim.apply(action);
      this.actions.push(action);
    });
  }

  /**
   * A stroke from another figure of a group may name a tool that this model lacks.
   * @param {string} name
   */
  #tool(name) {
    const { tools, tool } = this.#setUp.description;
    return tools.find((t) => t.name === name) ?? tools.find((t) => t.name === tool) ?? tools[0];
  }

  /** @param {Sample} sample */
  #inMetres({ x, y, time }) {
    const [across, down] = this.#setUp.description.extent;
    return { x: x * across, y: y * down, time };
  }
}
