/** @import { Action, Pair, Tool } from "../engine/types.js" */
/** @import { Pen, Sample, SetUp } from "./types.js" */

/** A resting pointer pours as much as this many clicks each second. */
const pourRate = 5;
/** A pointer rests once it has sent nothing for this long, and a stall pours no more than the longest gap. */
const restMs = 40;
const longestGapMs = 500;
/** The time over which the pointer's velocity is smoothed. */
const smoothingMs = 25;
/** The fastest that a pointer counts as, in domain widths per second. */
const topSpeed = 3;
const mostPieces = 200;

/** Turns one pointer's path, in metres, into actions. What it adds depends on length and time, not on the event rate. */
export class Stroke {
  #tool;
  #pen;
  #setUp;
  #apply;
  #last;
  #began;
  /** The time up to which it has poured. */
  #poured;
  /** @type {Pair} in metres per second of the reader's time */
  #velocity = [0, 0];

  /**
   * @param {Tool} tool
   * @param {Pen} pen
   * @param {SetUp} setUp
   * @param {Sample} start
   * @param {(action: Action) => void} apply
   */
  constructor(tool, pen, setUp, start, apply) {
    this.#tool = tool;
    this.#pen = pen;
    this.#setUp = setUp;
    this.#apply = apply;
    this.#last = start;
    this.#began = this.#poured = start.time;
  }

  /** Uses the tool once, as a click does. */
  dab() {
    this.#act(1, {});
  }

  /** @param {Sample[]} samples */
  move(samples) {
    const [from, to] = [this.#last, samples[samples.length - 1]];
    const radius = Number(this.#setUp.params.radius);
    const { path, piece } = evenPieces([from, ...samples], radius / 2);
    if (!piece || this.#tool.once) return;
    // A piece covers its length and two round ends, which together hold as much as one more radius of line.
    const share = piece / (piece + radius) + this.#pour(to.time) / (path.length - 1);
    this.#act(share, { ...this.#follow(from, to), ...(path.length > 2 ? { path } : { to: path[1] }) });
    this.#last = to;
  }

  /** @param {number} time */
  rest(time) {
    if (time - this.#last.time < restMs || !this.#pen.pressed) return;
    const share = this.#pour(time);
    if (share) this.#act(share, {});
  }

  /** @param {number} time */
  #pour(time) {
    const ms = Math.min(Math.max(time - this.#poured, 0), longestGapMs);
    this.#poured = Math.max(time, this.#poured);
    return this.#tool.pours && this.#pen.pressed ? (pourRate * ms) / 1000 : 0;
  }

  /**
   * Gives the brush's velocity in simulated time, so that the fluid keeps up with the pointer at any `dt`.
   * @type {(from: Sample, to: Sample) => { vx: number, vy: number }}
   */
  #follow(from, to) {
    const ms = Math.min(Math.max(to.time - from.time, 1), 100);
    const blend = 1 - Math.exp(-ms / smoothingMs);
    const [x, y] = [to.x - from.x, to.y - from.y].map((way, i) => {
      return this.#velocity[i] + ((way * 1000) / ms - this.#velocity[i]) * blend;
    });
    this.#velocity = [x, y];
    const { description, params } = this.#setUp;
    const speed = Math.hypot(x, y) || 1;
    const pace = 60 * Number(params.dt) || 1;
    const scale = Math.min(Math.min(speed, topSpeed * Math.max(...description.extent)) / pace, 1e5) / speed;
    return { vx: x * scale, vy: y * scale };
  }

  /** @type {(share: number, more: Partial<Action>) => void} */
  #act(share, more) {
    const { name, amount } = this.#tool;
    const { x, y } = this.#last;
    const hue = this.#pen.hue + (this.#poured - this.#began) / 9000;
    const color = this.#pen.color ?? (name === "smoke" ? rainbow(hue) : undefined);
    const radius = Number(this.#setUp.params.radius);
    this.#apply({
      tool: name,
      x,
      y,
      radius,
      ...(amount && { amount: amount * share }),
      ...(color && { color }),
      ...more,
    });
  }
}

/**
 * Cuts a line into pieces of one length, since a path adds the same amount along each piece.
 * @param {Sample[]} points
 * @param {number} longest
 */
function evenPieces(points, longest) {
  const lengths = points.slice(1).map((to, i) => Math.hypot(to.x - points[i].x, to.y - points[i].y));
  const total = lengths.reduce((sum, length) => sum + length);
  const count = Math.min(Math.ceil(total / longest), mostPieces) || 1;
  /** @type {Pair[]} */
  const path = [];
  for (let n = 0, i = 0, behind = 0; n <= count; n++) {
    const distance = (total * n) / count;
    while (i < lengths.length - 1 && behind + lengths[i] < distance) behind += lengths[i++];
    const [from, to, t] = [points[i], points[i + 1], (distance - behind) / lengths[i] || 0];
    path.push([from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t]);
  }
  return { path, piece: total / count };
}

/**
 * A ring of bright colours with no harsh primary in it.
 * @param {number} turns
 */
function rainbow(turns) {
  const channel = (/** @type {number} */ phase) => {
    const level = Math.min(0.62 + 0.5 * Math.cos(2 * Math.PI * (turns + phase)), 1);
    return Math.round(255 * level)
      .toString(16)
      .padStart(2, "0");
  };
  return `#${channel(0)}${channel(-1 / 3)}${channel(1 / 3)}`;
}
