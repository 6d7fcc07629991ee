import { offers } from "./attributes.js";
import { Brush } from "./brush.js";
import { Swatches } from "./colors.js";
import { controlSheet, stageControl } from "./controls.js";
import { make, quantity, setAttribute } from "./dom.js";
import { cameraKeyHelp, keyHelp } from "./keys.js";
import { Locator } from "./locator.js";
import { Panel } from "./panel.js";
import { docksTransport } from "./room.js";
import { foresee } from "./source.js";
import { figureSheet } from "./style.js";

/** @import { Legend, Stats } from "../engine/types.js" */
/** @import { Figure } from "./figure.js" */

const hintMs = 3000;
const statsEveryMs = 200;

/** @type {(part: string, attributes?: Record<string, string>) => HTMLDivElement} */
const box = (part, attributes) => make("div", { class: part, part, ...attributes });

/** @type {(part: string, label: string) => HTMLButtonElement} */
const button = (part, label) => make("button", { type: "button", class: part, part: `button ${part}` }, label);

/** @param {Event} event */
const keepFromScrolling = (event) => event.cancelable && event.preventDefault();

/** A figure's shadow tree. */
export class View {
  canvas = make("canvas", { part: "canvas" });
  locator = new Locator();
  picture = box("picture");
  stage = box("stage");
  #frame = make("div", { class: "frame" });
  #poster = make("img", { part: "poster", alt: "", loading: "lazy" });
  #progress = make("progress", { part: "progress", "aria-label": "Loading the simulation" });
  /** Labels and pins go here. */
  layer = make("div", { class: "layer" });
  /** Whether a gesture is moving the camera, and what the wheel does if it may. */
  steering = false;
  /** @type {(event: WheelEvent) => void} */
  onWheel = () => {};
  #camera = box("camera", { role: "group", "aria-label": "Camera" });
  #tilt = button("tilt", "3D");
  #help = make("p", { id: "keys", hidden: "" });
  #legend = box("legend");
  #stats = box("stats");
  #hint = box("hint", { role: "status" });
  #message = box("message", { role: "alert" });
  play = button("play", "");
  #reset = button("reset", "");
  #done = button("done", "Done");
  #retry = button("retry", "Try again");
  #step = button("step", "Step");
  #bar = make("div", { class: "bar" });
  #next;
  #explanation;
  #figure;
  #panel;
  /** @type {string[]} */
  #problems = [];
  #failure = "";
  /** @type {ReturnType<typeof foresee> | undefined} the scene whose controls the page was laid out for */
  #expected;
  #legendShown = "null";
  #statsAt = 0;
  #hintTimer = 0;

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
    this.#panel = new Panel(figure);
    this.brush = new Brush(figure);
    this.swatches = new Swatches(() => figure.recolor());
    const stages = stageControl(/** @type {import("./eddy-sim.js").EddySim} */ (figure.host), figure.complain);
    this.#next = stages.button;
    this.#explanation = stages.line;
    this.#step.onclick = () => figure.group.advance("step", figure).catch(figure.complain);
    this.#retry.onclick = () => figure.retry();
    this.play.onclick = () => figure.host.toggleAttribute("paused");
    this.#reset.onclick = () => figure.group.reset(figure).catch(figure.complain);
    this.#done.onclick = () => figure.input.letGo();
    this.#reset.ariaLabel = this.#reset.title = "Reset";

