import { Clock } from "./clock.js";

/** @import { Figure } from "./figure.js" */

/** A figure that joins at most this many steps behind catches up while the others wait. */
const catchUpSteps = 120;
const mostLevelingSteps = 5000;

/** @type {Map<string, Group>} */
const named = new Map();

/** The figures that share strokes, pause, reset and time. One with no `sync` is a group by itself. */
export class Group {
  /** @type {Set<Figure>} */
  figures = new Set();
  clock = new Clock(this.figures);
  #name = "";

  /**
   * @param {Figure} figure
   * @param {string} name "" for a group of its own
   */
  static join(figure, name) {
    const group = named.get(name) ?? new Group();
    group.#name = name;
    group.figures.add(figure);
    if (name) named.set(name, group);
    return group;
  }

  /** @param {Figure} figure */
  leave(figure) {
    this.figures.delete(figure);
    if (this.figures.size) this.clock.wake();
    else named.delete(this.#name);
  }

  get live() {
    return [...this.figures].filter((figure) => figure.live);
  }

  get resting() {
    return this.live.every(({ pace }) => pace.resting);
  }

  /**
   * Brings a figure that has joined into step with the others.
   * @param {Figure} newcomer
   */
  welcome(newcomer) {
    const all = [...this.figures];
    if (all.some((figure) => !figure.playing)) this.pause(true);
    if (all.length > 1 && all.some((figure) => figure.life.connection)) this.start();
    const gaps = this.live.map((figure) => Math.abs(figure.pace.elapsed - newcomer.pace.elapsed));
    if (newcomer.live && Math.max(...gaps) > catchUpSteps * (newcomer.dt || 1 / 60)) this.restart();
  }

  start() {
    for (const figure of this.figures) figure.life.start();
  }

  /** @param {boolean} paused */
  pause(paused) {
    for (const { host } of this.figures) host.toggleAttribute("paused", paused);
  }

  /** Those that have run start over, to share the time of one that is new. They keep their settings. */
  restart() {
    for (const figure of this.live) if (figure.ran && !figure.loading) figure.life.reset("restart").catch(() => {});
  }

  /**
   * Pauses, and makes one call of every figure: a step or a stage.
   * @param {string} name
   * @param {Figure} asker the one whose answer is given
   */
  async advance(name, asker) {
    this.pause(true);
    const others = [...this.figures].filter((figure) => figure !== asker);
    const calls = [asker.life.call(name), ...others.map((figure) => figure.life.call(name).catch(() => {}))];
    for (const figure of this.figures) figure.ran = true;
    return (await Promise.all(calls))[0];
  }

  /**
   * The colour scale that covers those of all that show the same quantity, unless a `range` says otherwise.
   * @param {Figure} asker
   * @returns {import("../engine/types.js").Pair | undefined}
   */
  sharedRange({ scale }) {
    const scales = [...this.figures].flatMap((figure) =>
      scale && figure.scale?.of === scale.of ? [figure.scale] : [],
    );
    if (scales.length < 2) return undefined;
    const range = [Math.min(...scales.map(({ min }) => min)), Math.max(...scales.map(({ max }) => max))];
    return Math.fround(range[0]) < Math.fround(range[1]) ? [range[0], range[1]] : undefined;
  }

  /** Steps those that are behind up to the time of the foremost, for a reader who sees them only still. */
  level() {
    if ([...this.figures].some((figure) => figure.loading)) return;
    const until = Math.max(...this.live.map(({ pace }) => pace.elapsed));
    for (const { life, pace, dt } of this.live) {
      const steps = Math.round((until - pace.elapsed) / dt);
      if (steps > 0 && steps <= mostLevelingSteps) life.call("step", steps).catch(() => {});
    }
  }

  /** @param {Figure} asker the one whose failure is reported */
  async reset(asker) {
    const others = [...this.figures].filter((figure) => figure !== asker);
    await Promise.all([asker.life.reset(), ...others.map((figure) => figure.life.reset().catch(() => {}))]);
  }
}
