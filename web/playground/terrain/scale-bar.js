import { make } from "../dom.js";

const mostPixels = 160;

/** A bar over the picture whose length is a round distance on the ground. */
export class ScaleBar {
  #sim;
  #bar = make("div", { class: "terrain-scale", role: "img", hidden: "" });
  /** The ground's width in metres, or 0 while there is no bar. */
  #across = 0;

  /**
   * @param {HTMLElement & { toClient: (x: number, y: number) => { x: number, y: number } }} sim
   * @param {HTMLElement} stage
   */
  constructor(sim, stage) {
    this.#sim = sim;
    stage.append(this.#bar);
    // The picture takes its new box by the next frame.
    const later = () => requestAnimationFrame(() => this.show(this.#across));
    addEventListener("resize", later);
    for (const type of ["load", "change"]) sim.addEventListener(type, later);
    new ResizeObserver(later).observe(sim);
  }

  /** @param {number} [across] */
  show(across = 0) {
    this.#across = across;
    const [west, east] = across ? [0, across].map((x) => this.#sim.toClient(x, 0)) : [];
    const pixelsPerMetre = across && Math.hypot(east.x - west.x, east.y - west.y) / across;
    this.#bar.hidden = !pixelsPerMetre;
    if (!pixelsPerMetre) return;
    const most = mostPixels / pixelsPerMetre;
    const power = 10 ** Math.floor(Math.log10(most));
    const metres = ([5, 2].find((digit) => digit * power <= most) ?? 1) * power;
    this.#bar.textContent = metres >= 1000 ? `${metres / 1000} km` : `${Number(metres.toPrecision(1))} m`;
    this.#bar.ariaLabel = `Scale bar: ${this.#bar.textContent}`;
    this.#bar.style.width = `${metres * pixelsPerMetre}px`;
  }
}
