/** @import { SceneDocument, Stats } from "../engine/types.js" */

/** The picture is compared once in so many steps, and has to be the same so many times. */
const checkEvery = 64;
const checksToRest = 3;
/** Still water may glitter for ever. It rests once nothing else has changed for so many checks. */
const checksOfGlitter = 8;

/** @param {Uint8ClampedArray} pixels */
export function checksum(pixels) {
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
  let sum = 0;
  for (let i = 0; i < words.length; i += 3) sum = Math.imul(sum, 31) + words[i];
  return sum;
}

/**
 * Whether something is yet to happen by the clock: a loop, an action, a tide or a flood wave.
 * @type {(scene: SceneDocument, time: number) => boolean}
 */
function hasPlans({ loop, actions = [], edges = {} }, time) {
  const varies = Object.values(edges)
    .flat()
    .some((edge) => edge.amplitude || Array.isArray(edge.discharge));
  const due = actions.some(({ at = 0, until = at, period }) => period || until === "forever" || until >= time);
  return Boolean(loop) || varies || due;
}

/** Finds out when nothing moves and nothing will, so that a figure need only count the time until it is touched. */
export class Rest {
  resting = false;
  #steps = 0;
  /** For how many checks the picture has stayed the same, and for how many the fluid and the bodies have. */
  #sameChecks = 0;
  #stillChecks = 0;
  #last = { sum: 0, mass: 0, through: 0, bodies: "" };

  wake() {
    this.resting = false;
    this.#steps = this.#sameChecks = this.#stillChecks = 0;
  }

  /** Whether the picture after so many more steps is one to compare. */
  isDue(/** @type {number} */ steps) {
    return this.#steps + steps >= checkEvery;
  }

  /**
   * @param {import("../engine/simulation.js").Simulation} sim
   * @param {import("./types.js").SetUp} setUp
   * @param {{ steps: number, sum: number, stats: Stats, decorative: boolean }} frame `sum` is the picture's checksum
   */
  watch(sim, { description, params }, { steps, sum, stats, decorative }) {
    this.#steps += steps;
    if (this.#steps < checkEvery) return;
    const { mass, maxSpeed, inflow, outflow, time } = stats;
    const poses = sim.bodies().flatMap(({ x, y, z, angle }) => [x, y, z, angle * description.cellSize]);
    const bodies = poses.map((metres) => Math.round((100 * metres) / description.cellSize)).join();
    const [last, now] = [this.#last, { sum, mass, through: inflow + outflow, bodies }];
    const cellsPerCheck = (maxSpeed * Number(params.dt) * checkEvery) / description.cellSize;
    // Drops may fall far apart, and smoke may spread too slowly to be seen.
    const driven = Number(params.rain) > 0 || Number(params.diffusion) > 0;
    const steady = cellsPerCheck < 0.01 && Math.abs(now.through - last.through) <= 1e-7 * mass;
    // Air that eddies on with no smoke in it matters only where it is measured, and a decoration is not.
    const unseen = decorative && mass <= last.mass && !description.gauges.length && !bodies;
    const still = steady && cellsPerCheck < 0.002 && bodies === last.bodies && !params.erosion;
    this.#sameChecks = now.sum === last.sum && (steady || unseen) ? this.#sameChecks + 1 : 0;
    this.#stillChecks = still ? this.#stillChecks + 1 : 0;
    this.#last = now;
    this.#steps = 0;
    if (driven || (this.#sameChecks < checksToRest && this.#stillChecks < checksOfGlitter)) {
      this.resting = false;
    } else if (!this.resting) {
      this.resting = !hasPlans(sim.toScene(), time);
      // Writing out a scene is slow, so one that waits for something is not asked again soon.
      if (!this.resting) this.#steps = -30 * checkEvery;
    }
  }
}
