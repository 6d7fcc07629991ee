/** @import { Action, Body, BodyState, Description, Field, Legend, Look, Move, Params, Picture, Progress, SceneDocument, Shown, Stamp, Stats } from "./types.js" */

const maxSteps = 1e9;

/** @type {(call: string, n: number) => void} */
function checkSteps(call, n) {
  if (!Number.isInteger(n) || n < 0 || n > maxSteps) {
    throw new Error(`${call}: n must be a whole number from 0 to ${maxSteps}, got ${String(n)}`);
  }
}

/** One running scene. A refused call throws an `Error` that names the key, and changes nothing. */
export class Simulation {
  #runtime;
  #incompressible;
  /** The options of the last render, which Go keeps, so that a frame sends nothing. */
  #look = "{}";
  /** @type {unknown} the pixels of the last map */
  #map;
  /** @type {Legend | null} */
  #legend = null;

  /** @param {import("./runtime.js").Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    this.#incompressible = this.describe().traits.incompressible;
  }

  /** Takes `n` steps of `dt` simulated seconds. */
  step(n = 1) {
    checkSteps("step", n);
    this.#runtime.run((go) => go.step(n));
  }

  /** Lets the time of `n` steps pass, and leaves the fluid as it is. */
  skip(n = 1) {
    checkSteps("skip", n);
    this.#runtime.call("skip", n);
  }

  /**
   * Runs the next stage of a step, or the next iteration of an iterative one.
   * @returns {Progress}
   */
  stage() {
    return this.#runtime.call("stage");
  }

  /**
   * Changes the running scene's set-up, and keeps the fluid.
   * @param {Record<string, unknown>} changes values by their paths in the document, such as `"edges.left.speed"`
   */
  change(changes) {
    this.#runtime.call("change", changes);
  }

  /**
   * Goes on over a grid of another size, with the fluid stretched over it; or with `afresh`, begins again there.
   * @param {{ width?: number, height?: number, detail?: number, afresh?: boolean }} size
   */
  resize(size) {
    this.#runtime.call("resize", size);
    this.#look = "{}";
    this.#map = undefined;
  }

  /**
   * @param {SceneDocument} document of this model
   * @returns {Record<string, unknown>} the parameters and the look that it starts with
   */
  settingsOf(document) {
    return this.#runtime.call("settingsOf", document);
  }

  /**
   * Changes some parameters.
   * @param {Params} params
   */
  set(params) {
    this.#runtime.call("set", params);
  }

  /** @returns {Params} a copy of all parameters */
  get params() {
    return this.#runtime.call("params");
  }

  /**
   * Changes how the scene is shown and shared.
   * @param {Shown} changes
   */
  show(changes) {
    this.#runtime.call("show", changes);
  }

  /** @returns {Description} */
  describe() {
    return this.#runtime.call("describe");
  }

  /**
   * Uses a tool once.
   * @param {Action} action
   */
  apply(action) {
    this.#runtime.call("apply", action);
  }

  /**
   * @param {string} field
   * @returns {Field} a dense copy
   */
  read(field) {
    return this.#runtime.call("read", field);
  }

  /** @returns {{ x: Float32Array, y: Float32Array }} a copy of where the tank's particles are, in metres */
  particles() {
    return this.#runtime.call("particles");
  }

  /**
   * Replaces a field from an array of the shape that `read` gives.
   * @param {string} field
   * @param {ArrayLike<number>} data
   */
  write(field, data) {
    this.#runtime.call("write", field, data);
  }

