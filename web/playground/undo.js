/**
 * A point to go back to.
 * @typedef {object} Point
 * @property {Uint8Array} state
 * @property {import("./session.js").Work} work
 * @property {boolean} stroke the settings made since then stay
 */

const mostPoints = 50;
const mostBytes = 128 << 20;

/** Saved states, the newest last. The oldest go when there are too many. */
export class Points {
  /** @type {Point[]} */
  #points = [];

  get last() {
    return this.#points.at(-1);
  }

  /** @param {Point} point */
  push(point) {
    const points = this.#points;
    points.push(point);
    const bytes = () => points.reduce((sum, { state }) => sum + state.length, 0);
    while (points.length > mostPoints || (points.length > 1 && bytes() > mostBytes)) points.shift();
  }

  pop() {
    this.#points.pop();
  }

  clear() {
    this.#points = [];
  }
}
