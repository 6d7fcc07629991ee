/** @import { Field } from "./types.js" */

/**
 * @typedef {object} Snapshot what `Simulation.projection()` gives
 * @property {number[]} matrix three rows that take (x, y, z, 1) in metres to (x · w, y · w, w) in pixels
 * @property {number} width the picture's, in pixels
 * @property {number} height
 * @property {[number, number]} extent the domain's size in metres
 * @property {[number, number]} centre the point looked at
 * @property {Field | null} surface heights at the centres of an even grid over the domain; null if the picture is flat
 */

/** @typedef {{ x: number, y: number, z: number }} Point */

/**
 * `project` and `pick` for a thread that has no simulation and cannot wait for one, such as the page under a pointer.
 * The camera is the engine's: this only applies its matrix.
 */
export class Projection {
  #snapshot;

  /** @param {Snapshot} snapshot */
  constructor(snapshot) {
    this.#snapshot = snapshot;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number} the height of the surface, or 0 in a flat picture
   */
  height(x, y) {
    const { surface, extent } = this.#snapshot;
    if (!surface) return 0;
    const { data, width, height } = surface;
    const [i, across] = split((x / extent[0]) * width, width);
    const [j, down] = split((y / extent[1]) * height, height);
    const along = (/** @type {number} */ at) => data[at] + (data[at + 1] - data[at]) * across;
    return along(j * width + i) * (1 - down) + along((j + 1) * width + i) * down;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} [z] by default, on the surface
   * @returns {{ x: number, y: number }} the place in the picture, in pixels
   */
  project(x, y, z = this.height(x, y)) {
    const m = this.#snapshot.matrix;
    const w = Math.max(m[8] * x + m[9] * y + m[11], 1e-3);
    return { x: (m[0] * x + m[1] * y + m[3]) / w, y: (m[4] * x + m[5] * y + m[6] * z + m[7]) / w };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {boolean} whether nothing hides the surface there
   */
  sees(x, y) {
    const { surface, extent } = this.#snapshot;
    if (!surface || this.#fromTheSide) return true;
    const place = this.project(x, y);
    const hit = this.pick(place.x, place.y);
    return !hit || Math.hypot(hit.x - x, hit.y - y) < (3 * extent[0]) / surface.width;
  }

  /**
   * @param {number} px
   * @param {number} py
   * @param {number} [z] picks on the level plane at this height, in the domain or not
   * @returns {Point | null} the point of the surface that the picture shows there
   */
  pick(px, py, z) {
    const { matrix: m, surface, centre } = this.#snapshot;
    // A column of pixels shows the line a·x + b·y + c = 0 of the map. Its direction (b, −a) leads away from the eye.
    const [a, b, c] = [0, 1, 3].map((k) => m[k] - px * m[8 + k]);
    const length = Math.hypot(a, b);
    const off = (a * centre[0] + b * centre[1] + c) / length ** 2;
    const at = (/** @type {number} */ t) => ({
      x: centre[0] - a * off + (b / length) * t,
      y: centre[1] - b * off - (a / length) * t,
    });
    if (this.#fromTheSide) return this.#onSurface(at(0));
    if (surface && z === undefined) return this.#cast(at, py, surface);
    const below = (/** @type {{ x: number, y: number }} */ { x, y }) =>
      m[4] * x + m[5] * y + m[6] * (z ?? 0) + m[7] - py * (m[8] * x + m[9] * y + m[11]);
    const { x, y } = at(below(at(0)) / (below(at(0)) - below(at(1))));
    if (!(m[8] * x + m[9] * y + m[11] > 0)) return null;
    return z === undefined ? this.#onSurface({ x, y }) : { x, y, z };
  }

  /** The direction on the map that leads to the right in the middle of the picture. */
  get rightward() {
    const { matrix: m, width } = this.#snapshot;
    const [x, y] = [0, 1].map((k) => m[k] - (width / 2) * m[8 + k]);
    return { x: x / Math.hypot(x, y), y: y / Math.hypot(x, y) };
  }

  /** In a section, the picture's rows are levels. */
  get #fromTheSide() {
    const m = this.#snapshot.matrix;
    return m[4] === 0 && m[5] === 0;
  }

  /** @param {{ x: number, y: number }} place */
  #onSurface({ x, y }) {
    const [across, down] = this.#snapshot.extent;
    const slack = 1e-9 * (across + down);
    const inside = x >= -slack && y >= -slack && x <= across + slack && y <= down + slack;
    return inside ? { x, y, z: this.height(x, y) } : null;
  }

  /**
   * Walks a column's line from the front, to where the surface first reaches a row.
   * @param {(t: number) => { x: number, y: number }} at
   * @param {number} py
   * @param {Field} surface
   */
  #cast(at, py, surface) {
    const [across, down] = this.#snapshot.extent;
    const reach = Math.hypot(across, down);
    const step = Math.max(across / surface.width / 4, reach / 4000);
    let clearance = Number.NaN;
    for (let t = -reach; t < reach; t += step) {
      const point = this.#onSurface(at(t));
      if (!point) continue;
      const before = clearance;
      clearance = this.project(point.x, point.y, point.z).y - py;
      // With nothing before it, this is the block's side.
      if (clearance <= 0) return before > 0 ? this.#onSurface(at(t + (step * clearance) / (before - clearance))) : null;
    }
    return null;
  }
}

/**
 * @param {number} place in cells
 * @param {number} count
 * @returns {[number, number]} the sample before the place, and the way to the next
 */
function split(place, count) {
  const held = Math.min(Math.max(place - 0.5, 0), count - 1);
  const whole = Math.min(Math.floor(held), count - 2);
  return [whole, held - whole];
}
