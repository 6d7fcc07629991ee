import { Obstacles } from "./obstacles.js";
import { applyOverrides, openWithOverrides, recolor, refusal } from "./overrides.js";
import { PointerTools } from "./pointer-tools.js";
import { Queue } from "./queue.js";
import { smooth } from "./resolution.js";
import { Rest } from "./rest.js";
import { Screen } from "./screen.js";

export { build } from "../generated/build.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Look, Pixels, SceneDocument } from "../engine/types.js" */
/** @import { Answer, Kit, Motion, Overrides, SetUp, Surface } from "./types.js" */

/** However many steps a still figure asks for, a slow scene stops after this long for each. */
const warmUpMsPerStep = 15;
/** For so long after a touch, a frame takes one step if two would make it longer than this. */
const handled = { forMs: 1000, frameMs: 30 };

/** Calls that change nothing, and calls that change only the picture. Any other may have changed the set-up too. */
const queries = `attach dispose frame idle snapshot canGrab describe params memory stats read probe bodies bodyAt render
  particles project pick projection toScene save profile settingsOf faceAt`.split(/\s+/);
const edits = "step skip stage showStage apply write stamp obstacles map press drag release drop steer".split(" ");

/** One figure's simulation and canvas. It has no DOM, so it runs in a worker and on the page alike. */
export class Session {
  #kit = /** @type {Kit} */ (/** @type {unknown} */ (undefined));
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  #setUp = /** @type {SetUp} */ ({});
  /** @type {SceneDocument} what a reset returns to */
  #document = {};
  #screen = new Screen();
  #pointers = new PointerTools(this.#screen);
  #obstacles = new Obstacles();
  #rest = new Rest();
  #elapsed = 0;
  #stepMs = 0;
  #changedAt = -Infinity;
  /** Whether the page has been told of a stage, and not yet that time has moved on. */
  #staging = false;
  /** Whether a `view` attribute keeps the stages from showing their own views. */
  #viewFixed = false;
  /** The totals after the last step. */
  #stats = /** @type {import("../engine/types.js").Stats} */ ({});
  /** @type {Answer} */
  #news = {};
  #queue = new Queue();

  /**
   * Makes a call of this class or of the simulation, after all earlier ones.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<Answer>}
   */
  answer(name, args) {
    return this.#queue.add(() => this.#run(name, args));
  }

