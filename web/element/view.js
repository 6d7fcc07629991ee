import { offers } from "./attributes.js";
import { Swatches } from "./colors.js";
import { controlSheet, stageControl } from "./controls.js";
import { make, quantity, setAttribute } from "./dom.js";
import { keyHelp } from "./keys.js";
import { Panel } from "./panel.js";
import { docksTransport } from "./room.js";
import { foresee } from "./source.js";
import { figureSheet } from "./style.js";

/** @import { Legend, Stats } from "../engine/types.js" */
/** @import { Figure } from "./figure.js" */
/** @import { Point } from "./types.js" */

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
  corners = ["0 auto auto 0", "0 0 auto auto", "auto 0 0 auto", "auto auto 0 0"].map((inset) => {
    const corner = make("i");
    corner.style.inset = inset;
    return corner;
  });
  picture = box("picture");
  stage = box("stage");
  #frame = make("div", { class: "frame" });
  #poster = make("img", { part: "poster", alt: "", loading: "lazy" });
  #progress = make("progress", { part: "progress", "aria-label": "Loading the simulation" });
  #brush = box("brush");
  #legend = box("legend");
  #stats = box("stats");
  #hint = box("hint", { role: "status" });
  #message = box("message", { role: "alert" });
  #play = button("play", "");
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
    this.swatches = new Swatches(() => figure.recolor());
    const stages = stageControl(/** @type {import("./eddy-sim.js").EddySim} */ (figure.host), figure.complain);
    this.#next = stages.button;
    this.#explanation = stages.line;
    this.#step.onclick = () => figure.group.advance("step", figure).catch(figure.complain);
    this.#retry.onclick = () => figure.retry();
    this.#play.onclick = () => figure.host.toggleAttribute("paused");
    this.#reset.onclick = () => figure.group.reset(figure).catch(figure.complain);
    this.#done.onclick = () => figure.input.letGo();
    this.#reset.ariaLabel = this.#reset.title = "Reset";

    const help = make("p", { id: "keys", hidden: "" }, keyHelp);
    const rest = make("div", { class: "rest" }, this.#legend);
    this.#bar.append(this.#play, this.#reset, this.#step, this.#next, this.#done, rest);
    const notes = make("div", { class: "notes" }, this.#stats, this.#message, this.#retry, this.#hint);
    this.picture.append(this.canvas, this.#brush, ...this.corners);
    this.stage.append(this.picture, this.#poster, this.#progress, notes, this.#bar);
    this.#frame.append(this.stage, this.#panel.element, help);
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
  isControl = (node) => node === this.#panel.element || node === this.#bar || node === this.#retry;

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
    const { host, options, setUp, playing } = this.#figure;
    const { controls, pointer } = options;
    const draws = pointer !== "none" && !options["pointer-target"];
    const flags = { draws, bare: controls === "none", cover: options.fit === "cover", playing };
    const more = { always: options.touch === "always", clear: host.hasAttribute("transparent") };
    // A natural picture needs no key, unless the reader can compare it with other views.
    this.#legend.hidden = setUp?.description.view === "natural" && !offers(controls, "views");
    for (const [name, on] of Object.entries({ ...flags, ...more })) this.#frame.classList.toggle(name, on);

    this.#play.ariaLabel = this.#play.title = playing ? "Pause" : "Play";
    this.#play.hidden = controls === "none";
    this.#reset.hidden = !offers(controls, "reset");
    this.#step.hidden = !offers(controls, "step");
    this.#next.hidden = this.#explanation.hidden = !offers(controls, "stage");
    const [home, lines] = docksTransport(controls) ? [this.#panel.transport, [this.#explanation]] : [this.stage, []];
    if (this.#bar.parentNode !== home) home.append(this.#bar, ...lines);
    this.#stats.hidden = !offers(controls, "stats");
    const poster = host.getAttribute("poster") || null;
    if (poster !== this.#poster.getAttribute("src")) setAttribute(this.#poster, "src", poster);
    this.#label(host.getAttribute("alt") ?? (setUp?.description.caption || "A fluid simulation"), pointer !== "none");
    this.#panel.show(controls, this.#expected, setUp);
    if (setUp) this.#brush.style.width = `${(200 * Number(setUp.params.radius)) / setUp.description.extent[0]}%`;
  }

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
    if (!declared || foreseen.aspect) this.#frame.style.setProperty("--box", aspect);
    if (!declared || foreseen.model) this.#expected = undefined;
    this.#frame.style.setProperty("--domain", aspect);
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
    this.showLegend(null);
    this.#setPhase("idle");
    this.refresh();
  }

  /** @param {Legend | null} legend */
  showLegend(legend) {
    const shown = JSON.stringify(legend);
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

  /** @param {Point} [at] where the keyboard's brush is; nothing hides it */
  showBrush(at) {
    const place = at && { left: `${100 * at.x}%`, top: `${100 * at.y}%` };
    Object.assign(this.#brush.style, { display: at ? "block" : "", ...place });
  }
}
