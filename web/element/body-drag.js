/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Description, Move } from "../engine/types.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Sample } from "./types.js" */

/** A floating body that is held still for this long rises out of the water, over the second time. */
const liftAfterMs = 450;
const liftMs = 350;

/** One pointer's hold on a body. */
export class BodyDrag {
  #sim;
  #screen;
  #extent;
  #index;
  #body;
  #start;
  #count;
  /** Half of the body's size. */
  #reach;
  /** Whether it has a height to change, whether holding still will lift it, and the height that it then rises to. */
  #floats;
  #liftable;
  #top;
  #rising = false;
  /** The height of the point that was taken hold of. */
  #level;

  /**
   * @param {Simulation} sim
   * @param {Screen} screen
   * @param {Description} description
   * @param {number} index
   * @param {Sample & { z?: number }} start
   */
  constructor(sim, screen, { extent, traits, depth }, index, start) {
    const bodies = sim.bodies();
    const sides = [bodies[index].size ?? 0].flat();
    this.#sim = sim;
    this.#screen = screen;
    this.#extent = extent;
    this.#index = index;
    this.#body = bodies[index];
    this.#count = bodies.length;
    this.#start = start;
    this.#level = start.z;
    this.#reach = Math.min(...sides.slice(0, 2)) / 2;
    this.#floats = this.#liftable = traits.threeD && traits.floats && !this.#body.fixed;
    this.#top = depth + 1.5 * Math.max(...sides.slice(-1), this.#reach);
    this.#hold({ x: this.#body.x, y: this.#body.y, held: true });
  }

  /** @param {Sample[]} samples */
  move(samples) {
    const [from, sample] = [this.#start, samples[samples.length - 1]];
    // Under a tilted camera it slides on a level plane, and does not climb what lies behind it.
    const onPlane = this.#level !== undefined && sample.at && !sample.lifts;
    const { x, y } = (onPlane && sample.at && this.#screen.pick(sample.at, this.#level)) || sample;
    const [byX, byY] = sample.lifts === "only" ? [0, 0] : [x - from.x, y - from.y];
    const lifted = this.#floats && sample.lifts && sample.at && from.at && sample.at.y - from.at.y;
    if (lifted || (!this.#rising && Math.hypot(byX, byY) > this.#extent[0] / 80)) this.#liftable = false;
    const z = lifted && Math.min(Math.max(this.#body.z + lifted / this.#screen.rise(this.#body), 0), 4 * this.#top);
    this.#hold({
      x: this.#inside(this.#body.x, byX, 0),
      y: this.#inside(this.#body.y, byY, 1),
      ...(z && { z }),
      held: true,
    });
  }

  /** @param {number} time */
  dwell(time) {
    const share = Math.min((time - this.#start.time - liftAfterMs) / liftMs, 1);
    if (!this.#liftable || share <= 0) return;
    const { z } = this.#body;
    this.#rising = true;
    this.#liftable = share < 1;
    this.#hold({ z: z + (this.#top - z) * share * (2 - share), held: true });
  }

  release() {
    this.#hold({ held: false });
  }

  /** @type {(from: number, by: number, axis: number) => number} */
  #inside(from, by, axis) {
    const size = this.#extent[axis];
    const margin = Math.max(Math.min(this.#reach, from, size - from), 0);
    return Math.min(Math.max(from + by, margin), size - margin);
  }

  /** @param {Move} move */
  #hold(move) {
    // A script or a looping scene may have removed bodies meanwhile.
    if (this.#sim.bodies().length >= this.#count) this.#sim.moveBody(this.#index, move);
  }
}
