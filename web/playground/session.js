import { instrumentsOf, readInstruments, watchMidStep } from "../annotations/instruments.js";
import { nextRun, record } from "../annotations/readings.js";
import { throttle } from "../annotations/throttle.js";
import { Queue } from "../element/queue.js";
import { asOpened, newWork } from "./documents.js";
import { Points } from "./undo.js";

/** @import { BodyState, Description, Params, SceneDocument } from "../engine/types.js" */
/** @import { Instruments } from "../annotations/instruments.js" */
/** @import { Work } from "./documents.js" */
/** @import { Point } from "./undo.js" */
/** @typedef {import("../eddy.js").EddySim} Sim */

/** @typedef {Description & { values: Params, bodies: BodyState[], instruments: Instruments }} Status */

/** Moves of one slider that come closer together than this are one step for Undo. */
const gestureMs = 1000;

/** What is open, and the way back. Every change of scene goes through here, and every control follows it. */
export class Session {
  sim;
  /** @type {Work | undefined} replaced, never changed */
  work;
  /** @type {Status | undefined} */
  status;

  /** @type {(work: Work) => unknown} gets the page ready for a work that is about to be loaded */
  prepare = () => {};

  #past = new Points();
  #future = new Points();
  /** @type {((status: Status, loaded: boolean) => unknown)[]} */
  #watchers = [];
  #queue = new Queue();
  /** True from when the element is given a scene until `work` and `status` describe it. */
  #loading = false;
  /** How many scenes the controls have been built for. */
  #scenes = 0;
  #gesture = { name: "", until: 0 };
  /** @type {((document: SceneDocument) => Promise<unknown>) | undefined} gives the element the scene that it awaits */
  #begin;
  #isMidStep;

