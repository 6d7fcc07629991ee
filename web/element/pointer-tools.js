import { BodyDrag } from "./body-drag.js";
import { refusal } from "./overrides.js";
import { Stroke } from "./stroke.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Action } from "../engine/types.js" */
/** @import { Pen, Sample, SetUp } from "./types.js" */

/** @typedef {{ move: (samples: Sample[]) => void, dwell?: (time: number) => void, release?: () => void }} Gesture */

/** What each pointer that is down does to a simulation: it draws, holds a body, or pulls a face's arrow. */
export class PointerTools {
  /** @type {Action[]} those applied and not yet reported */
  actions = [];
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  #setUp = /** @type {SetUp} */ ({});
  /** @type {Map<string, Gesture>} */
  #down = new Map();
  #screen;

  /** @param {import("./screen.js").Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** Whether a pointer is pressed. */
  get busy() {
    return [...this.#down.values()].some((gesture) => !(gesture instanceof Stroke) || gesture.pressed);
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
   * @returns {"face" | "body" | ""} what it took hold of
   */
  press(id, sample, pen) {
    const at = this.#inMetres(sample);
    const face = pen.pressed ? this.#faceAt(at) : -1;
    const body = pen.pressed && face < 0 && this.#bodyToGrab(at, pen.tool);
    if (face >= 0) {
      const move = (/** @type {Sample[]} */ samples) => {
        const { x, y } = samples[samples.length - 1];
        this.#sim.pullFace(face, x, y);
      };
      this.#down.set(id, { move });
    } else if (body) {
      const { description } = this.#setUp;
      this.#down.set(id, new BodyDrag(this.#sim, this.#screen, description, body.index, { ...at, ...body }));
    } else {
      const stroke = this.#stroke(pen, at);
      if (pen.pressed && !this.#tool(pen.tool).periodic) stroke.dab();
      this.#down.set(id, stroke);
    }
    return face >= 0 ? "face" : body ? "body" : "";
  }

  /** @param {Sample} sample */
  #faceAt({ x, y }) {
    return this.#setUp.description.overlay.includes("faces") ? this.#sim.faceAt(x, y) : -1;
  }

  /** @type {(id: string, samples: Sample[]) => void} */
  drag(id, samples) {
    this.#down.get(id)?.move(samples.map((sample) => this.#inMetres(sample)));
  }

  /** @param {string} id */
  release(id) {
    const gesture = this.#down.get(id);
    this.#down.delete(id);
    gesture?.release?.();
  }

  /**
   * @param {number} time
   * @returns {string | undefined} why a pointer had to stop, as at a full tank
   */
  dwell(time) {
    for (const [id, gesture] of this.#down) {
      try {
        gesture.dwell?.(time);
      } catch (error) {
        this.#down.delete(id);
        return refusal(error);
      }
    }
    return undefined;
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
    const at = this.#inMetres(sample);
    return this.#faceAt(at) >= 0 || Boolean(this.#bodyToGrab(at, this.#setUp.description.tool));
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
