/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Description, Move } from "../engine/types.js" */
/** @import { Sample } from "./types.js" */

/** A body in the pool that is held still for this long rises out of the water, over the second time. */
const liftAfterMs = 450;
const liftMs = 350;

/** One pointer's hold on a body. */
export class Grip {
  #sim;
  #extent;
  #index;
  #body;
  #start;
  #count;
  /** Half of the body's size. */
  #reach;
  /** Whether it may still rise, and once it has begun to, the height that it rises to. */
  #liftable;
  #top = 0;

  /**
   * @param {Simulation} sim
   * @param {Description} description
   * @param {number} index
   * @param {Sample} start
   */
  constructor(sim, { extent, model }, index, start) {
    const bodies = sim.bodies();
    this.#sim = sim;
    this.#extent = extent;
    this.#index = index;
    this.#body = bodies[index];
    this.#count = bodies.length;
    this.#start = start;
    this.#reach = Math.min(...[this.#body.size ?? 0].flat().slice(0, 2)) / 2;
    this.#liftable = model === "pool" && !this.#body.fixed;
    this.move([start]);
  }

  /** @param {Sample[]} samples */
  move(samples) {
    const { x, y } = samples[samples.length - 1];
    const [byX, byY] = [x - this.#start.x, y - this.#start.y];
    if (!this.#top && Math.hypot(byX, byY) > this.#extent[0] / 80) this.#liftable = false;
    this.#hold({ x: this.#inside(this.#body.x, byX, 0), y: this.#inside(this.#body.y, byY, 1), held: true });
  }

  /** @param {number} time */
  rest(time) {
    const share = Math.min((time - this.#start.time - liftAfterMs) / liftMs, 1);
    if (!this.#liftable || share <= 0) return;
    const { z, size = 0 } = this.#body;
    this.#top ||= Number(this.#sim.toScene().depth) + 1.5 * Math.max(...[size].flat().slice(-1), this.#reach);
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
