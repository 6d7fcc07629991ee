import { refusal } from "./overrides.js";
import { Resolution, smooth } from "./resolution.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Surface } from "./types.js" */

/** The most rows that an automatic picture has, however tall the domain. */
const tallest = 1600;

/** Puts a simulation's pictures on a canvas. */
export class Screen {
  /** The smoothed cost of a painting. */
  paintMs = 0;
  #context = /** @type {OffscreenCanvasRenderingContext2D} */ (/** @type {unknown} */ (undefined));
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  #aspect = 1;
  #resolution = new Resolution();
  /** The last `resolution` that the engine took, and the last that it refused. */
  #fixed = 0;
  #refused = 0;

  /** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
  attach(canvas) {
    this.#context = /** @type {any} */ (canvas.getContext("2d"));
  }

  /** @param {Simulation} sim */
  adopt(sim) {
    const [across, down] = sim.describe().extent;
    this.#sim = sim;
    this.#aspect = across / down;
    this.#resolution.reconsider();
    this.#fixed = this.#refused = 0;
  }

  /**
   * @param {Surface} surface
   * @param {number} stepMs what a step costs, or 0 if this frame took none
   */
  paint(surface, stepMs) {
    const problems = this.#fix(surface);
    const start = performance.now();
    const { data, width, height, legend } = this.#sim.render(this.lookFor(surface));
    const { canvas } = this.#context;
    const resized = canvas.width !== width || canvas.height !== height;
    if (resized) Object.assign(canvas, { width, height });
    this.#context.putImageData(new ImageData(data, width, height), 0, 0);

    const ms = performance.now() - start;
    if (!resized || !this.paintMs) this.paintMs = smooth(this.paintMs, ms);
    if (!resized && !surface.still && !this.#fixed) this.#resolution.record(width, stepMs, ms);
    return { legend, problems };
  }

  /** @param {Surface} surface */
  lookFor(surface) {
    return { transparent: surface.transparent, width: this.#fixed || this.#autoWidth(surface) };
  }

  /**
   * Takes up a new `resolution`, unless it makes too big a picture of this domain.
   * @param {Surface} surface
   */
  #fix({ resolution, transparent }) {
    if (resolution === this.#fixed || (resolution && resolution === this.#refused)) return undefined;
    try {
      if (resolution) this.#sim.render({ transparent, width: resolution });
      this.#fixed = resolution;
      return undefined;
    } catch (error) {
      this.#refused = resolution;
      return { resolution: refusal(error).replace("render.width", "resolution") };
    }
  }

  /** @param {Surface} surface */
  #autoWidth({ width, height, cover, still }) {
    // A figure with no box yet still gets a picture, for `snapshot()`.
    const box = (cover ? Math.max : Math.min)(width, height * this.#aspect) || 640;
    return Math.max(this.#resolution.width(Math.min(box, tallest * this.#aspect), still), 1);
  }
}
