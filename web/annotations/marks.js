// Keeps HTML at places in a scene, as the picture is resized or its camera moves.
import { lazySheet, make } from "../element/dom.js";

/** @import { Sim } from "./instruments.js" */
/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Mark
 * @property {HTMLElement} element
 * @property {number} x in metres
 * @property {number} y
 * @property {number[]} [to] a line leads to this place
 * @property {boolean} [exact] it is never nudged in from the picture's edge, nor out from under a control
 */

const sheet = lazySheet(`
.marks, .marks > * { position: absolute; top: 0; left: 0; }
.marks { width: 100%; height: 100%; overflow: clip; pointer-events: none; }
/* A fade keeps a mark from flickering behind a wave. */
.marks > * { transition: opacity .25s, visibility .25s; }
.marks > .away { opacity: 0; visibility: hidden; }
.marks .label {
  width: max-content; max-width: min(18em, 60%); padding: 2px 8px; border-radius: 11px; color: #fff; background: #12161dd0;
  font-size: 12px; font-weight: 500; line-height: 17px; text-align: center; white-space: pre-line; overflow-wrap: anywhere;
}
.marks .child { width: max-content; max-width: 90%; }
.marks ::slotted(*) { pointer-events: auto; }
.marks .leader { height: 1.5px; transform-origin: 0 50%; background: #fff; box-shadow: 0 0 0 1px #12161d70; }
.marks .leader::after {
  content: ""; position: absolute; top: -2.25px; right: -3px; width: 6px; height: 6px; border-radius: 50%;
  background: inherit; box-shadow: inherit;
}
.marks .pin {
  width: 18px; border-radius: 50%; color: #0b0d12; background: #fff; box-shadow: 0 0 0 2px #12161dd0;
  font-size: 11px; font-weight: 700; line-height: 18px; text-align: center;
}
@container (width < 480px) { .marks .label { padding: 1px 6px; font-size: 10px; line-height: 14px; } }`);

/** @type {(value: number, half: number, room: number) => number} */
const within = (value, half, room) => Math.max(Math.min(value, room - half - 2), half + 2);

/**
 * Moves a mark up or down, toward the middle, until it is clear of what lies over the picture.
 * @type {(centre: Point, across: number, down: number, covers: DOMRect[], middle: number) => Point}
 */
function clearOf({ x, y }, across, down, covers, middle) {
  const over = covers.filter(({ left, right }) => x + across > left && x - across < right);
  const floor = Math.min(...over.filter(({ top }) => top > middle).map(({ top }) => top - down - 2));
  const ceiling = Math.max(...over.filter(({ bottom }) => bottom < middle).map(({ bottom }) => bottom + down + 2));
  return { x, y: Math.max(Math.min(y, floor), ceiling) };
}

export class Marks {
  #sim;
  #box = make("div", { class: "marks" });
  /** @type {(Mark & { leader?: HTMLElement })[]} */
  #marks = [];

  /**
   * @param {Sim} sim
   * @param {HTMLElement} layer lies over the picture
   * @param {AbortSignal} [signal] takes the marks away
   */
  constructor(sim, layer, signal) {
    const root = /** @type {Document | ShadowRoot} */ (layer.getRootNode());
    const styles = sheet(layer.ownerDocument);
    if (!root.adoptedStyleSheets.includes(styles)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
    this.#sim = sim;
    layer.append(this.#box);
    const resizes = new ResizeObserver(this.place);
    resizes.observe(layer);
    sim.addEventListener("frame", this.place, { signal });
    signal?.addEventListener("abort", () => {
      resizes.disconnect();
      this.#box.remove();
    });
  }

  /** @param {Mark[]} marks */
  show(marks) {
    this.#marks = marks.map((mark) => ({ ...mark, leader: mark.to && make("i", { class: "leader", part: "leader" }) }));
    const leaders = this.#marks.flatMap(({ leader }) => leader ?? []);
    this.#box.replaceChildren(...leaders, ...marks.map(({ element }) => element));
    this.place();
  }

  place = () => {
    if (!this.#marks.length) return;
    const { offsetWidth: width, offsetHeight: height } = this.#box;
    const box = this.#box.getBoundingClientRect();
    /** @type {(x: number, y: number) => Point} */
    const toLayer = (x, y) => {
      const client = this.#sim.toClient(x, y);
      return { x: ((client.x - box.x) * width) / box.width, y: ((client.y - box.y) * height) / box.height };
    };
    const scale = width / box.width;
    const covers = [...(this.#box.closest("[part=stage]")?.querySelectorAll("button, [part=legend]") ?? [])]
      .map((cover) => cover.getBoundingClientRect())
      .filter((rect) => rect.width)
      .map((r) => new DOMRect((r.x - box.x) * scale, (r.y - box.y) * scale, r.width * scale, r.height * scale));
    // All is measured before anything moves, so that the page is laid out once.
    const places = this.#marks.map(({ element, x, y, to, exact }) => {
      const [at, across, down] = [toLayer(x, y), element.offsetWidth / 2, element.offsetHeight / 2];
      const framed = at.x >= -1 && at.x <= width + 1 && at.y >= -1 && at.y <= height + 1;
      const seen = framed && !this.#sim.hides(to?.[0] ?? x, to?.[1] ?? y);
      const inside = { x: within(at.x, across, width), y: within(at.y, down, height) };
      const centre = exact ? at : clearOf(inside, across, down, covers, height / 2);
      return { seen, centre, corner: [centre.x - across, centre.y - down], end: to && toLayer(to[0], to[1]) };
    });
    for (const [index, { element, leader }] of this.#marks.entries()) {
      const { seen, centre, corner, end } = places[index];
      element.classList.toggle("away", !seen);
      element.style.translate = corner.map((pixels) => `${Math.round(pixels)}px`).join(" ");
      if (!leader || !end) continue;
      const [dx, dy] = [end.x - centre.x, end.y - centre.y];
      const length = Math.hypot(dx, dy);
      // The line starts at the label's edge, since the label is translucent.
      const hidden = Math.min((centre.x - corner[0]) / Math.abs(dx), (centre.y - corner[1]) / Math.abs(dy));
      leader.classList.toggle("away", !(seen && hidden < 1));
      leader.style.width = `${length * (1 - hidden)}px`;
      leader.style.translate = `${centre.x + dx * hidden}px ${centre.y + dy * hidden}px`;
      leader.style.rotate = `${Math.atan2(dy, dx)}rad`;
    }
  };
}

/**
 * A numbered pin for each gauge, in the colour of its line.
 * @param {import("./instruments.js").Channel[]} channels
 * @returns {Mark[]}
 */
export const pinsOf = (channels) =>
  channels
    .filter(({ axis }) => !axis || axis === "x")
    .map(({ gauge, number, color }) => {
      const element = make("span", { class: "pin", part: "pin", "aria-hidden": "true" }, String(number));
      element.style.background = color;
      return { element, x: gauge.x, y: gauge.y, exact: true };
    });
