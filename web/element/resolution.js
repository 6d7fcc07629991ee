/** What a step and a painting may take together, in ms, so that 60 fit in a second. */
const budgetMs = 14;
/** Each rung of the ladder of widths is this share of the one above. */
const rung = 0.86;
const widest = 1600;
const narrowest = 320;
const firstWidth = 900;
/** A verdict is the median of this many frames, or of those that took this long. */
const trial = { frames: 20, ms: 400 };

/**
 * Follows a cost through noise. It drops at once from a first, cold sample or from a stall.
 * @type {(smoothed: number, ms: number) => number}
 */
export const smooth = (smoothed, ms) => (!smoothed || ms < smoothed / 3 ? ms : smoothed + (ms - smoothed) / 10);

/** Chooses how many pixels to paint from what painting costs. */
export class Resolution {
  #limit = firstWidth;
  /** @type {number[]} */
  #costs = [];
  /** Good verdicts in a row, and how many earn a wider picture. Each retreat from one asks for more, so it settles. */
  #calm = 0;
  #patience = 1;
  #rose = false;

  /**
   * @param {number} wanted the width of the picture's box in device pixels
   * @param {boolean} still
   */
  width(wanted, still) {
    return Math.round(Math.min(wanted, still ? widest : this.#limit));
  }

  /** Another scene costs another amount. The width is kept meanwhile, so that a reset does not blur the picture. */
  reconsider() {
    this.#costs = [];
    this.#patience = 1;
    this.#rose = false;
  }

  /**
   * Takes note of one frame.
   * @param {number} width
   * @param {number} stepMs
   * @param {number} paintMs
   */
  record(width, stepMs, paintMs) {
    const count = this.#costs.push(paintMs);
    if (count < 5 || (count < trial.frames && count * (stepMs + paintMs) < trial.ms)) return;
    const cost = this.#costs.splice(0).sort((a, b) => a - b)[count >> 1];
    // When the physics alone fills the frame, a blurred picture would gain little.
    const room = Math.max(budgetMs - stepMs, stepMs / 2) / cost;
    if (room < 1) this.#narrow(width * Math.min(Math.max(Math.sqrt(room), 0.6), rung));
    else if (room * rung ** 2 < 1.15 || width < Math.floor(this.#limit)) this.#calm = 0;
    else if (++this.#calm >= this.#patience) this.#widen();
  }

  /** @param {number} width */
  #narrow(width) {
    this.#limit = Math.max(width, narrowest);
    this.#patience = Math.min(Math.max(this.#patience * (this.#rose ? 4 : 1), 6), 400);
    this.#rose = false;
    this.#calm = 0;
  }

  #widen() {
    this.#limit = Math.min(this.#limit / rung, widest);
    this.#rose = true;
  }
}