  /**
   * Lays an RGBA picture, such as an `ImageData`, as walls or as smoke.
   * @param {{ data: Uint8ClampedArray | Uint8Array, width: number, height: number }} picture
   * @param {Stamp} [options]
   */
  stamp(picture, options = {}) {
    this.#runtime.call(
      "stamp",
      picture && { data: picture.data, width: picture.width, height: picture.height },
      options,
    );
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Record<string, number>} every field's value at a point, and `speed` where there is a flow
   */
  probe(x, y) {
    return this.#runtime.call("probe", x, y);
  }

  /**
   * Paints a frame. Its `data` lies in WebAssembly memory, and is valid until the next call.
   * @param {Look} [options]
   * @returns {Picture}
   */
  render(options = {}) {
    this.#sendLook(options);
    const pixels = this.#runtime.run((go) => go.render()) >>> 0;
    const [width, height, min, max, legendChanged, autoMin, autoMax] = this.#results();
    if (legendChanged) this.#legend = this.#runtime.call("legend");
    const last = this.#legend;
    if (last && (last.min !== min || last.max !== max || last.auto?.[0] !== autoMin || last.auto[1] !== autoMax)) {
      this.#legend = { ...last, min, max, auto: [autoMin, autoMax] };
    }
    // Any call may grow the memory, which detaches views of it, so this one is made last.
    const data = this.#runtime.run((go) => new Uint8ClampedArray(go.mem.buffer, pixels, width * height * 4));
    return { width, height, data, legend: this.#legend };
  }

  /** @param {Look} options */
  #sendLook(options) {
    const map = options?.map;
    const rest = map === undefined ? options : { ...options, map: undefined };
    // NaN would be written as null, which means something else.
    const look = JSON.stringify(rest, (_, value) => (typeof value === "number" ? `${value}n` : value));
    if (look !== this.#look) this.#runtime.call("look", rest);
    this.#look = look;
    const pixels = map ? (map.data ?? map) : undefined;
    if (pixels !== this.#map)
      this.#runtime.call("map", map && { data: map.data, width: map.width, height: map.height });
    this.#map = pixels;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} [z] by default, on the surface
   * @returns {{ x: number, y: number, seen: boolean }} the place in the last picture, in pixels, and whether nothing hides it
   */
  project(x, y, z) {
    return this.#runtime.call("project", x, y, z ?? null);
  }

  /**
   * @param {number} x in pixels of the last picture
   * @param {number} y
   * @param {number} [z] picks on the level plane at this height, in the domain or not
   * @returns {import("./types.js").Hit | null} the point of the surface that shows there
   */
  pick(x, y, z) {
    return this.#runtime.call("pick", x, y, z ?? null);
  }

  /** @returns {import("./projection.js").Snapshot} the last picture's camera and surface, as plain values */
  projection() {
    return this.#runtime.call("projection");
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number} the face whose arrow the overlay `faces` last drew near a point, or -1
   */
  faceAt(x, y) {
    return this.#runtime.call("faceAt", x, y);
  }

  /**
   * Changes the velocity or flow on a face, so that the tip of its arrow comes as near to a point as it can.
   * @param {number} face what `faceAt` gave
   * @param {number} x
   * @param {number} y
   */
  pullFace(face, x, y) {
    this.#runtime.call("pullFace", x, y, face);
  }

  /** @returns {Stats} */
  stats() {
    this.#runtime.run((go) => go.stats());
    const [time, mass, inflow, outflow, maxSpeed, substeps, divergence] = this.#results();
    return { time, mass, inflow, outflow, maxSpeed, substeps, ...(this.#incompressible && { divergence }) };
  }

  #results() {
    return this.#runtime.run((go) => {
      const at = go.results();
      return new Float64Array(go.mem.buffer, at, 7);
    });
  }

  /** @returns {BodyState[]} */
  bodies() {
    return this.#runtime.call("bodies");
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {number} the index of the body that covers a point, or -1
   */
  bodyAt(x, y) {
    return this.#runtime.call("bodyAt", x, y);
  }

  /**
   * @param {Body} body
   * @returns {number} its index
   */
  addBody(body) {
    return this.#runtime.call("addBody", body);
  }

  /** @param {number} index */
  removeBody(index) {
    this.#runtime.call("removeBody", index);
  }

  /**
   * Moves a body and holds it there. `held: false` lets it go.
   * @param {number} index
   * @param {Move} move
   */
  moveBody(index, move) {
    this.#runtime.call("moveBody", index, move);
  }

  /** @returns {SceneDocument} the present set-up */
  toScene() {
    return this.#runtime.call("toScene");
  }

  /** @returns {Uint8Array<ArrayBuffer>} the whole state, for `createSimulation({ state })` */
  save() {
    return this.#runtime.call("save");
  }

  /**
   * Starts or stops timing the stages of stepping and painting.
   * @returns {Record<string, number>} each stage's milliseconds since the last call
   */
  profile(on = true) {
    return Object.fromEntries(this.#runtime.call("profile", on));
  }

  /** The size of this simulation's WebAssembly memory, in bytes. */
  get memory() {
    return this.#runtime.run((go) => go.mem.buffer.byteLength);
  }

  /** Frees everything. */
  dispose() {
    this.#runtime.stop();
  }
}
