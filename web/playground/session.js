import { paced } from "./pace.js";
import { Points } from "./undo.js";

/** @import { BodyState, Description, Params, SceneDocument } from "../engine/types.js" */
/** @typedef {import("../eddy.js").EddySim} Sim */

/**
 * One thing that was opened: a built-in scene, a link or a file.
 * @typedef {object} Work
 * @property {string} id
 * @property {string} title
 * @property {string} address the query or fragment that opens it afresh, or "" for a file
 * @property {SceneDocument} origin what Reset goes back to
 * @property {SceneDocument} [untouched] what toScene() gave before any change
 * @property {Blob} [picture] a thumbnail of how it was left
 */

/** @typedef {Description & { values: Params, bodies: BodyState[] }} Status */

/**
 * @param {string} title
 * @param {string} address
 * @param {SceneDocument} origin
 * @returns {Work}
 */
export const newWork = (title, address, origin) => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  title,
  address,
  origin,
});

/** What is open, and the way back. Every change of scene goes through here, and every control follows it. */
export class Session {
  sim;
  /** @type {Work | undefined} */
  work;
  /** @type {Status | undefined} */
  status;

  /** The name of the file that the terrain panel is reading. */
  #arriving = "";
  #past = new Points();
  #future = new Points();
  /** @type {((status: Status, loaded: boolean) => unknown)[]} */
  #watchers = [];
  #queue = Promise.resolve();
  #loading = false;
  /** How many scenes the controls have been built for. */
  #scenes = 0;
  /** @type {((document: SceneDocument) => Promise<unknown>) | undefined} gives the element the scene that it awaits */
  #begin;

  /** @param {Sim} sim */
  constructor(sim) {
    this.sim = sim;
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
    sim.addEventListener("strokestart", () => this.remember(true));
    sim.addEventListener("load", () => {
      const name = this.#arriving;
      if (!this.#loading) this.#inTurn(() => this.#adopt(name));
    });
  }

  /**
   * Calls back after each change.
   * @param {(status: Status, loaded: boolean) => unknown} watcher `loaded` is true if the whole scene was replaced
   */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Tells the watchers of a change for which the element has no event. */
  refresh = paced(() => this.#inTurn(async () => this.status && this.#publish(false)));

  /**
   * Changes the bodies or the gauges, in a way that can be undone.
   * @param {() => Promise<unknown>} change
   */
  edit(change) {
    return this.#inTurn(async () => {
      const point = await this.#here(true);
      await change();
      if (point) this.#note(point);
      await this.#publish(false);
    });
  }

  /**
   * Waits for a control's call. The control may have been used while another scene loaded, which then refuses it unheard.
   * @param {Promise<unknown>} call
   */
  async adjust(call) {
    const scenes = this.#scenes;
    await call.catch(async (error) => {
      await this.#queue;
      if (scenes === this.#scenes) throw error;
    });
  }

  get canUndo() {
    return Boolean(this.#past.last);
  }

  /**
   * Takes an undo point.
   * @param {boolean} [stroke] undoing it leaves the parameters and the look as they then are
   */
  async remember(stroke = false) {
    const point = await this.#here(stroke);
    if (point) this.#note(point);
  }

  /**
   * Opens a work. If that is refused, it rejects and the running scene is kept.
   * @param {Work} work
   * @param {SceneDocument} [document] the work as it was left
   */
  open(work, document = work.origin) {
    return this.#inTurn(async () => {
      const point = await this.#here(false);
      await this.#load(document);
      if (point) this.#note(point);
      this.work = work;
      work.untouched ??= await this.sim.toScene();
      await this.#publish(true);
    });
  }

  /**
   * Makes a new work of the scene that someone else loads from a file.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} load
   */
  async receive(name, load) {
    this.#arriving = name;
    try {
      return await load();
    } finally {
      if (this.#arriving === name) this.#arriving = "";
    }
  }

  /** @returns {Promise<[Work | undefined, SceneDocument]>} the open work and its set-up, never halfway through a load */
  setUp() {
    return this.#inTurn(async () => [this.work, await this.sim.toScene()]);
  }

  async reset() {
    if (this.work) await this.open(this.work);
  }

  async restart() {
    const [work, built] = await this.setUp();
    if (work) await this.open(work, built);
  }

  undo = () => this.#inTurn(() => this.#travel(this.#past, this.#future));
  redo = () => this.#inTurn(() => this.#travel(this.#future, this.#past));

  /**
   * @param {Points} from
   * @param {Points} to
   */
  async #travel(from, to) {
    const point = from.last;
    if (!point) return;
    const here = await this.#here(point.stroke);
    // `status` may not have caught up with the last move of a slider.
    const before = here ? await this.#ask() : this.status;
    await this.#load({ state: point.state });
    from.pop();
    if (here) to.push(here);
    if (point.stroke && before) {
      const { values, caption, view, palette, overlay, tool } = before;
      await Promise.all([this.sim.set(values), this.sim.show({ caption, view, palette, overlay, tool })]);
    }
    this.work = point.work;
    await this.#publish(true);
  }

  /**
   * Takes up a scene that the terrain panel loaded.
   * @param {string} name that of its file, if it is a new one
   */
  async #adopt(name) {
    const untouched = await this.sim.toScene();
    if (name || !this.work) this.work = { ...newWork(name, "", untouched), untouched };
    // A file read anew is where its Reset now leads.
    else if (!this.work.address) this.work = { ...this.work, origin: untouched };
    await this.#publish(true);
  }

  /** @param {SceneDocument} document */
  async #load(document) {
    this.#loading = true;
    await (this.#begin?.(document) ?? this.sim.load(document)).finally(() => {
      this.#loading = false;
    });
  }

  /** @param {boolean} stroke */
  async #here(stroke) {
    const { work } = this;
    // After a fault there is nothing to save, and another scene must still open.
    const state = work && (await this.sim.save().catch(() => undefined));
    return work && state && { state, work, stroke };
  }

  /** @param {import("./undo.js").Point} point */
  #note(point) {
    this.#past.push(point);
    this.#future.clear();
  }

  /** @returns {Promise<Status>} */
  async #ask() {
    const [description, values, bodies] = await Promise.all([this.sim.describe(), this.sim.params, this.sim.bodies()]);
    return { ...description, values, bodies };
  }

  /** @param {boolean} loaded */
  async #publish(loaded) {
    this.status = await this.#ask();
    if (loaded) this.#scenes++;
    for (const watcher of this.#watchers) watcher(this.status, loaded);
  }

  /**
   * @template T
   * @param {() => Promise<T>} job
   */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.then(
      () => {},
      () => {},
    );
    return done;
  }
}
