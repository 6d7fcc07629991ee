/** @import { Figure } from "./figure.js" */

const stepMs = 1000 / 60;
/** A frame catches up by extra steps only while they fit in this time. Past it the scene slows down. */
const catchUpMs = 10;
const mostSteps = 4;
/** Figures that rest have their time counted in this many steps at once. */
const idleSteps = 30;

/** @param {Figure[]} figures */
const stepCost = (figures) => Math.max(...figures.map(({ pace }) => pace.stepMs));

/**
 * A slow device paints every second step, unless two would keep a stroke waiting.
 * @param {Figure[]} figures
 */
const leastSteps = (figures) =>
  stepCost(figures) > stepMs
    ? 1
    : Math.max(...figures.map(({ pace, visible }) => (visible ? pace.stepsPerPicture : 1)));

/**
 * Each figure's part of some steps. The group goes as far as its slowest figure can, and one that is ahead waits.
 * @type {(figures: Figure[], steps: number) => [Figure, number][]}
 */
function shareOut(figures, steps) {
  const moving = figures.filter(({ dt }) => dt > 0);
  const until = Math.min(...moving.map(({ pace, dt }) => pace.elapsed + steps * dt));
  return figures.map((figure) => {
    const own = figure.dt > 0 ? Math.round((until - figure.pace.elapsed) / figure.dt) : steps;
    return [figure, Math.min(Math.max(own, 0), steps)];
  });
}

/** Runs one figure, or the figures of one `sync` group in step, at 60 steps a second on any screen. */
export class Clock {
  #figures;
  #request = 0;
  #window = window;
  #busy = false;
  /** Whether the screen asked for a frame while the last was still being made. */
  #missed = false;
  /** When time was last counted, or 0 if it stands still; and the steps that are owed since. */
  #counted = 0;
  #due = 0;
  /** A figure on the page's own thread leaves it alone until this time. */
  #yieldUntil = 0;
  #idling = 0;

  /** @param {Set<Figure>} figures */
  constructor(figures) {
    this.#figures = figures;
  }

  /** Looks for work at the next frame. With none, the clock sleeps until it is woken again. */
  wake() {
    // A figure that was moved to another window goes by that one's frames.
    const [first] = this.#figures;
    const view = first?.host.ownerDocument.defaultView ?? window;
    if (this.#request && view === this.#window) return;
    this.#window.cancelAnimationFrame(this.#request);
    if (view !== this.#window) this.#counted = 0;
    this.#window = view;
    this.#request = view.requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    this.#request = 0;
    const figures = this.#live;
    const running = this.#timePasses && figures.some(({ pace }) => !pace.resting);
    if (!running) this.#idle();
    this.#due = running ? Math.min(this.#due + (this.#counted ? now - this.#counted : stepMs) / stepMs, mostSteps) : 0;
    this.#counted = running ? now : 0;
    if (!running && !figures.some((figure) => figure.needsPaint)) return;
    this.wake();
    this.#missed = this.#busy;
    // A running scene is painted with its steps, however fast the screen is.
    if (!this.#busy && performance.now() >= this.#yieldUntil && (!running || this.#due >= leastSteps(figures) - 0.5))
      this.#advance(figures);
  }

  get #live() {
    return [...this.#figures].filter((figure) => figure.live);
  }

  get #timePasses() {
    const figures = this.#live;
    const seen = !this.#window.document.hidden && figures.some((figure) => figure.visible);
    // A group waits for a figure that is loading, so that they start together.
    const waits = this.#figures.size > 1 && [...this.#figures].some((figure) => figure.loading);
    return seen && !waits && figures.every((figure) => figure.playing);
  }

  /** Nobody reads the time of a decoration, so that is left to stand still. */
  get #countsRest() {
    const figures = this.#live;
    return (
      this.#timePasses && figures.every(({ pace }) => pace.resting) && figures.some(({ decorative }) => !decorative)
    );
  }

  /** Keeps the time of figures that rest, by a timer, so that the browser has no frames to make. */
  #idle() {
    if (this.#idling || !this.#countsRest) return;
    this.#idling = window.setTimeout(() => {
      this.#idling = 0;
      if (!this.#countsRest) return;
      for (const [figure, steps] of shareOut(this.#live, idleSteps)) figure.idle(steps);
      this.#idle();
    }, idleSteps * stepMs);
  }

  /** @param {Figure[]} figures */
  async #advance(figures) {
    const start = performance.now();
    this.#busy = true;
    await Promise.all(shareOut(figures, this.#takeSteps(figures)).map(([figure, steps]) => figure.frame(steps, start)));
    this.#busy = false;
    const end = performance.now();
    if (figures.some((figure) => figure.onPage)) {
      this.#yieldUntil = end - start > 2 * stepMs ? end + (end - start) : 0;
    } else if (
      this.#missed &&
      this.#due >= leastSteps(figures) - 0.5 &&
      figures.every((figure) => figure.live && figure.playing)
    ) {
      // Waiting for the screen's next frame would halve the rate of a scene that is only a little too slow.
      this.#missed = false;
      this.#advance(figures);
    }
  }

  /** @param {Figure[]} figures */
  #takeSteps(figures) {
    // One step answers anything from a half to two, so that a 60 Hz screen's jitter never skips or doubles one.
    if (this.#due < 0.5) return 0;
    const affordable = Math.floor(catchUpMs / stepCost(figures));
    const steps = Math.max(Math.min(Math.floor(this.#due), affordable), leastSteps(figures));
    this.#due = Math.min(this.#due - steps, 1);
    return steps;
  }
}
