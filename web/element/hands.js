import { BodyDrag } from "./body-drag.js";
import { refusal } from "./overrides.js";
import { Stroke } from "./stroke.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Action } from "../engine/types.js" */
/** @import { Pen, Sample, SetUp } from "./types.js" */

/** What each pointer that is down does to a simulation: it draws, or it holds a body. */
export class Hands {
  /** @type {Action[]} those applied and not yet reported */
  actions = [];
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  #setUp = /** @type {SetUp} */ ({});
  /** @type {Map<string, Stroke | BodyDrag>} */
  #down = new Map();
  #screen;

  /** @param {import("./screen.js").Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** Whether a pointer is pressed. */
  get busy() {
    return [...this.#down.values()].some((hand) => !(hand instanceof Stroke) || hand.pressed);
  }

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
    const body = pen.pressed && this.#bodyToGrab(at, pen.tool);
    if (body) {
      this.#down.set(
        id,
        new BodyDrag(this.#sim, this.#screen, this.#setUp.description, body.index, { ...at, ...body }),
      );
    } else {
      const stroke = this.#stroke(pen, at);
      if (pen.pressed) stroke.dab();
      this.#down.set(id, stroke);
    }
    return Boolean(body);
  }

  /** @type {(id: string, samples: Sample[]) => void} */
  drag(id, samples) {
    this.#down.get(id)?.move(samples.map((sample) => this.#inMetres(sample)));
  }

  /** @param {string} id */
  release(id) {
    const hand = this.#down.get(id);
    this.#down.delete(id);
    hand?.release();
  }

  /** @param {number} time */
  rest(time) {
    for (const [id, hand] of this.#down) {
      try {
        hand.rest(time);
      } catch (error) {
        refusal(error);
        this.#down.delete(id);
      }
    }
  }

  /**
   * A model's first tool is the one that adds its fluid.
   * @type {(sample: Sample, pen: Pen) => void}
   */
  drop(sample, pen) {
    this.#stroke({ ...pen, tool: this.#setUp.description.tools[0].name }, this.#inMetres(sample)).dab();
  }

  /** @param {Sample} sample */
  canGrab(sample) {
    return Boolean(this.#bodyToGrab(this.#inMetres(sample), this.#setUp.description.tool));
  }

  /** @type {(sample: Sample, tool: string) => { index: number, z?: number } | undefined} */
  #bodyToGrab({ x, y, at }, tool) {
    if (this.#tool(tool).builds || !this.#setUp.description.traits.bodies) return undefined;
    const seen = at && this.#screen.pick(at)?.body;
    const index = seen ? -1 : this.#sim.bodyAt(x, y);
    return seen || (index < 0 ? undefined : { index });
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
  #inMetres(sample) {
    const [across, down] = this.#setUp.description.extent;
    return { ...sample, x: sample.x * across, y: sample.y * down };
  }
}
