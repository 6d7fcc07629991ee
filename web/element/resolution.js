/** What a step and a painting may take together, in ms, so that 60 fit in a second. */
const budgetMs = 15.5;
/** Each width on the ladder is this share of the one above. */
const rung = 0.86;
/** The widest moving picture, and the widest for which steps go unpainted. */
const widest = 2560;
const sharpEnough = 1600;
/** A tilted picture is dear and has no edge along its pixels, so it keeps every frame down to this share of the box. */
const tiltedShare = 2 / 3;
/** A verdict is the median of this many frames, or of those that took this long. */
const trial = { frames: 12, ms: 250 };
/** A better level is tried when it is expected to leave this much of its time unused. */
const headroom = 0.9;
/** One that proved too slow is tried again once frames cost this share of what they did, or after so many verdicts. */
const retry = { cheaper: 0.8, verdicts: 300 };

/** @typedef {{ width: number, stepsPerPicture: number }} Level */

/**
 * Follows a cost through noise. It drops at once from a first, cold sample or from a stall.
 * @type {(smoothed: number, ms: number) => number}
 */
export const smooth = (smoothed, ms) => (!smoothed || ms < smoothed / 3 ? ms : smoothed + (ms - smoothed) / 10);

/** @type {(from: number, to: number) => number[]} */
const widthsDown = (from, to) => (from * rung > to ? [from, ...widthsDown(from * rung, to)] : [from, to]);

/**
 * What is given up, in order: a dense screen's extra pixels, every second picture, and pixels down to half the box.
 * @param {number} deviceWidth
 * @param {number} cssWidth
 * @param {boolean} tilted
 * @returns {Level[]}
 */
function ladder(deviceWidth, cssWidth, tilted) {
  const least = Math.min(Math.ceil(cssWidth / 2), deviceWidth);
  const top = Math.max(Math.min(deviceWidth, widest), least);
  const sharp = Math.max(Math.min(top, cssWidth * (tilted ? tiltedShare : 1), sharpEnough), least);
  return [widthsDown(top, sharp), widthsDown(sharp, least)].flatMap((widths, i) =>
    [...new Set(widths.map(Math.round))].map((width) => ({ width, stepsPerPicture: i + 1 })),
  );
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Chooses how many pixels to paint, and how often, from what stepping and painting cost. */
export class Resolution {
  /** @type {Level} */
  level = { width: sharpEnough, stepsPerPicture: 1 };
  #levels = [this.level];
  #box = "";
  /** @type {[number, number][]} */
  #costs = [];
  /** @type {number | undefined} the cost of the frame from which the last verdict went up */
  #roseFrom;
  #barred = { above: Infinity, verdicts: 0 };

  /**
   * @param {number} deviceWidth of the picture's box
   * @param {number} cssWidth
   * @returns {number} the width of a moving picture
   */
  width(deviceWidth, cssWidth, tilted = false) {
    const box = `${deviceWidth} ${cssWidth} ${tilted}`;
    if (this.#box !== box) {
      // A box that was painted in full is painted in full at its new size, until that proves too slow.
      const { width, stepsPerPicture } = this.level;
      const most = this.level === this.#levels[0] ? Math.max(width, sharpEnough) : width;
      this.#box = box;
      this.#levels = ladder(deviceWidth, cssWidth, tilted);
      const like = this.#levels.find((level) => level.stepsPerPicture === stepsPerPicture && level.width <= most);
      this.level = like ?? this.#levels[this.#levels.length - 1];
      this.reconsider();
    }
    return this.level.width;
  }

  /** Another scene costs another amount. The level is kept meanwhile, so that a reset does not blur the picture. */
  reconsider() {
    this.#costs = [];
    this.#roseFrom = undefined;
    this.#barred.verdicts = 0;
  }

  /**
   * Takes note of one frame.
   * @type {(stepMs: number, paintMs: number) => void}
   */
  record(stepMs, paintMs) {
    const count = this.#costs.push([stepMs, paintMs]);
    if (count < 5 || (count < trial.frames && count * (stepMs + paintMs) < trial.ms)) return;
    const costs = this.#costs.splice(0);
    this.#judge(median(costs.map(([step]) => step)), median(costs.map(([, paint]) => paint)));
  }

  /** @type {(stepMs: number, paintMs: number) => void} */
  #judge(stepMs, paintMs) {
    /** @param {Level} level the share of its time that painting would take */
    const load = ({ width, stepsPerPicture: steps }) => {
      // When the physics alone fills the frame, a blurred picture would gain little.
      const room = Math.max(steps * (budgetMs - stepMs), steps > 1 ? stepMs : 1);
      return (paintMs * (width / this.level.width) ** 2) / room;
    };
    const index = this.#levels.indexOf(this.level);
    const roseFrom = this.#roseFrom;
    this.#roseFrom = undefined;
    if (load(this.level) > 1) {
      // Not all of the cost goes with the pixels, so a fall is checked every second level.
      const lower = this.#levels.slice(index + 1, index + 3);
      this.level = lower.find((level) => load(level) <= 1) ?? lower.at(-1) ?? this.level;
      if (roseFrom) this.#barred = { above: roseFrom * retry.cheaper, verdicts: retry.verdicts };
    } else if (this.#barred.verdicts-- <= 0 || stepMs + paintMs < this.#barred.above) {
      const better = this.#levels.slice(0, index).find((level) => load(level) < headroom);
      if (better) [this.level, this.#roseFrom] = [better, stepMs + paintMs];
    }
  }
}
