import { attributeNames } from "./attributes.js";
import { setAttribute, toPng } from "./dom.js";
import { Figure } from "./figure.js";
import { projectionOf } from "./projection.js";
import { reflectAttributes, sameDocument, upgradeProperties } from "./properties.js";

/** @import { Action, Body, BodyState, Description, Field, Look, Move, Params, Picture, SceneDocument, Shown, Stats } from "../engine/types.js" */
/** @import { EventMap, Point } from "./types.js" */

/**
 * @typedef {<K extends keyof EventMap>(type: K, listener: (event: EventMap[K]) => void, options?: boolean | AddEventListenerOptions) => void} Listen
 * @typedef {{ addEventListener: Listen, removeEventListener: Listen } & HTMLElement & import("./properties.js").Properties} Evented
 */

// A server that renders pages has no HTMLElement, and never makes an element.
const Base = /** @type {new () => Evented} */ (globalThis.HTMLElement ?? Object);

/** <eddy-sim>: one live simulation. The engine's calls return promises here, and are made in order. */
export class EddySim extends Base {
  static observedAttributes = attributeNames;
  #figure = new Figure(this);

  connectedCallback() {
    upgradeProperties(this);
    this.#figure.connect();
  }

  disconnectedCallback() {
    this.#figure.disconnect();
  }

  /** @type {(name: string, before: string | null, text: string | null) => void} */
  attributeChangedCallback(name, before, text) {
    this.#figure.attributeChanged(name, before, text);
  }

  /** Resolves when the scene is shown, and rejects if there is none to show. Each load brings a new one. */
  get ready() {
    return this.#figure.life.ready;
  }

  /** @returns {string | SceneDocument | null} a built-in scene's name, as in the attribute, or a scene document */
  get scene() {
    return this.#figure.life.assigned ?? this.getAttribute("scene");
  }
  /** @param {string | SceneDocument | null | undefined} scene */
  set scene(scene) {
    const { assigned } = this.#figure.life;
    if (scene && typeof scene === "object") {
      // A framework makes an equal object anew each time that it renders.
      if (!assigned || !sameDocument(scene, assigned)) this.#figure.redeclare(scene);
    } else {
      setAttribute(this, "scene", scene ?? null);
      if (this.#figure.life.assigned) this.#figure.redeclare();
    }
  }

  /** What one step and one painting take, in milliseconds, smoothed. */
  get frameMs() {
    return this.#figure.pace.frameMs;
  }

  async play() {
    this.paused = false;
  }

  /** Resolves once the picture stands still. */
  async pause() {
    this.paused = true;
    await this.#figure.frame(0, performance.now());
  }

  /**
   * Shows a scene document, or goes on from `{ state }`. If it is refused, the running scene stays.
   * @param {SceneDocument | Promise<SceneDocument>} document
   */
  load(document) {
    return this.#figure.life.load(document);
  }

  /** Returns to the scene document that was last loaded. */
  reset() {
    return this.#figure.group.reset(this.#figure);
  }

  /**
   * @param {{ width?: number }} [options] by default it is as wide as the screen can show
   * @returns {Promise<Blob>} the picture as a PNG
   */
  async snapshot({ width } = {}) {
    const surface = this.#figure.surface();
    return toPng(await this.#call("snapshot", { ...surface, resolution: width ?? surface.resolution }));
  }

  /**
   * Pauses, runs the next stage of a step in the whole group, and shows the field that it changed.
   * @returns {Promise<import("./types.js").ShownStage>}
   */
  nextStage() {
    return this.#figure.group.advance("showStage", this.#figure);
  }

  /** Lets a drop fall at a random place, as the `r` key does. */
  randomDrop() {
    return this.#figure.input.drop();
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {Point} in metres; NaN until a scene is shown
   */
  toDomain(clientX, clientY) {
    const [across, down] = this.#extent();
    const { x, y } = projectionOf(this.#figure.view.corners).toPicture(clientX, clientY);
    return { x: x * across, y: y * down };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Point} in the window, as `clientX` and `clientY` are
   */
  toClient(x, y) {
    const [across, down] = this.#extent();
    return projectionOf(this.#figure.view.corners).toClient(x / across, y / down);
  }

  #extent() {
    return this.#figure.setUp?.description.extent ?? [NaN, NaN];
  }

  /** @type {(name: string, ...args: unknown[]) => Promise<any>} */
  #call(name, ...args) {
    return this.#figure.life.call(name, ...args);
  }

  /** @returns {Promise<Params>} */
  get params() {
    return this.#call("params");
  }

  /** @returns {Promise<number>} the size of the WebAssembly memory, in bytes */
  get memory() {
    return this.#call("memory");
  }

  /** @returns {Promise<void>} */
  step(n = 1) {
    return this.#call("step", n);
  }

  /** @type {(params: Params) => Promise<void>} */
  set(params) {
    return this.#call("set", params);
  }

  /** @type {(changes: Shown) => Promise<void>} */
  show(changes) {
    return this.#call("show", changes);
  }

  /** @type {() => Promise<Description>} */
  describe() {
    return this.#call("describe");
  }

  /** @type {(action: Action) => Promise<void>} */
  apply(action) {
    return this.#call("apply", action);
  }

  /** @type {(field: string) => Promise<Field>} */
  read(field) {
    return this.#call("read", field);
  }

  /** @type {(field: string, data: ArrayLike<number>) => Promise<void>} */
  write(field, data) {
    return this.#call("write", field, data);
  }

  /** @type {(x: number, y: number) => Promise<Record<string, number>>} */
  probe(x, y) {
    return this.#call("probe", x, y);
  }

  /**
   * @param {Look} [options]
   * @returns {Promise<Picture>} a copy
   */
  render(options) {
    return this.#call("render", options);
  }

  /** @type {() => Promise<Stats>} */
  stats() {
    return this.#call("stats");
  }

  /** @type {() => Promise<BodyState[]>} */
  bodies() {
    return this.#call("bodies");
  }

  /** @type {(x: number, y: number) => Promise<number>} */
  bodyAt(x, y) {
    return this.#call("bodyAt", x, y);
  }

  /** @type {(body: Body) => Promise<number>} */
  addBody(body) {
    return this.#call("addBody", body);
  }

  /** @type {(index: number) => Promise<void>} */
  removeBody(index) {
    return this.#call("removeBody", index);
  }

  /** @type {(index: number, move: Move) => Promise<void>} */
  moveBody(index, move) {
    return this.#call("moveBody", index, move);
  }

  /** @type {() => Promise<SceneDocument>} */
  toScene() {
    return this.#call("toScene");
  }

  /** @type {() => Promise<Uint8Array<ArrayBuffer>>} */
  save() {
    return this.#call("save");
  }

  /** @returns {Promise<Record<string, number>>} */
  profile(on = true) {
    return this.#call("profile", on);
  }

  /** Frees the worker and its memory. `load()` or `reset()` starts it again. */
  async dispose() {
    this.#figure.life.close(new Error("This figure has been disposed."));
  }
}

reflectAttributes(EddySim.prototype);
