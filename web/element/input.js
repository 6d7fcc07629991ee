import { puffWhenIdle } from "./backdrop.js";
import { listenToKeys } from "./keys.js";
import { listenToGestures } from "./navigation.js";
import { inside, listenToPointers } from "./pointers.js";

/** @import { Figure } from "./figure.js" */
/** @import { Pen, Sample } from "./types.js" */

let strokes = 0;

/** Takes a figure's strokes, from pointers and keys, to every figure of its group. */
export class Input {
  #figure;
  #listening = new AbortController();
  /** @type {Map<number | string, { id: string, pen: Pen, group: Figure[] }>} the strokes that began here */
  #strokes = new Map();
  /** How many pressed strokes act here, wherever they began. */
  #presses = 0;

  /** @param {Figure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  get pressed() {
    return this.#presses > 0;
  }

  /** Listens as the attributes now say, or not at all out of the document. */
  listen() {
    this.letGo();
    this.#listening.abort();
    this.#listening = new AbortController();
    if (!this.#figure.host.isConnected) return;
    const [figure, { signal }] = [this.#figure, this.#listening];
    listenToKeys(figure, signal);
    listenToGestures(figure, signal);
    if (figure.options.pointer !== "none") listenToPointers(figure, this.#target(), signal);
    if (figure.options.idle === "puff") puffWhenIdle(figure, signal);
  }

  /** The element that `pointer-target` names: the nearest around the figure, or else the first. */
  #target() {
    const { host, options } = this.#figure;
    const selector = options["pointer-target"];
    if (!selector) return null;
    return host.closest(selector) ?? /** @type {Document} */ (host.getRootNode()).querySelector(selector);
  }

  /** @returns {import("./types.js").Problems} */
  problems() {
    const selector = this.#figure.options["pointer-target"];
    const message = `pointer-target: expected a selector that matches an element, got "${selector}"`;
    return selector && this.#figure.host.isConnected && !this.#target() ? { "pointer-target": message } : {};
  }

  /** @param {number | string} pointer */
  has(pointer) {
    return this.#strokes.has(pointer);
  }

  /**
   * @param {number | string} pointer
   * @param {Sample} sample
   * @param {boolean} pressed false for a pointer that only hovers
   */
  begin(pointer, sample, pressed) {
    const { live, loading, view, setUp } = this.#figure;
    this.end(pointer);
    if (!live || loading) return;
    const stroke = { pen: this.#pen(pressed), id: `${strokes}`, group: this.#figure.group.live };
    this.#strokes.set(pointer, stroke);
    for (const figure of stroke.group) {
      figure.input.#presses += Number(pressed);
      figure.emit("strokestart");
      this.#send(figure, "press", stroke.id, this.#for(figure, sample), figure.input.#own(stroke.pen)).then(
        (grabbed) => {
          if (grabbed && figure === this.#figure && this.has(pointer))
            view.showGrip(grabbed === "body" && Boolean(setUp?.description.traits.threeD));
        },
      );
    }
  }

  /** @type {(pointer: number | string, samples: Sample[]) => void} */
  move(pointer, samples) {
    const stroke = this.#strokes.get(pointer);
    for (const figure of stroke?.group ?? [])
      this.#send(
        figure,
        "drag",
        stroke?.id,
        samples.map((sample) => this.#for(figure, sample)),
      );
  }

  /**
   * Follows a pointer that is not pressed, for as long as it is over the domain.
   * @type {(pointer: number | string, samples: Sample[]) => void}
   */
  hover(pointer, samples) {
    const last = samples[samples.length - 1];
    // Whoever pauses a backdrop wants it to keep still.
    if (this.#figure.backdrop && !this.#figure.playing) return this.end(pointer);
    if (this.has(pointer)) this.move(pointer, samples);
    else if (inside(last)) this.begin(pointer, last, false);
    if (!inside(last)) this.end(pointer);
  }

  /**
   * A place in this figure's picture means nothing in another's.
   * @type {(figure: Figure, sample: Sample) => Sample}
   */
  #for(figure, sample) {
    return figure === this.#figure ? sample : { ...sample, at: undefined };
  }

  /** @param {number | string} pointer */
  end(pointer) {
    const stroke = this.#strokes.get(pointer);
    if (!stroke) return;
    this.#strokes.delete(pointer);
    this.#figure.view.setCursor("");
    for (const figure of stroke.group) {
      figure.input.#presses -= Number(stroke.pen.pressed);
      this.#send(figure, "release", stroke.id);
      figure.emit("strokeend");
    }
  }

  /** Ends every stroke, and gives fingers back to the page. */
  letGo() {
    for (const pointer of this.#strokes.keys()) this.end(pointer);
    this.#figure.view.engaged = false;
  }

  /** Ends the strokes of pointers that only hover. Their next move begins another, with the colours of that time. */
  endHovering() {
    for (const [pointer, { pen }] of this.#strokes) if (!pen.pressed) this.end(pointer);
  }

  /** Lets a drop fall at a random place. */
  async drop() {
    if (!this.#figure.live || this.#figure.loading) await this.#figure.life.call("stats");
    const place = () => 0.1 + 0.8 * Math.random();
    const [sample, pen] = [{ x: place(), y: place(), time: 0 }, this.#pen(true)];
    const drops = this.#figure.group.live.map((figure) => {
      figure.emit("strokestart");
      const done = this.#send(figure, "drop", sample, figure.input.#own(pen));
      figure.emit("strokeend");
      return done;
    });
    await Promise.all(drops);
  }

  /** @type {(pressed: boolean) => Pen} */
  #pen(pressed) {
    return { tool: this.#figure.setUp?.description.tool ?? "", colors: [], count: strokes++, pressed };
  }

  /** @type {(pen: Pen) => Pen} */
  #own(pen) {
    return { ...pen, colors: this.#figure.colors().ink };
  }

  /** @type {(figure: Figure, name: string, ...args: unknown[]) => Promise<unknown>} */
  async #send(figure, name, ...args) {
    return figure.live && figure.life.call(name, ...args).catch(figure.complain);
  }
}
