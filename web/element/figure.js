import { defaultOptions, overrideAttributes, readers, sourceAttributes } from "./attributes.js";
import { Group } from "./group.js";
import { Input } from "./input.js";
import { Lifecycle } from "./lifecycle.js";
import { Presence } from "./presence.js";
import { Problems } from "./problems.js";
import { inlineText } from "./source.js";
import { View } from "./view.js";

/** @import { Answer, EddyEvents, SetUp, Surface } from "./types.js" */

/** A figure that is only being moved comes back sooner than this. */
const freeAfterMs = 900;

/** @type {Set<Figure>} those in a document that show a failure */
const failed = new Set();

/** All that stands behind one <eddy-sim>: it joins the attributes, the engine, the clock, the view and the input. */
export class Figure {
  options = defaultOptions();
  pace = { elapsed: 0, stepMs: 0, frameMs: 0 };
  /** @type {SetUp | undefined} */
  setUp;
  group = Group.join(this, "");
  /** Whether the clock has moved the scene since it loaded. */
  ran = false;
  #presence = new Presence();
  #problems;
  /** The surface that the picture was painted for, or "" if the state has changed since. */
  #painted = "";
  /** Whether it has ever been in a document, and whether it is paused because the reader asks for less motion. */
  #placed = false;
  #calm = false;
  #inline = "";
  #freeing = 0;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.view = new View(this);
    this.input = new Input(this);
    this.#problems = new Problems(this);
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
  get needsPaint() {
    return this.visible && (this.input.pressed || this.#painted !== JSON.stringify(this.surface()));
  }
  get dt() {
    return Number(this.setUp?.params.dt);
  }

  /** @type {<K extends keyof EddyEvents>(type: K, detail?: EddyEvents[K]["detail"]) => void} */
  emit(type, detail) {
    this.host.dispatchEvent(new CustomEvent(type, { detail }));
  }

  connect() {
    clearTimeout(this.#freeing);
    if (!this.#placed) {
      this.#calm = this.playing && matchMedia("(prefers-reduced-motion: reduce)").matches;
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
    if (this.options.loading === "eager") this.group.start();
  }

  disconnect() {
    this.#presence.unwatch();
    this.input.listen();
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
    else if (name in readers) this.#readOption(/** @type {keyof typeof readers} */ (name), text);
    if (this.live && ["transparent", "color"].includes(name)) this.#changed();
    this.view.refresh();
    this.#wake();
  }

  /** @type {(name: string, text: string | null) => void} */
  #override(name, text) {
    if (text === null) this.#problems.update({ [name]: "" });
    if (this.life.connection) this.life.call("override", { [name]: text }).catch(() => {});
  }

  /** @type {(name: keyof typeof readers, text: string | null) => void} */
  #readOption(name, text) {
    try {
      Object.assign(this.options, { [name]: readers[name](text) });
      this.#problems.update({ [name]: "" });
    } catch (error) {
      this.#problems.update({ [name]: `${name}: ${/** @type {Error} */ (error).message}` });
    }
    if (name.startsWith("pointer")) this.input.listen();
    if (name === "pointer-target" && this.live) this.#problems.update(this.input.problems());
    if (this.options.loading === "eager" && this.host.isConnected && this.#placed) this.group.start();
  }

  #edited() {
    const text = inlineText(this.host);
    if (text !== this.#inline) this.redeclare();
    this.#inline = text;
  }

  /** @type {(name: string, differs: boolean) => void} */
  #sourceChanged(name, differs) {
    if (differs || (this.life.scripted && this.host.hasAttribute(name))) this.redeclare();
  }

  /** @param {import("../engine/types.js").SceneDocument} [document] one for the `scene` property */
  redeclare(document) {
    this.life.redeclare(document);
    if (!this.live) this.view.reserve();
  }

  /** The colours of the attributes, as they now come out on the page. */
  colors() {
    return { ink: this.view.swatches.resolve(this.options.color) };
  }

  /** The page's theme has changed what the colours mean. */
  recolor() {
    this.input.endHovering();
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
    const overrides = Object.fromEntries(given.map((name) => [name, this.host.getAttribute(name)]));
    this.#painted = JSON.stringify(this.surface());
    return [overrides, this.surface(), this.#calm];
  }

  /** @returns {Surface} */
  surface() {
    return {
      width: this.#presence.width * devicePixelRatio,
      height: this.#presence.height * devicePixelRatio,
      cover: this.options.fit === "cover",
      transparent: this.host.hasAttribute("transparent"),
      resolution: this.options.resolution,
      still: !this.playing && !this.input.pressed,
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
    const paints = (steps > 0 && this.visible) || this.needsPaint;
    if (!this.live || (!paints && !steps)) return;
    this.#painted = paints ? JSON.stringify(this.surface()) : "";
    this.ran ||= steps > 0;
    await this.life.connection?.send("frame", steps, time, paints ? this.surface() : undefined).catch(this.complain);
  }

  /** Shows why something that the reader did was refused. */
  complain = (/** @type {Error} */ error) => {
    if (this.live) this.view.hint(error.message);
  };

  /** @param {Answer} answer */
  #hear({ setUp, legend, problems, actions = [], stats, pace, stale }) {
    this.pace = pace ?? this.pace;
    if (setUp) this.#adopt(setUp);
    if (legend !== undefined) this.view.showLegend(legend);
    if (problems) this.#problems.update(problems);
    if (stale) this.#painted = "";
    if (stale) this.#wake();
    for (const action of actions) this.emit("action", action);
    if (stats) this.view.showStats(stats);
    if (stats) this.emit("frame", stats);
  }

  /** @param {SetUp} setUp */
  #adopt(setUp) {
    const before = this.setUp && JSON.stringify(this.#settings());
    this.setUp = setUp;
    this.view.refresh();
    if (before && before !== JSON.stringify(this.#settings())) this.#changed();
  }

  #settings() {
    const { params, description } = /** @type {SetUp} */ (this.setUp);
    const { tool, view, palette, overlay } = description;
    // Go gives an object's keys in no fixed order.
    const ordered = Object.fromEntries(description.params.map(({ name }) => [name, params[name]]));
    return { params: ordered, tool, view, palette, overlay: [...overlay] };
  }

  #changed() {
    this.emit("change", this.#settings());
  }

  #began() {
    failed.delete(this);
    this.view.showProgress(0);
  }

  /** @param {boolean} declared */
  #loaded(declared) {
    this.ran = false;
    this.view.showScene(declared);
    this.input.listen();
    this.group.restart();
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
    this.setUp = undefined;
    this.input.letGo();
    this.view.clear();
  }
}