  /** @param {Sim} sim */
  constructor(sim) {
    this.sim = sim;
    this.#isMidStep = watchMidStep(sim);
    // Promised a scene, the element opens none of its own, and gets ready while the page finds out which.
    const first = new Promise((give) => {
      this.#begin = (document) => {
        this.#begin = undefined;
        give(document);
        return loaded;
      };
    });
    const loaded = sim.load(first);
    loaded.catch(() => {});
    sim.addEventListener("change", this.refresh);
    sim.addEventListener("strokeend", this.refresh);
    sim.addEventListener("strokestart", async () => this.#loading || this.#note(await this.#here(true)));
    sim.addEventListener("load", () => this.#loading || this.#adopt());
  }

  /**
   * Calls back after each change.
   * @param {(status: Status, loaded: boolean) => unknown} watcher `loaded` is true if the whole scene was replaced
   */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Tells the watchers of a change for which the element has no event. */
  refresh = throttle(() => this.#queue.add(async () => this.work && this.#publish(this.work, false)));

  /**
   * Changes the set-up, in a way that can be undone.
   * @param {() => Promise<unknown>} change
   * @param {string} [gesture] names a slider, whose moves are undone together
   */
  async edit(change, gesture = "") {
    const scenes = this.#scenes;
    await this.#queue.add(async () => {
      // The control belonged to a scene that has gone since.
      if (scenes !== this.#scenes || !this.work) return;
      const goesOn = gesture && gesture === this.#gesture.name && performance.now() < this.#gesture.until;
      const point = goesOn ? undefined : await this.#here(true);
      await change();
      this.#note(point);
      this.#gesture = { name: gesture, until: performance.now() + gestureMs };
      if (!gesture) await this.#publish(this.work, false);
    });
    if (gesture) this.refresh();
  }

  /**
   * Waits for a control's call. The control may have been used while another scene loaded, which then refuses it unheard.
   * @param {Promise<unknown>} call
   */
  async adjust(call) {
    const scenes = this.#scenes;
    try {
      await call;
    } catch (error) {
      await this.#queue.idle;
      if (scenes === this.#scenes) throw error;
    } finally {
      // After a refusal too, so that the control shows the true value again.
      this.refresh();
    }
  }

  /**
   * Adds to a work what is no step for Undo, if that work is still open.
   * @param {string | undefined} id
   * @param {Partial<Work>} changes
   */
  amend(id, changes) {
    if (this.work && this.work.id === id) this.work = { ...this.work, ...changes };
  }

  /** Adds the gauges' present values to the work's readings. */
  async measure() {
    const scenes = this.#scenes;
    if (this.#loading || !this.status?.instruments.channels.length) return;
    const sample = await readInstruments(this.sim, this.status.instruments);
    if (this.work && scenes === this.#scenes && !this.#loading && !this.#isMidStep()) {
      this.work = { ...this.work, readings: record(this.work.readings, sample) };
    }
  }

  get loading() {
    return this.#loading;
  }

  get canUndo() {
    return Boolean(this.#past.last);
  }

  get canRedo() {
    return Boolean(this.#future.last);
  }

  /**
   * Opens a work as it was left, from time 0. If that is refused, it rejects and the running scene is kept.
   * @param {Work} work
   */
  open = (work) => this.#replace((present) => (present?.id === work.id ? present : work));

  reset = () => this.#replace((work) => work && asOpened(work));
  restart = () => this.#replace((work) => work);

  /**
   * Gives the open work another scene, as when its file is read in another way. Reset still leads to its origin.
   * @param {(work: Work) => { scene: SceneDocument, settings?: unknown }} revision
   * @param {string} [id] nothing happens if another work than this is open by then
   */
  revise(revision, id = this.work?.id) {
    return this.#replace((work) => {
      if (!work || work.id !== id) return undefined;
      const { scene, settings = work.file?.settings } = revision(work);
      return { ...work, built: scene, file: work.file && { ...work.file, settings } };
    });
  }

  undo = () => this.#queue.add(() => this.#travel(this.#past, this.#future));
  redo = () => this.#queue.add(() => this.#travel(this.#future, this.#past));

  /** @param {(present: Work | undefined) => Work | undefined} choose */
  #replace(choose) {
    return this.#queue.add(async () => {
      const point = await this.#leave(false);
      const work = choose(this.work);
      if (!work) return;
      await this.#load(work, work.built ?? work.origin, async () => {
        this.#note(point);
        await this.#publish({ ...work, readings: nextRun(work.readings) }, true);
      });
    });
  }

  /**
   * @param {Points} from
   * @param {Points} to
   */
  async #travel(from, to) {
    const point = from.last;
    if (!point) return;
    const here = await this.#leave(point.keepsSettings);
    const before = this.work?.id === point.work.id ? this.status : undefined;
    await this.#load(point.work, { state: point.state }, async () => {
      from.pop();
      if (here) to.push(here);
      this.#gesture.name = "";
      if (point.keepsSettings && before) await this.#restoreSettings(before);
      await this.#publish(point.work, true);
    });
  }

  /** @param {Status} status */
  #restoreSettings({ values, caption, view, palette, overlay, tool, camera, range, section, walls }) {
    const look = { caption, view, palette, overlay, tool, camera, range, section, walls };
    return Promise.all([this.sim.set(values), this.sim.show(look)]);
  }

  /** Makes a work of a scene that a script gave to the element. */
  #adopt() {
    this.#loading = true;
    return this.#queue.add(async () => this.#publish(newWork("Scene", "", await this.sim.toScene()), true));
  }

  /**
   * @param {Work} work
   * @param {SceneDocument} document
   * @param {() => Promise<void>} settle takes up the scene once the element shows it
   */
  async #load(work, document, settle) {
    this.#loading = true;
    try {
      await this.prepare(work);
      await (this.#begin?.(document) ?? this.sim.load(document));
      await settle();
    } catch (error) {
      // The page goes back to the scene that still runs.
      this.refresh();
      throw error;
    } finally {
      this.#loading = false;
    }
  }

  /**
   * Brings the open work up to date before another takes its place, so that its last change is stored too.
   * @param {boolean} keepsSettings
   */
  async #leave(keepsSettings) {
    // After a fault there is nothing to ask, and another scene must still open.
    if (this.work) await this.#publish(this.work, false).catch(() => {});
    return this.#here(keepsSettings);
  }

  /**
   * @param {boolean} keepsSettings
   * @returns {Promise<Point | undefined>}
   */
  async #here(keepsSettings) {
    const { work } = this;
    const state = work && (await this.sim.save().catch(() => undefined));
    return work && state && { state, work, keepsSettings };
  }

  /** @param {Point} [point] */
  #note(point) {
    if (!point) return;
    this.#past.push(point);
    this.#future.clear();
    this.#gesture.name = "";
  }

  /**
   * @param {Work} work
   * @param {boolean} loaded
   */
  async #publish(work, loaded) {
    const { sim } = this;
    const [description, values, bodies, built] = await Promise.all([
      sim.describe(),
      sim.params,
      sim.bodies(),
      sim.toScene(),
    ]);
    // Readings may have come in meanwhile.
    const newest = loaded ? work : (this.work ?? work);
    this.work = { ...newest, built, untouched: newest.untouched ?? built };
    this.status = { ...description, values, bodies, instruments: instrumentsOf(description, values, built) };
    if (loaded) this.#scenes++;
    if (loaded) this.#loading = false;
    for (const watcher of this.#watchers) watcher(this.status, loaded);
  }
}