    const moves = /** @type {const} */ ([
      [this.#tilt, "tilt", "Tilt the view. Drag with the right button or two fingers to turn it"],
      [button("zoom", "+"), "in", "Zoom in"],
      [button("zoom", "−"), "out", "Zoom out"],
    ]);
    for (const [element, to, label] of moves) {
      element.ariaLabel = element.title = label;
      element.onclick = () => figure.steer({ to });
      this.#camera.append(element);
    }

    const rest = make("div", { class: "rest" }, this.#legend);
    this.#bar.append(this.play, this.#reset, this.#step, this.#next, this.#done, rest);
    const notes = make("div", { class: "notes" }, this.#stats, this.#message, this.#retry, this.#hint);
    this.picture.append(this.canvas, this.brush.element, ...this.locator.corners);
    this.stage.append(this.picture, this.#poster, this.#progress, this.layer, notes, this.#camera, this.#bar);
    this.#frame.append(this.stage, this.#panel.element, this.#help);
    figure.host.attachShadow({ mode: "open", delegatesFocus: true }).append(this.#frame, this.swatches.element);
    this.#setPhase("idle");
  }

  /** Gives the tree its styles. It loses them when it is moved to another document. */
  adopt() {
    const { ownerDocument, shadowRoot } = this.#figure.host;
    if (!shadowRoot || !ownerDocument.defaultView) return;
    const sheets = [controlSheet(ownerDocument), figureSheet(ownerDocument)];
    if (!shadowRoot.adoptedStyleSheets.includes(sheets[0])) shadowRoot.adoptedStyleSheets = sheets;
  }

  /** @param {"idle" | "loading" | "live" | "failed"} phase */
  #setPhase(phase) {
    this.#frame.dataset.phase = phase;
    if (phase !== "failed") this.#failure = "";
    this.showProblems(this.#problems);
  }

  get plot() {
    return this.#panel.plot;
  }

  /** @param {import("./types.js").Survey} survey */
  showSurvey(survey) {
    this.locator.update(survey);
    this.#frame.classList.toggle("framed", survey.framed);
    for (const name of ["tilted", "section"]) this.#frame.classList.toggle(name, survey.kind === name);
    this.brush.draw();
  }

  /** Whether fingers draw here, and no longer scroll. */
  get engaged() {
    return this.#frame.classList.contains("engaged");
  }
  set engaged(engaged) {
    this.#frame.classList.toggle("engaged", engaged);
    // Unlike `touch-action`, this can still be called off when the finger has landed.
    if (engaged) this.picture.addEventListener("touchstart", keepFromScrolling, { passive: false });
    else this.picture.removeEventListener("touchstart", keepFromScrolling);
  }

  /** @param {EventTarget} node */
  isControl = (node) => [this.#panel.element, this.#bar, this.#camera, this.#retry].some((own) => own === node);

  /** Gives the box the shape that the scene will have. */
  reserve() {
    this.#expected = foresee(this.#figure.host, this.#figure.life.assigned);
    const { aspect = 16 / 9 } = this.#expected;
    this.#frame.style.setProperty("--box", String(aspect));
    this.#frame.style.setProperty("--domain", String(aspect));
    this.refresh();
  }

  /** Follows the attributes and the scene's set-up. */
  refresh() {
    const figure = this.#figure;
    const { host, options, setUp, playing } = figure;
    const { controls, pointer } = options;
    const draws = pointer !== "none" && !options["pointer-target"];
    const flags = {
      draws,
      bare: controls === "none",
      cover: options.fit !== "contain",
      docked: docksTransport(controls),
      playing,
      always: options.touch === "always",
      clear: figure.attribute("transparent") !== null,
      follows: Boolean(options["pointer-target"]),
    };
    // A natural picture needs no key, unless the reader can compare it with other views.
    this.#legend.hidden = setUp?.description.view === "natural" && !offers(controls, "views");
    for (const [name, on] of Object.entries(flags)) this.#frame.classList.toggle(name, on);

    this.play.ariaLabel = this.play.title = playing ? "Pause" : "Play";
    this.play.hidden = controls === "none";
    this.#reset.hidden = !offers(controls, "reset");
    this.#step.hidden = !offers(controls, "step");
    this.#next.hidden = this.#explanation.hidden = !offers(controls, "stage");
    const [home, lines] = docksTransport(controls) ? [this.#panel.transport, [this.#explanation]] : [this.stage, []];
    if (this.#bar.parentNode !== home) home.append(this.#bar, ...lines);
    this.#stats.hidden = !offers(controls, "stats");
    const poster = host.getAttribute("poster") || null;
    if (poster !== this.#poster.getAttribute("src")) setAttribute(this.#poster, "src", poster);
    this.#label(figure.attribute("alt") ?? (setUp?.description.caption || "A fluid simulation"), pointer !== "none");
    if (setUp) this.#frame.style.setProperty("--domain", setUp.description.extent.join(" / "));
    this.#panel.show(controls, this.#expected, setUp);
    this.#camera.hidden = !offers(controls, "camera") || !figure.steerable;
    this.#tilt.hidden = !setUp?.description.traits.threeD;
    this.#tilt.ariaPressed = String(figure.tilted);
    this.#help.textContent = `${keyHelp} ${figure.steerable ? cameraKeyHelp : ""}`;
    // A listener that may cancel the wheel makes the page's scrolling wait for it, so only some figures have one.
    if (figure.steerable) this.stage.addEventListener("wheel", this.#wheel, { passive: false });
    else this.stage.removeEventListener("wheel", this.#wheel);
    this.brush.draw();
  }

  /** @param {WheelEvent} event */
  #wheel = (event) => this.onWheel(event);

  /** @type {(alt: string, draws: boolean) => void} */
  #label(alt, draws) {
    // An empty alt marks decoration, as on <img>.
    const attributes = { role: "img", "aria-label": alt, tabindex: "0", "aria-describedby": draws ? "keys" : null };
    for (const [name, value] of Object.entries(attributes)) setAttribute(this.canvas, name, alt ? value : null);
    setAttribute(this.canvas, "aria-hidden", alt ? null : "true");
  }

  /** @param {number} share */
  showProgress(share) {
    if (!this.#figure.life.connection) return;
    this.#setPhase("loading");
    this.#progress.value = share;
  }

  /** @param {boolean} declared the attributes named the scene, and no script */
  showScene(declared) {
    const [across, down] = this.#figure.setUp?.description.extent ?? [16, 9];
    const aspect = String(across / down);
    // The page was laid out before a file could tell what it holds, so that scene is fitted into the room as it is.
    const foreseen = foresee(this.#figure.host, this.#figure.life.assigned);
    // A domain that fills its box takes that box's shape, and cannot also give it.
    if (this.#figure.options.fit !== "fill" && (!declared || foreseen.aspect))
      this.#frame.style.setProperty("--box", aspect);
    if (!declared || foreseen.model) this.#expected = undefined;
    this.#hint.replaceChildren();
    this.#setPhase("live");
    this.refresh();
  }

  /** @param {string} message */
  showFailure(message) {
    this.#failure = message;
    this.#setPhase("failed");
  }

  /** @param {string[]} problems */
  showProblems(problems) {
    this.#problems = problems;
    const text = this.#failure || problems.join("\n");
    if (text === this.#message.textContent) return;
    this.#message.textContent = text;
    this.#frame.classList.toggle("troubled", Boolean(text));
    if (text) this.#frame.style.setProperty("--needed", `${Math.min(this.#message.scrollHeight, 300) + 64}px`);
  }

  /** Drops the picture. A canvas that a worker had cannot be used again. */
  clear() {
    const fresh = make("canvas", { part: "canvas" });
    this.canvas.replaceWith(fresh);
    this.canvas = fresh;
    this.locator.update();
    this.showLegend(null);
    this.#setPhase("idle");
    this.refresh();
  }

  /** @param {Legend | null} legend */
  showLegend(legend) {
    const shown = JSON.stringify(legend && { ...legend, auto: 0 });
    if (shown === this.#legendShown) return;
    this.#legendShown = shown;
    if (!legend) return this.#legend.replaceChildren();
    const ramp = make("b");
    ramp.style.background = `linear-gradient(90deg, ${legend.colors})`;
    const title = legend.unit ? `${legend.label} (${legend.unit})` : legend.label;
    const texts = [quantity(legend.min), title, quantity(legend.max)];
    this.#legend.replaceChildren(ramp, ...texts.map((text) => make("span", {}, text)));
  }

  /** @param {Stats} stats */
  showStats({ time, mass }) {
    const { playing, pace, setUp } = this.#figure;
    if (playing && performance.now() < this.#statsAt) return;
    this.#statsAt = performance.now() + statsEveryMs;
    const amount = quantity(mass, setUp?.description.massUnit);
    this.#stats.textContent = `${time.toFixed(1)} s · ${amount} · ${pace.frameMs.toFixed(1)} ms`;
  }

  /**
   * Says something for a moment.
   * @param {string} text
   */
  hint(text) {
    clearTimeout(this.#hintTimer);
    this.#hint.textContent = text;
    this.#hintTimer = window.setTimeout(() => this.#hint.replaceChildren(), hintMs);
  }

  /** @param {boolean} lifts */
  showGrip(lifts) {
    this.setCursor("grabbing");
    if (lifts) this.hint("Drag it, or hold still to lift it and let go to drop it");
  }

  /** @param {string} cursor */
  setCursor(cursor) {
    this.picture.style.cursor = cursor;
  }
}
