import { hues } from "../generated/catalog.js";

/** @import { Action, Pair, Tool } from "../engine/types.js" */
/** @import { Pen, Sample, SetUp } from "./types.js" */

/** A pointer that dwells pours as much as this many clicks each second. */
const pourRate = 5;
/** A pointer dwells once it has sent nothing for this long, and a stall pours no more than the longest gap. */
const dwellMs = 40;
const longestGapMs = 500;
/** The time over which the pointer's velocity is smoothed. */
const smoothingMs = 25;
/** The fastest that a pointer counts as, in domain widths per second. */
const topSpeed = 3;
const mostPoints = 500;
/** The time in which a stroke goes once round the colours. */
const hueTurnMs = 9000;
const colorTurnMs = 500;
/** Each stroke's hue lies far from the last few. */
const goldenTurn = 0.382;

/** Turns one pointer's path, in metres, into actions. What it adds depends on length and time, not on the event rate. */
export class Stroke {
  #tool;
  #pen;
  #setUp;
  #apply;
  #last;
  /** @type {Pair} where it began, or where a tool that builds has got to */
  #built;
  #began;
  /** The time up to which it has poured. */
  #latest;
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
    this.#built = this.#snap(start);
    this.#began = this.#latest = start.time;
  }

  get pressed() {
    return this.#pen.pressed;
  }

  /** Uses the tool once, as a click does. */
  dab() {
    this.#act(1);
  }

  /** @param {Sample[]} samples */
  move(samples) {
    if (this.#tool.builds) return this.#build(samples);
    if (this.#tool.periodic) {
      this.#last = samples[samples.length - 1];
      return;
    }
    const [from, to] = [this.#last, samples[samples.length - 1]];
    const radius = Number(this.#setUp.params.radius);
    const path = [from, ...samples].slice(-mostPoints).map(({ x, y }) => /** @type {Pair} */ ([x, y]));
    const length = lengthsOf(path).reduce((sum, piece) => sum + piece);
    if (!length || this.#tool.once) return;
    // A line's two round ends hold as much as one more radius of it. Leaving that much out at its start
    // makes it meet the last line with no bead, and makes the total the same however the stroke is cut up.
    const line = this.#tool.amount ? withoutStart(path, radius) : path;
    const share = (length + this.#pour(to.time) * radius) / Math.max(length, radius);
    this.#act(share, line, this.#tool.stirs ? this.#follow(from, to) : undefined);
    this.#last = to;
  }

  /**
   * Walls and ground are kept as the actions that made them. So such a stroke is cut into few pieces, with short
   * numbers and one amount, which the engine joins into one action.
   * @param {Sample[]} samples
   */
  #build(samples) {
    const { description, params } = this.#setUp;
    const spacing = Math.max(Number(params.radius), 2 * description.cellSize);
    for (const sample of samples) {
      if (Math.hypot(sample.x - this.#built[0], sample.y - this.#built[1]) >= spacing) this.#extend(sample);
      this.#last = sample;
      this.#latest = Math.max(sample.time, this.#latest);
    }
  }

  /** @param {Sample} sample */
  #extend(sample) {
    const [[x, y], to] = [this.#built, this.#snap(sample)];
    if (x !== to[0] || y !== to[1])
      this.#apply({ tool: this.#tool.name, x, y, to, radius: this.#radius(), joined: true });
    this.#built = to;
  }

  /** @type {(sample: Sample) => Pair} */
  #snap({ x, y }) {
    const digits = Math.min(Math.max(Math.ceil(-Math.log10(this.#setUp.description.cellSize / 2)), 0), 20);
    return [Number(x.toFixed(digits)), Number(y.toFixed(digits))];
  }

  #radius() {
    const radius = Number(this.#setUp.params.radius);
    return this.#tool.builds ? Number(radius.toPrecision(3)) : radius;
  }

  release() {
    if (this.#tool.builds) this.#extend(this.#last);
    if (!this.#tool.periodic || !this.#pen.pressed) return;
    // A source of waves is a point, or the line from where the pointer was pressed to where it is let go.
    const [from, to] = [this.#built, this.#snap(this.#last)];
    this.#act(1, Math.hypot(to[0] - from[0], to[1] - from[1]) > this.#radius() ? [from, to] : [from]);
  }

  /** @param {number} time */
  dwell(time) {
    if (time - this.#last.time < dwellMs || !this.#pen.pressed) return;
    if (this.#tool.builds) this.#extend(this.#last);
    const share = this.#pour(time);
    if (share) this.#act(share);
  }

  /** @param {number} time */
  #pour(time) {
    const ms = Math.min(Math.max(time - this.#latest, 0), longestGapMs);
    this.#latest = Math.max(time, this.#latest);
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

  /** Each stroke takes the next of the pen's colours. One that only hovers has no end, so it moves on by itself. */
  #color() {
    const { colors, count, pressed } = this.#pen;
    return colors[(count + (pressed ? 0 : Math.floor((this.#latest - this.#began) / colorTurnMs))) % colors.length];
  }

  #hue() {
    const turns = goldenTurn * this.#pen.count + (this.#latest - this.#began) / hueTurnMs;
    return hues[Math.floor(turns * hues.length) % hues.length];
  }

  /**
   * @param {number} share of the tool's amount
   * @param {Pair[]} [line]
   * @param {{ vx: number, vy: number }} [velocity]
   */
  #act(share, line = [this.#tool.builds ? this.#built : [this.#last.x, this.#last.y]], velocity = undefined) {
    const { name, amount, builds } = this.#tool;
    const [[x, y], to] = line;
    // A gas is seen only by its dye. Water looks best in its own colour, until one is asked for.
    const { dyed, floats } = this.#setUp.description.traits;
    const own = this.#tool.colors && dyed && !floats ? this.#hue() : undefined;
    const color = builds ? undefined : (this.#color() ?? own);
    this.#apply({
      ...{ tool: name, x, y, radius: this.#radius(), ...velocity },
      ...(line.length > 2 ? { path: line } : to && { to }),
      ...(amount && !builds && { amount: amount * share }),
      ...(amount && builds && share !== 1 && { amount: Number((amount * share).toPrecision(2)) }),
      ...(color && { color }),
    });
  }
}

/** @param {Pair[]} path */
const lengthsOf = (path) => path.slice(1).map(([x, y], i) => Math.hypot(x - path[i][0], y - path[i][1]));

/**
 * @param {Pair[]} path
 * @param {number} distance how much to leave out; of a shorter path only the end is left
 * @returns {Pair[]}
 */
function withoutStart(path, distance) {
  let left = distance;
  for (const [i, length] of lengthsOf(path).entries()) {
    if (left < length) {
      const [[x, y], [toX, toY]] = path.slice(i);
      return [[x + ((toX - x) * left) / length, y + ((toY - y) * left) / length], ...path.slice(i + 1)];
    }
    left -= length;
  }
  return path.slice(-1);
}
