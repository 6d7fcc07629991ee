/**
 * A point to go back to.
 * @typedef {object} Point
 * @property {Uint8Array} state
 * @property {import("./documents.js").Work} work
 * @property {boolean} keepsSettings the parameters and the look stay as they are when it is gone back to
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