  /** @type {(name: string, args: unknown[]) => Promise<Answer>} */
  async #run(name, args) {
    /** @type {any} */
    const target = [this, this.#pointers, this.#sim].find((part) => part && name in part);
    const changes = !queries.includes(name);
    this.#news = {};
    try {
      const value = typeof target[name] === "function" ? await target[name](...args) : target[name];
      if (changes) this.#rest.wake();
      if (changes || this.#pointers.busy) this.#changedAt = performance.now();
      if (changes && !edits.includes(name) && !this.#news.setUp) this.#describe();
      return {
        ...this.#news,
        value,
        pace: this.#pace(),
        actions: this.#pointers.actions.splice(0),
        stale: (changes && !this.#news.stats) || this.#screen.moving,
      };
    } catch (error) {
      const { name: kind, message } = /** @type {Error} */ (error);
      // A frame takes no input, so nothing can mend one that fails.
      return { error: { name: name === "frame" ? "EddyFault" : kind, message } };
    }
  }

  /** @returns {import("./types.js").Pace} */
  #pace() {
    const [stepMs, { paintMs, stepsPerPicture }] = [this.#stepMs, this.#screen];
    const lags = performance.now() < this.#changedAt + handled.forMs && 2 * stepMs + paintMs > handled.frameMs;
    return {
      ...{ elapsed: this.#elapsed, stepMs, frameMs: stepMs + paintMs, resting: this.#rest.resting },
      stepsPerPicture: lags ? 1 : stepsPerPicture,
    };
  }

  #describe() {
    const before = this.#setUp.description;
    this.#setUp = this.#news.setUp = { description: this.#sim.describe(), params: this.#sim.params };
    if (before?.view !== this.#setUp.description.view) this.#leaveStages();
    this.#pointers.adopt(this.#sim, this.#setUp);
    this.#screen.adopt(this.#sim, this.#setUp.description);
  }

  /** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
  attach(canvas) {
    this.#screen.attach(canvas);
  }

  /**
   * Replaces the simulation, unless the document is refused.
   * @param {Kit} kit
   * @param {SceneDocument} document
   * @param {Overrides} overrides
   * @param {Surface} surface
   * @param {number} warmUpSteps how many steps to take before showing it
   * @param {SetUp} [kept] settings that go on from the last simulation
   */
  async open(kit, document, overrides, surface, warmUpSteps, kept) {
    const { sim, start, problems } = await openWithOverrides(kit, document, overrides, kept).catch((cause) => {
      // A fault in the new simulation has done no harm to the running one.
      throw new Error(cause.message, { cause });
    });
    this.dispose();
    this.#kit = kit;
    this.#sim = sim;
    this.#document = start;
    this.#viewFixed = typeof overrides.view === "string";
    this.#elapsed = this.#stepMs = 0;
    this.#news.problems = problems;
    this.#stats = sim.stats();
    this.#obstacles = new Obstacles();
    // A saved state goes on from where it was, so its fluid is kept in any box and any colours.
    const afresh = !document.state;
    if (afresh && surface.ink?.length) recolor(sim, surface.ink);
    this.#leaveStages();
    this.#describe();
    this.#fill(surface, afresh);
    if (afresh) await this.#warmUp(warmUpSteps);
    this.#paint(surface, false);
  }

  /** @type {(overrides: Overrides, surface: Surface, warmUpSteps: number) => Promise<void>} */
  reset(overrides, surface, warmUpSteps) {
    return this.open(this.#kit, this.#document, overrides, surface, warmUpSteps);
  }

  /**
   * Starts over with the parameters and the look as they now are.
   * @type {(overrides: Overrides, surface: Surface, warmUpSteps: number) => Promise<void>}
   */
  restart(overrides, surface, warmUpSteps) {
    return this.open(this.#kit, this.#document, overrides, surface, warmUpSteps, this.#setUp);
  }

  /** @param {number} steps */
  async #warmUp(steps) {
    const end = performance.now() + steps * warmUpMsPerStep;
    for (let taken = 0; taken < steps && performance.now() < end; taken++) {
      this.step(1);
      // On the page, other work gets its turn.
      if (globalThis.document && taken % 4 === 0) await new Promise((resume) => setTimeout(resume));
    }
  }

  /** @param {Overrides} overrides */
  override(overrides) {
    if ("view" in overrides) this.#viewFixed = overrides.view !== null;
    this.#news.problems = applyOverrides(this.#sim, overrides, this.#document);
  }

  step(n = 1) {
    this.#sim.step(n);
    this.#count(n);
    if (n) this.#leaveStages();
  }

  skip(n = 1) {
    this.#sim.skip(n);
    this.#count(n);
  }

  stage() {
    const progress = this.#sim.stage();
    if (progress.done) this.#count(1);
    const { stages, view: usual } = this.#setUp.description;
    const { label = progress.name, help = "", view = "" } = stages.find(({ name }) => name === progress.name) ?? {};
    this.#news.stage = { ...progress, label, help, view: view || usual };
    this.#staging = true;
    return progress;
  }

  /** @param {number} steps those just taken. One that was too much work covers less than `dt` */
  #count(steps) {
    const before = this.#stats.time;
    this.#stats = this.#sim.stats();
    // A scene that loops turns its time back.
    this.#elapsed += this.#stats.time >= before ? this.#stats.time - before : steps * Number(this.#setUp.params.dt);
  }

  /** Runs a stage, and shows its view until time moves on or another view is chosen. */
  showStage() {
    this.stage();
    this.#screen.stageView = this.#viewFixed ? "" : (this.#news.stage?.view ?? "");
    return this.#news.stage;
  }

  #leaveStages() {
    if (this.#staging) this.#news.stage = null;
    this.#staging = false;
    this.#screen.stageView = "";
  }

  /**
   * @param {number} steps
   * @param {number} time the page's, in ms
   * @param {Surface} [surface] none for a figure that is out of sight
   */
  frame(steps, time, surface) {
    this.#news.notice = this.#pointers.dwell(time);
    if (surface) this.#fill(surface);
    if (steps) {
      const start = performance.now();
      this.step(steps);
      this.#stepMs = smooth(this.#stepMs, (performance.now() - start) / steps);
    }
    if (!surface) return;
    const { sum, stats } = this.#paint(surface, steps > 0, this.#rest.isDue(steps));
    if (this.#pointers.busy) this.#rest.wake();
    else if (steps) this.#rest.watch(this.#sim, this.#setUp, { steps, sum, stats, decorative: surface.decorative });
  }

  /**
   * Stands in for the frames of a figure that rests: time passes, and the picture stays.
   * @type {(steps: number, shown: boolean) => void}
   */
  idle(steps, shown) {
    // A call that came first may have ended the rest.
    if (!this.#rest.resting) return;
    this.skip(steps);
    if (shown) this.#news.stats = this.#stats;
  }

  /**
   * @param {Surface} surface
   * @param {boolean} stepped
   */
  #paint(surface, stepped, summed = false) {
    const stats = stepped ? this.#stats : this.#sim.stats();
    const { sum, problems, committed, ...shown } = this.#screen.paint(surface, stepped ? this.#stepMs : 0, summed);
    Object.assign(this.#news, { ...shown, stats, problems: { ...this.#news.problems, ...problems } });
    if (committed) this.#describe();
    return { sum, stats };
  }

  /**
   * Under `fit="fill"`, gives the domain the box's shape.
   * @param {Surface} surface
   * @param {boolean} afresh the scene begins again in that shape
   */
  #fill(surface, afresh = false) {
    const size = this.#screen.filling(surface, this.#stepMs);
    if (!size) return;
    this.#obstacles.lay(this.#sim, null);
    try {
      this.#sim.resize({ ...size, afresh });
    } catch (error) {
      // Real ground has one shape, so its picture is cropped instead.
      refusal(error);
    }
    this.#describe();
  }

  /** @param {Motion} motion of the camera */
  steer(motion) {
    this.#screen.viewpoint.steer(motion);
  }

  /** @param {Pixels | null} pixels */
  map(pixels) {
    this.#screen.drape(pixels);
  }

  /** @param {Pixels | null} pixels they cover the domain */
  obstacles(pixels) {
    this.#obstacles.lay(this.#sim, pixels);
  }

  /** @param {Look} [look] */
  render(look) {
    const picture = this.#screen.renderOther(look);
    return { ...picture, data: picture.data.slice() };
  }

  /**
   * @param {Surface} surface
   * @param {number} [width]
   */
  snapshot(surface, width) {
    if (width === undefined) this.#paint(surface, false);
    return this.render(this.#screen.lookFor(surface, width));
  }

  /** Stands in for a call that the worker could not take in. */
  unreadable() {
    throw new Error("The value is too big or too deeply nested.");
  }

  dispose() {
    this.#sim?.dispose();
  }
}
