/** @import { Point } from "./types.js" */

const ringPoints = 40;
const svg = "http://www.w3.org/2000/svg";

/** The brush's ring, which lies on the surface. */
export class Brush {
  element = document.createElementNS(svg, "svg");
  /** @type {Point | undefined} */
  #at;
  #figure;

  /** @param {import("./figure.js").Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    this.element.part.add("brush");
    this.element.setAttribute("preserveAspectRatio", "none");
    // A dark line under a light one shows on any picture.
    this.element.append(...[0, 1].map(() => document.createElementNS(svg, "polygon")));
  }

  /**
   * @param {Point} [at] in shares of the domain; nothing hides the brush
   * @param {boolean} [hovering] it is the mouse's, and not the keyboard's
   */
  show(at, hovering = false) {
    this.#at = at;
    this.element.classList.toggle("hovering", hovering);
    this.draw();
  }

  draw() {
    const ring = this.#ring();
    const [xs, ys] = [ring.map(({ x }) => 100 * x), ring.map(({ y }) => 100 * y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top].map((size) => Math.max(size, 0.2));
    const { style, children } = this.element;
    style.display = Number.isFinite(left + top) ? "block" : "";
    if (!style.display) return;
    this.element.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    Object.assign(style, { left: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%` });
    for (const line of children) line.setAttribute("points", xs.map((x, i) => `${x},${ys[i]}`).join(" "));
  }

  #ring() {
    const [at, { setUp, view }] = [this.#at, this.#figure];
    if (!at || !setUp || view.steering) return [];
    const [radius, [across, down]] = [Number(setUp.params.radius), setUp.description.extent];
    return Array.from({ length: ringPoints }, (_, i) => {
      const angle = (2 * Math.PI * i) / ringPoints;
      return view.locator.project(at.x * across + radius * Math.cos(angle), at.y * down + radius * Math.sin(angle));
    });
  }
}
