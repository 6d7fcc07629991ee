import { backdropScenes } from "../generated/catalog.js";
import {
  backdropDefaults,
  defaultOptions,
  offers,
  overrideAttributes,
  readers,
  sourceAttributes,
} from "./attributes.js";
import { Features } from "./features.js";
import { Group } from "./group.js";
import { Input } from "./input.js";
import { Lifecycle } from "./lifecycle.js";
import { Presence } from "./presence.js";
import { Problems } from "./problems.js";
import { differ, settingsOf } from "./settings.js";
import { inlineText } from "./source.js";
import { View } from "./view.js";
import { isTilted } from "./viewpoint.js";

/** @import { Answer, EddyEvents, SetUp, Surface } from "./types.js" */

/** A figure that is only being moved comes back sooner than this. */
const freeAfterMs = 900;

/** @type {MediaQueryList | undefined} */
let motionQuery;
function reducedMotion() {
  motionQuery ??= matchMedia("(prefers-reduced-motion: reduce)");
  return motionQuery;
}

/** @type {Set<Figure>} those in a document that show a failure */
const failed = new Set();

/** All that stands behind one <eddy-sim>: it joins the attributes, the engine, the clock, the view and the input. */
export class Figure {
  options = defaultOptions();
  pace = { elapsed: 0, stepMs: 0, frameMs: 0, stepsPerPicture: 1, resting: false };
  /** @type {{ of: string, min: number, max: number } | undefined} the colour scale that it would choose by itself */
  scale;
  /** How many scenes it has loaded. */
  scenes = 0;
  /** @type {SetUp | undefined} */
  setUp;
  group = Group.join(this, "");
  /** Whether the clock has moved the scene since it loaded. */
  ran = false;
  #presence = new Presence();
  #problems;
  #features;
  /** The surface that the picture was painted for, or "" if the state has changed since. */
  #painted = "";
  /** Whether it has ever been in a document, and whether it is paused because the reader asks for less motion. */
  #placed = false;
  #calm = false;
  #inline = "";
  #hadCamera = false;
  #freeing = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.view = new View(this);
    this.input = new Input(this);
    this.#problems = new Problems(this);
    this.#features = new Features(this, (problems) => this.#problems.update(problems));
    this.life = new Lifecycle(host, {
      canvas: () => this.view.canvas,
      opening: () => this.#opening(),
      progress: (share) => this.view.showProgress(share),
      hear: (answer) => this.#hear(answer),
      began: () => this.#began(),
      loaded: (declared) => this.#loaded(declared),
      refused: ({ message }) => this.#problems.update({ source: message }),
      failed: (error) => this.#failed(error),
      closed: () => this.#closed(),
    });
  }

  get live() {
    return Boolean(this.life.connection?.live);
  }
  get loading() {
    return this.life.loads > 0;
  }
  get onPage() {
    return Boolean(this.life.connection?.channel?.onPage);
  }
  get visible() {
    return this.#presence.visible;
  }
  get playing() {
    return !this.host.hasAttribute("paused");
  }
  /** A figure with no box, as under `display: none`, is there for a script, which may read its canvas or its frames. */
  get #shows() {
    return this.visible || (this.host.isConnected && this.#presence.boxless);
  }
  get needsPaint() {
    return this.#shows && (this.input.pressed || this.#painted !== JSON.stringify(this.surface()));
  }
  get backdrop() {
    return backdropScenes.includes(this.host.getAttribute("scene") ?? "");
  }
  get decorative() {
    return this.attribute("transparent") !== null && this.attribute("alt") === "";
  }
  get tilted() {
    return isTilted(this.setUp?.description.camera);
  }
  /** Whether the reader may move the camera. */
  get steerable() {
    const { navigation, controls } = this.options;
    const asked = offers(controls, "camera") || this.host.hasAttribute("camera") || this.#hadCamera;
    const fixed = navigation === "none" || !this.setUp || this.setUp.description.view === "section";
    return !fixed && (navigation === "always" || asked);
  }
  get dt() {
    return Number(this.setUp?.params.dt);
  }

  /**
   * An attribute's text, or what a backdrop takes in its place.
   * @param {string} name
   * @returns {string | null}
   */
  attribute(name) {
    return this.host.getAttribute(name) ?? (this.backdrop ? Reflect.get(backdropDefaults, name) : null) ?? null;
  }

  /** @param {import("./types.js").Motion} motion */
  steer(motion) {
    if (this.live) this.life.call("steer", motion).catch(this.complain);
  }

  /** @type {<K extends keyof EddyEvents>(type: K, detail?: EddyEvents[K]["detail"]) => void} */
  emit(type, detail) {
    this.host.dispatchEvent(new CustomEvent(type, { detail }));
  }

  connect() {
    clearTimeout(this.#freeing);
    if (!this.#placed) {
      this.#calm = this.playing && reducedMotion().matches;
      if (this.#calm) this.host.toggleAttribute("paused", true);
      this.#inline = inlineText(this.host);
      this.#placed = true;
    }
    this.view.adopt();
    this.life.revive();
    this.#edited();
    if (!this.live) this.view.reserve();
    this.#presence.watch(this.host, this.view.stage, {
      near: () => this.group.start(),
      changed: () => this.#wake(),
      edited: () => this.#edited(),
    });
    this.#join();
    this.input.listen();
    this.#features.update();
    if (this.options.loading === "eager") this.group.start();
  }

  disconnect() {
    this.#presence.unwatch();
    this.input.listen();
    this.#features.update();
    this.#join();
    this.#freeSoon();
  }

  #freeSoon() {
    clearTimeout(this.#freeing);
    const reason = "This figure was freed when it left the document.";
    this.#freeing = window.setTimeout(() => this.life.close(new Error(reason)), freeAfterMs);
  }

  /** @type {(name: string, before: string | null, text: string | null) => void} */
  attributeChanged(name, before, text) {
    const override = overrideAttributes.find((known) => known.toLowerCase() === name);
    // Setting a parameter to the same text counts, since a slider may have moved it since.
    if (override) this.#override(override, text);
    // So does naming the same scene, if a script has given another since.
    else if (sourceAttributes.includes(name)) this.#sourceChanged(name, before !== text);
    else if (name === "paused" ? (before === null) === (text === null) : before === text) return;
    else if (name === "sync") this.#join();
    else if (name === "paused") this.#pausedChanged();
    else if (name in readers) this.#readOption(/** @type {keyof typeof readers} */ (name));
    if (this.live && ["transparent", "color"].includes(name)) this.#changed();
    this.view.refresh();
    this.#features.update();
    this.#wake();
  }

  /** @type {(name: string, text: string | null) => void} */
  #override(name, text) {
    if (text === null) this.#problems.update({ [name]: "" });
    if (this.life.connection)
      this.life.call("override", { [name]: text && this.#resolved(name, text) }).catch(() => {});
  }

  /** @type {(name: string, text: string) => string} the engine knows a colour only as `#rrggbb` */
  #resolved(name, text) {
    return name === "walls" && CSS.supports("color", text) ? this.colors().walls : text;
  }

  /** @param {keyof typeof readers} name */
  #readOption(name) {
    try {
      Object.assign(this.options, { [name]: readers[name](this.attribute(name)) });
      this.#problems.update({ [name]: "" });
    } catch (error) {
      this.#problems.update({ [name]: `${name}: ${/** @type {Error} */ (error).message}` });
    }
    if (name.startsWith("pointer") || name === "idle") this.input.listen();
    if (name === "pointer-target" && this.live) this.#problems.update(this.input.problems());
    if (this.options.loading === "eager" && this.host.isConnected && this.#placed) this.group.start();
  }

  #edited() {
    const text = inlineText(this.host);
    if (text !== this.#inline) this.redeclare();
    this.#inline = text;
    this.#features.update();
  }

  /** @type {(name: string, differs: boolean) => void} */
  #sourceChanged(name, differs) {
    for (const option of Object.keys(backdropDefaults).filter((option) => differs && option in readers)) {
      this.#readOption(/** @type {keyof typeof readers} */ (option));
    }
    if (differs || (this.life.scripted && this.host.hasAttribute(name))) this.redeclare();
  }

  /** @param {import("../engine/types.js").SceneDocument} [document] one for the `scene` property */
  redeclare(document) {
    this.life.redeclare(document);
    if (!this.live) this.view.reserve();
  }

  /** The colours of the attributes, as they now come out on the page. */
  colors() {
    const [walls, ...ink] = this.view.swatches.resolve([
      this.host.getAttribute("walls") ?? "#000",
      ...this.options.color,
    ]);
    return { walls, ink };
  }

  /** The page's theme has changed what the colours mean. */
  recolor() {
    this.input.endHovering();
    const walls = this.host.getAttribute("walls");
    if (walls && this.live && this.#resolved("walls", walls) !== this.setUp?.description.walls)
      this.#override("walls", walls);
  }

  /** Starts every figure that has failed again, not this one alone: they have most likely failed for one reason. */
  retry() {
    for (const figure of [...failed]) figure.life.reset().catch(() => {});
  }

  #pausedChanged() {
    if (this.playing) this.#calm = false;
    this.group.pause(!this.playing);
    if (this.#placed) this.emit(this.playing ? "play" : "pause");
  }

  #join() {
    if (!this.#placed) return;
    this.group.leave(this);
    this.group = Group.join(this, (this.host.isConnected && this.host.getAttribute("sync")) || "");
    this.group.welcome(this);
  }

  /** What a scene is opened with. Opening paints it. */
  #opening() {
    const given = overrideAttributes.filter((name) => this.host.hasAttribute(name));
    const overrides = Object.fromEntries(
      given.map((name) => [name, this.#resolved(name, String(this.host.getAttribute(name)))]),
    );
    this.scale = undefined;
    this.#painted = JSON.stringify(this.surface());
    const ink = this.backdrop ? this.colors().ink : [];
    return [overrides, { ...this.surface(), ink }, this.#calm ? this.options.still : 0];
  }

  /** @returns {Surface} */
  surface() {
    const { width, height, resizing } = this.#presence;
    const { fit, resolution } = this.options;
    const ratio = this.host.ownerDocument.defaultView?.devicePixelRatio ?? 1;
    return {
      ...{ width: width * ratio, height: height * ratio, ratio, fit, resolution },
      resizing: resizing && fit === "fill",
      transparent: this.attribute("transparent") !== null,
      decorative: this.decorative,
      still: (!this.playing || this.group.resting) && !this.input.pressed,
      calm: reducedMotion().matches,
      range: this.group.sharedRange(this),
    };
  }

  #wake() {
    if (!this.visible) this.input.letGo();
    if (this.live) this.group.clock.wake();
  }

  /**
   * Steps, and paints if that would show something new.
   * @param {number} steps
   * @param {number} time
   */
  async frame(steps, time) {
    const paints = (steps > 0 && this.#shows) || this.needsPaint;
    if (!this.live || (!paints && !steps)) return;
    const surface = paints ? this.surface() : undefined;
    this.#painted = surface ? JSON.stringify(surface) : "";
    this.ran ||= steps > 0;
    await this.life.connection?.send("frame", steps, time, surface).catch(this.complain);
  }

  /** @param {number} steps those whose time passes while it rests */
  async idle(steps) {
    if (this.live && steps) await this.life.connection?.send("idle", steps, this.#shows).catch(this.complain);
  }

  /** Shows why something that the reader did was refused. */
  complain = (/** @type {Error} */ error) => {
    if (this.live) this.view.hint(error.message);
  };

  /** @param {Answer} answer */
  #hear({ setUp, legend, problems, actions = [], stats, pace, stale, projection, stage, notice }) {
    const woke = this.pace.resting && !pace?.resting;
    this.pace = pace ?? this.pace;
    const changed = setUp && this.#adopt(setUp);
    if (projection) this.view.showSurvey(projection);
    if (legend !== undefined) this.#hearLegend(legend);
    if (notice) this.view.hint(notice);
    if (changed) this.#changed();
    if (stage !== undefined) this.emit("stage", stage);
    if (problems) this.#problems.update(problems);
    if (stale) this.#painted = "";
    if (stale || woke) this.#wake();
    for (const action of actions) this.emit("action", action);
    if (stats) this.view.showStats(stats);
    if (stats) this.emit("frame", stats);
  }

  /** @param {import("../engine/types.js").Legend | null} legend */
  #hearLegend(legend) {
    const [min, max] = legend?.auto ?? [];
    const shares = legend && !this.setUp?.description.range && !this.host.hasAttribute("range");
    this.scale =
      shares && min !== undefined && max !== undefined ? { of: legend.label + legend.unit, min, max } : undefined;
    this.view.showLegend(legend);
    if (this.group.figures.size > 1) this.group.clock.wake();
  }

  /**
   * @param {SetUp} setUp
   * @returns {boolean} whether anything that can be set has changed
   */
  #adopt(setUp) {
    const before = this.setUp;
    this.setUp = setUp;
    this.#hadCamera ||= Boolean(setUp.description.camera);
    this.view.refresh();
    this.#features.update();
    return Boolean(before && differ(before, setUp));
  }

  #changed() {
    if (this.setUp) this.emit("change", settingsOf(this.setUp));
  }

  #began() {
    failed.delete(this);
    this.view.showProgress(0);
  }

  /** @param {boolean} declared */
  #loaded(declared) {
    this.ran = false;
    this.scenes++;
    this.#hadCamera = Boolean(this.setUp?.description.camera);
    this.view.showScene(declared);
    this.input.listen();
    this.#features.update();
    this.group.restart();
    if (this.#calm) this.group.level();
    this.#wake();
    if (!this.host.isConnected) this.#freeSoon();
    this.#problems.update({ source: "", ...this.input.problems() });
    this.emit("load");
  }

  /** @param {Error} error */
  #failed({ message }) {
    this.view.showFailure(message);
    failed.add(this);
    this.group.clock.wake();
    if (!this.host.isConnected) this.#freeSoon();
    this.emit("error", { message });
  }

  #closed() {
    failed.delete(this);
    this.setUp = this.scale = undefined;
    this.#features.update();
    this.input.letGo();
    this.view.clear();
  }
}
