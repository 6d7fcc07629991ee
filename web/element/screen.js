import { refusal } from "./overrides.js";
import { Resolution, smooth } from "./resolution.js";
import { checksum } from "./rest.js";
import { isTilted, Viewpoint } from "./viewpoint.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Camera, Description, Look, Pixels } from "../engine/types.js" */
/** @import { Problems, Surface } from "./types.js" */

/** The most pixels that an automatic picture has along a side, and in all. */
const longest = 4096;
const mostPixels = 9e6;
/** While water or ground may move under a tilted camera, the page is told of the surface this often. */
const surveyEveryMs = 100;
/** A domain that fills its box gets a finer dye if a frame is then expected to take less than this. */
const finerDyeMs = 12;
const finestDetail = 8;

/** Puts a simulation's pictures on a canvas. */
export class Screen {
  /** The smoothed cost of a painting. */
  paintMs = 0;
  /** The view of the stage that was last run, or "". */
  stageView = "";
  viewpoint = new Viewpoint();
  #context = /** @type {OffscreenCanvasRenderingContext2D} */ (/** @type {unknown} */ (undefined));
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  #scene = /** @type {Description} */ ({});
  #resolution = new Resolution();
  /** The last `resolution` that the engine took, and the last that it refused. */
  #fixed = 0;
  #refused = 0;
  /** @type {Pixels | null} */
  #map = null;
  /** @type {Look} that of the picture on the canvas */
  #look = {};
  /** Whether the engine has painted another picture since, for a script. */
  #displaced = false;
  #surveyed = { key: "", time: 0 };
  /** The scene's own number of cells, and how many pictures have been painted of it. */
  #cells = 0;
  #pictures = 0;
  #asked = "";

  get stepsPerPicture() {
    return this.#fixed ? 1 : this.#resolution.level.stepsPerPicture;
  }
  get moving() {
    return this.viewpoint.moving;
  }

