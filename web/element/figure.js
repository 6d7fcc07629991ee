import { defaultOptions, overrideAttributes, readers, sourceAttributes } from "./attributes.js";
import { Clock } from "./clock.js";
import { Input } from "./input.js";
import { Lifecycle } from "./lifecycle.js";
import { Presence } from "./presence.js";
import { Problems } from "./problems.js";
import { inlineText } from "./source.js";
import { View } from "./view.js";

/** @import { Answer, EddyEvents, SetUp, Surface } from "./types.js" */

/** A figure that is only being moved comes back sooner than this. */
const freeAfterMs = 900;

/** All that stands behind one <eddy-sim>: it joins the attributes, the engine, the clock, the view and the input. */
export class Figure {
  options = defaultOptions();
  pace = { elapsed: 0, stepMs: 0, frameMs: 0 };
  /** @type {SetUp | undefined} */
  setUp;
  clock = Clock.join(this, "");
  #presence = new Presence();
  #problems;
  /** Whether the picture is behind the state, and whether the clock has moved the scene since it loaded. */
  #stale = false;
  #ran = false;
  /** Whether it is paused because the reader asks for less motion. It is unset until first connected. */
  #calm = /** @type {boolean | undefined} */ (undefined);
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
      opening: () => [this.#overrides(), this.surface(), Boolean(this.#calm)],
      progress: (share) => this.view.showProgress(share),
      hear: (answer) => this.#hear(answer),
      began: () => this.view.showProgress(0),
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
    return this.visible && (this.#stale || this.input.pressed);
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
    if (this.#calm === undefined) {
      this.#calm = this.playing && matchMedia("(prefers-reduced-motion: reduce)").matches;
      if (this.#calm) this.host.toggleAttribute("paused", true);
      this.#inline = inlineText(this.host);
    }
    this.life.revive();
    this.#edited();
    this.view.reserve();
    this.#presence.watch(this.host, this.view.stage, {
      near: () => this.#startGroup(),
      changed: () => this.#repaint(),
      edited: () => this.#edited(),
    });
    this.#join();
    this.input.listen();
    if (this.options.loading === "eager") this.#startGroup();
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
    else if (name === "paused" ? (before === null) === (text === null) : before === text) return;
    else if (sourceAttributes.includes(name)) this.#redeclare();
    else if (name === "sync") this.#join();
    else if (name === "paused") this.#pausedChanged();
    else if (name in readers) this.#readOption(/** @type {keyof typeof readers} */ (name), text);
    if (this.live && ["transparent", "color"].includes(name)) this.#changed();
    this.view.refresh();
    this.#repaint();
  }

  /** @type {(name: string, text: string | null) => void} */
  #override(name, text) {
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
    if (this.options.loading === "eager" && this.host.isConnected && this.#calm !== undefined) this.#startGroup();
  }

  #edited() {
    const text = inlineText(this.host);
    if (text !== this.#inline) this.#redeclare();
    this.#inline = text;
  }

  #redeclare() {
    if (!this.live) this.view.reserve();
    if (this.host.isConnected || this.life.connection) this.life.redeclare();
  }

  #pausedChanged() {
    if (this.playing) this.#calm &&= false;
    for (const other of this.clock.figures) other.host.toggleAttribute("paused", !this.playing);
    this.emit(this.playing ? "play" : "pause");
  }

  #join() {
    this.clock.leave(this);
    this.clock = Clock.join(this, (this.host.isConnected && this.host.getAttribute("sync")) || "");
    const group = [...this.clock.figures];
    if (group.some((figure) => !figure.playing)) for (const { host } of group) host.toggleAttribute("paused", true);
    if (group.length > 1 && group.some((figure) => figure.life.connection)) this.#startGroup();
    const apart = (/** @type {Figure} */ other) => Math.abs(other.pace.elapsed - this.pace.elapsed) > 8 * this.dt;
    if (this.live && group.some((other) => other.live && apart(other))) this.#restartGroup();
  }

  /** Resets the whole group. */
  async reset() {
    const resets = [...this.clock.figures].map((figure) => {
      return figure === this ? figure.life.reset() : figure.life.reset().catch(() => {});
    });
    await Promise.all(resets);
  }

  #startGroup() {
    for (const figure of this.clock.figures) figure.life.start();
  }

  /** A group shares its time, so those that have run start over with one that is new. */
  #restartGroup() {
    for (const figure of this.clock.figures) {
      if (figure.#ran && figure.live && !figure.loading) figure.life.reset().catch(() => {});
    }
  }

  #overrides() {
    const given = overrideAttributes.filter((name) => this.host.hasAttribute(name));
    return Object.fromEntries(given.map((name) => [name, this.host.getAttribute(name)]));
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

  #repaint() {
    this.#stale = true;
    if (!this.visible) this.input.letGo();
    if (this.live) this.clock.wake();
  }

  /**
   * Steps, and paints if that would show something new.
   * @param {number} steps
   * @param {number} time
   */
  async frame(steps, time) {
    // A running figure paints with its steps, however fast the screen is.
    const paints = this.visible && (steps > 0 || (this.needsPaint && !(this.playing && this.dt && !this.#stale)));
    if (!paints && !steps) return;
    this.#stale = !paints;
    this.#ran ||= steps > 0;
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
    if (stale) this.#repaint();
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

  /** @param {boolean} declared */
  #loaded(declared) {
    this.#ran = false;
    this.view.showScene(declared);
    this.input.listen();
    this.#restartGroup();
    this.#repaint();
    if (!this.host.isConnected) this.#freeSoon();
    this.#problems.update({ source: "", ...this.input.problems() });
    this.emit("load");
  }

  /** @param {Error} error */
  #failed({ message }) {
    this.view.showFailure(message);
    this.clock.wake();
    if (!this.host.isConnected) this.#freeSoon();
    this.emit("error", { message });
  }

  #closed() {
    this.setUp = undefined;
    this.input.letGo();
    this.view.clear();
  }
}
