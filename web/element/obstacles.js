/** @import { Simulation } from "../engine/simulation.js" */

/** The walls that stand for the page's elements. Moving them leaves the scene's walls, and the reader's. */
export class Obstacles {
  /** @type {{ before: Float32Array, after: Float32Array } | undefined} */
  #laid;

  /**
   * @param {Simulation} sim
   * @param {import("../engine/types.js").Pixels | null} pixels they cover the domain
   */
  lay(sim, pixels) {
    if (this.#laid) {
      const { before, after } = this.#laid;
      const walls = sim.read("wall").data.map((wall, i) => (wall === after[i] ? before[i] : wall));
      sim.write("wall", walls);
      this.#laid = undefined;
    }
    if (!pixels) return;
    const [across, down] = sim.describe().extent;
    const before = sim.read("wall").data;
    sim.stamp(pixels, { as: "wall", x: across / 2, y: down / 2, size: across });
    this.#laid = { before, after: sim.read("wall").data };
  }
}