  /** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
  attach(canvas) {
    this.#context = /** @type {any} */ (canvas.getContext("2d"));
  }

  /** @type {(sim: Simulation, description: Description) => void} */
  adopt(sim, description) {
    if (sim !== this.#sim) {
      this.#resolution.reconsider();
      this.#pictures = 0;
      this.#cells = description.width * description.height;
      this.#look = {};
      if (!description.traits.ground) this.#map = null;
      this.#asked = "";
    }
    // A width that suited one domain may make too big a picture of another.
    if (sim !== this.#sim || description.height !== this.#scene.height) this.#fixed = this.#refused = 0;
    this.#surveyed.key = "";
    this.#sim = sim;
    this.#scene = description;
    this.viewpoint.adopt(sim, description);
  }

  /**
   * @param {Surface} surface
   * @param {number} stepMs what a step costs, or 0 if this frame took none
   * @param {boolean} summed give the picture's checksum too
   */
  paint(surface, stepMs, summed) {
    const problems = this.#fix(surface);
    const { camera, committed } = this.viewpoint.advance(surface, () => this.#restore());
    const still = surface.still && !this.viewpoint.unsettled;
    const start = performance.now();
    this.#look = this.lookFor({ ...surface, still }, undefined, camera);
    const { data, width, height, legend } = this.#sim.render(this.#look);
    const { canvas } = this.#context;
    const resized = canvas.width !== width || canvas.height !== height;
    if (resized) Object.assign(canvas, { width, height });
    this.#context.putImageData(new ImageData(data, width, height), 0, 0);
    this.#displaced = false;
    this.#pictures++;

    const ms = performance.now() - start;
    if (!resized || !this.paintMs) this.paintMs = smooth(this.paintMs, ms);
    if (!resized && !still && !this.#fixed) this.#resolution.record(stepMs, ms);
    // The pixels go no further: the next call into the engine may grow its memory, and so detach them.
    const sum = summed ? checksum(data) : 0;
    return { sum, legend, problems, committed, projection: this.#survey(still) };
  }

  /**
   * @param {Surface} surface
   * @param {number} [width] in place of the automatic one
   * @param {Camera | null} [camera]
   * @returns {Look}
   */
  lookFor(surface, width = this.#fixed || undefined, camera = this.#look.camera ?? null) {
    const view = this.stageView || this.#scene.view;
    const [across, down] = this.#scene.extent;
    // A camera or a section has no shape of its own, so it takes the box's.
    const framed = Boolean(camera) || view === "section";
    const aspect = (framed && surface.width / surface.height) || across / down;
    const pixels = width ?? this.#autoWidth(surface, Number.isFinite(aspect) ? aspect : 1, isTilted(camera));
    const tallest = width && width !== this.#fixed ? Infinity : Math.min(longest, (1.5 * mostPixels) / pixels);
    return {
      ...{ transparent: surface.transparent, width: pixels, camera, view, map: this.#map },
      ...(framed && { height: Math.max(Math.round(Math.min(pixels / aspect, tallest)), 1) }),
      // A fixed scale is that of the scene's own view.
      range: surface.range ?? (view === this.#scene.view ? undefined : null),
    };
  }

  /** @param {Look} [look] */
  renderOther(look) {
    this.#displaced = true;
    return this.#sim.render(look);
  }

  /** Makes the engine's `project` and `pick` refer to the picture on the canvas. */
  #restore() {
    if (this.#displaced) this.#sim.render(this.#look);
    this.#displaced = false;
    return this.#context.canvas;
  }

  /**
   * What the picture shows at a place, or where the line of sight there meets a height.
   * @param {import("./types.js").Point} at in shares of the picture
   * @param {number} [z]
   */
  pick({ x, y }, z) {
    const { width, height } = this.#restore();
    return this.#sim.pick(x * width, y * height, z);
  }

  /**
   * How far down the picture, as a share of it, a metre of height above a point is.
   * @param {import("../engine/types.js").Vector} point
   */
  rise({ x, y, z }) {
    const { height } = this.#restore();
    return (this.#sim.project(x, y, z + 0.01).y - this.#sim.project(x, y, z).y) / (0.01 * height);
  }

  /**
   * The page cannot wait for `project` and `pick`, so it gets a copy of what they go by, whenever that has changed.
   * @param {boolean} still
   * @returns {import("./types.js").Survey | undefined}
   */
  #survey(still) {
    const { camera, view, width, height } = this.#look;
    const kind = view === "section" ? "section" : isTilted(camera) ? "tilted" : "flat";
    const key = JSON.stringify([kind, camera, width, height]);
    const aged = kind !== "flat" && (still || performance.now() > this.#surveyed.time + surveyEveryMs);
    if (key === this.#surveyed.key && !aged) return undefined;
    this.#surveyed = { key, time: performance.now() };
    return { kind, framed: Boolean(height), snapshot: this.#sim.projection() };
  }

  /** @param {Pixels | null} map */
  drape(map) {
    // The engine checks it now, and not in the middle of a frame.
    this.renderOther({ ...this.#look, map });
    this.#map = map;
  }

  /**
   * The grid that fills the box with about the scene's number of cells, if the domain has to change.
   * @param {Surface} surface
   * @param {number} stepMs
   */
  filling({ fit, width: across, height: down, ratio, resizing }, stepMs) {
    if (fit !== "fill" || !across || !down || (resizing && this.#pictures)) return undefined;
    const { width, height, extent, detail } = this.#scene;
    const rowPitch = extent[1] / height / (extent[0] / width);
    const shape = Math.min(Math.max((across / down) * rowPitch, 1 / 12), 12);
    if (Math.abs(width / height / shape - 1) > 0.02 + 1 / Math.min(width, height)) {
      const side = (/** @type {number} */ cells) => Math.min(Math.max(Math.round(cells), 4), 1024);
      const size = { width: side(Math.sqrt(this.#cells * shape)), height: side(Math.sqrt(this.#cells / shape)) };
      // A size that was refused, or that came no nearer, is not asked for again.
      const repeated = this.#asked === `${size.width} ${size.height}`;
      this.#asked = `${size.width} ${size.height}`;
      return repeated ? undefined : size;
    }
    // Once the costs have settled, time to spare goes into the dye, as far as the box can show it.
    const finer = this.#pictures === 90 && detail > 0 && detail < finestDetail && width * (detail + 1) < across / ratio;
    // About half of a painting is done on the dye's own grid.
    const half = this.paintMs / 2;
    const affordable = stepMs > 0 && (stepMs + half) * (1 + 1 / detail) ** 2 + half < finerDyeMs;
    return finer && affordable ? { detail: detail + 1 } : undefined;
  }

  /**
   * Takes up a new `resolution`, unless it makes too big a picture of this domain.
   * @param {Surface} surface
   * @returns {Problems | undefined}
   */
  #fix(surface) {
    const { resolution } = surface;
    if (resolution === this.#fixed || (resolution && resolution === this.#refused)) return undefined;
    try {
      if (resolution) this.renderOther(this.lookFor(surface, resolution));
      this.#fixed = resolution;
      return undefined;
    } catch (error) {
      this.#refused = resolution;
      return { resolution: refusal(error).replace("render.width", "resolution") };
    }
  }

  /** @type {(surface: Surface, aspect: number, tilted: boolean) => number} */
  #autoWidth({ width, height, ratio, fit, still }, aspect, tilted) {
    // A figure with no box yet still gets a picture, for `snapshot()`.
    const box = (fit === "contain" ? Math.min : Math.max)(width, height * aspect) || 640;
    const all = Math.max(Math.round(Math.min(box, longest, longest * aspect, Math.sqrt(mostPixels * aspect))), 1);
    return still ? all : this.#resolution.width(all, Math.round(Math.min(width, box) / ratio) || all, tilted);
  }
}
