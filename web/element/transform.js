/** @import { Point } from "./types.js" */

/**
 * Maps between the window and the picture, whose sides run from 0 to 1. Any CSS transform, perspective
 * included, is a projective map, and four corners fix one.
 * @param {Element[]} corners marks at the picture's top left, top right, bottom right and bottom left
 * @returns {{ toClient: (x: number, y: number) => Point, toPicture: (x: number, y: number) => Point }}
 */
export function transformOf(corners) {
  const [p, q, r, s] = corners.map((corner) => corner.getBoundingClientRect());
  // client = (a·x + b·y, d·x + e·y) / (g·x + h·y + 1) + p
  const [skewX, skewY] = [p.x - q.x + r.x - s.x, p.y - q.y + r.y - s.y];
  const area = (q.x - r.x) * (s.y - r.y) - (s.x - r.x) * (q.y - r.y);
  const g = (skewX * (s.y - r.y) - skewY * (s.x - r.x)) / area;
  const h = (skewY * (q.x - r.x) - skewX * (q.y - r.y)) / area;
  const [a, b, d, e] = [(q.x - p.x) * (g + 1), (s.x - p.x) * (h + 1), (q.y - p.y) * (g + 1), (s.y - p.y) * (h + 1)];
  const forward = new DOMMatrix()
    .translate(p.x, p.y)
    .multiply(new DOMMatrix([a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, 0, 0, 0, 1]));
  /** @type {(matrix: DOMMatrix) => (x: number, y: number) => Point} */
  const through = (matrix) => (x, y) => {
    const point = matrix.transformPoint({ x, y });
    return { x: point.x / point.w, y: point.y / point.w };
  };
  return { toClient: through(forward), toPicture: through(forward.inverse()) };
}
