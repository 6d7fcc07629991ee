import { Simulation } from "../engine/simulation.js";
import { attributeNames } from "./attributes.js";
import { setAttribute, toPng } from "./dom.js";
import { Figure } from "./figure.js";
import { reflectAttributes, sameDocument, upgradeProperties } from "./properties.js";

/** @import { SceneDocument } from "../engine/types.js" */
/** @import { EventMap, Point } from "./types.js" */

/**
 * @typedef {<K extends keyof EventMap>(type: K, listener: (event: EventMap[K]) => void, options?: boolean | AddEventListenerOptions) => void} Listen
 * @typedef {{ addEventListener: Listen, removeEventListener: Listen } & HTMLElement & import("./properties.js").Properties & Forwarded} Evented
 */

/**
 * @typedef {Omit<{
 *   [K in keyof Simulation]: Simulation[K] extends (...args: infer A) => infer R ? (...args: A) => Promise<R> : Promise<Simulation[K]>
 * }, "stamp" | "dispose">} Forwarded
 */

/** The engine's calls. The element has each of them, so one that is added there needs nothing here. */
const engineCalls = Object.getOwnPropertyNames(Simulation.prototype).filter((name) => name !== "constructor");

// A server that renders pages has no HTMLElement, and never makes an element.
const Base = /** @type {new () => Evented} */ (globalThis.HTMLElement ?? Object);

/** <eddy-sim>: one live simulation. The engine's calls return promises here, and are made in order. */
export class EddySim extends Base {
  static observedAttributes = attributeNames;
  #figure = new Figure(this);

  static {
    for (const name of engineCalls.filter((name) => !Object.hasOwn(EddySim.prototype, name))) {
      /** @type {(this: EddySim, ...args: unknown[]) => Promise<unknown>} */
      const call = function (...args) {
        return this.#figure.life.call(name, ...args);
      };
      const isGetter = Object.getOwnPropertyDescriptor(Simulation.prototype, name)?.get;
      const member = isGetter ? { get: call } : { value: call, writable: true };
      Object.defineProperty(EddySim.prototype, name, { configurable: true, ...member });
    }
    reflectAttributes(EddySim.prototype);
  }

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
    return toPng(await this.#figure.life.call("snapshot", this.#figure.surface(), width));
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
   * @returns {Point} in metres; NaN until a scene is shown, and where a tilted picture shows no surface
   */
  toDomain(clientX, clientY) {
    return this.#figure.view.locator.toDomain(clientX, clientY);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Point} in the window, as `clientX` and `clientY` are
   */
  toClient(x, y) {
    return this.#figure.view.locator.toClient(x, y);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {boolean} whether a hill hides that place from a tilted camera
   */
  hides(x, y) {
    return this.#figure.view.locator.sight?.projection.sees(x, y) === false;
  }

  /**
   * Lays a picture as walls or as smoke. An element's text is laid where it lies on the page.
   * @param {import("./pictures.js").StampSource} source
   * @param {import("./pictures.js").StampOptions} [options]
   * @returns {Promise<void>}
   */
  stamp(source, options = {}) {
    const { life } = this.#figure;
    if (ArrayBuffer.isView(Object(source).data)) {
      const { data, width, height } = /** @type {ImageData} */ (source);
      return life.call("stamp", { data, width, height }, options);
    }
    return life.callWith("stamp", async () => {
      const { stampOf } = await import("./pictures.js");
      return stampOf(this, this.#figure.setUp?.description.extent ?? [], source, options).catch((cause) => {
        throw new Error(`stamp: ${cause.message}`, { cause });
      });
    });
  }

  /** Frees the worker and its memory. `load()` or `reset()` starts it again. */
  async dispose() {
    this.#figure.life.close(new Error("This figure has been disposed."));
  }
}
