// The playground's controls for real ground: the open file, the sea, the exports and the scale bar.
/** @import { Hints, Refusal, Terrain } from "../../terrain/types.js" */
/** @import { SceneDocument } from "../../engine/types.js" */
import { readTerrain } from "../../terrain/index.js";
import { byId, make } from "../dom.js";
import { exportControls } from "./exports.js";
import { anywayControls, fileControls } from "./file.js";
import { Progress } from "./progress.js";
import { ScaleBar } from "./scale-bar.js";
import { seaControl, withSea } from "./sea.js";

/**
 * @typedef {object} Page
 * @property {any} sim the `<eddy-sim>`
 * @property {HTMLElement} container
 * @property {HTMLElement} stage
 * @property {(text: string) => void} notify
 * @property {() => unknown} remember takes an undo point
 * @property {(file: File, hints: Hints) => unknown} [reopen] opens a refused file as new work
 */

/** @typedef {{ file: File, hints: Hints, terrain: Terrain }} Opened */

/**
 * @param {Page} page
 * @returns {{ open: (file: File, hints?: Hints) => Promise<boolean> }}
 */
export const mountTerrainPanel = (page) => new TerrainPanel(page);

class TerrainPanel {
  #page;
  #progress;
  #scaleBar;
  /**
   * The last file. Its place tells whether a scene that comes back, as by an undo, is still of that file.
   * @type {Opened & { place: string } | undefined}
   */
  #opened;
  /**
   * The cells off the map of the present ground, kept while a sea covers them.
   * @type {{ place: string, cells?: ArrayLike<number> | string }}
   */
  #outside = { place: "" };
  /** While the panel itself loads a scene, it draws itself only once that is done. */
  #loading = false;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#progress = new Progress(page.stage);
    this.#scaleBar = new ScaleBar(page.sim, page.stage);
    page.container.hidden = true;
    page.sim.addEventListener("load", () => this.#loading || this.#draw().catch(() => {}));
  }

  /**
   * Floods a file. If it is refused or cancelled, the running scene is kept.
   * @param {File} file
   * @param {Hints} hints
   */
  open = (file, hints = {}) => this.#attempt(`${file.name}: `, () => this.#read(file, hints), file);

  /**
   * @param {File} file
   * @param {Hints} hints
   */
  async #read(file, hints) {
    const terrain = await this.#progress.during(file.name, (watch) => readTerrain(file, { ...hints, ...watch }));
    await this.#flood({ file, hints, terrain });
  }

  /**
   * Adds to the message that refuses a picture. The next message takes the buttons away.
   * @param {File} file
   * @param {NonNullable<Refusal["kinds"]>} kinds
   */
  #offer(file, kinds) {
    const { notify, reopen = this.open } = this.#page;
    const controls = anywayControls(kinds, (hints) => {
      notify("");
      reopen(file, hints);
    });
    byId("message").append(controls);
  }

  /** @param {Opened} opened */
  #flood(opened) {
    const caption = "Rain falls on your ground. Raise a dam, or dig a channel.";
    return this.#load({ model: "terrain", terrain: { ...opened.terrain, flood: true }, caption }, opened);
  }

  /**
   * @param {SceneDocument} scene
   * @param {Opened} [opened] the file that it is of, if that changes
   */
  async #load(scene, opened) {
    const { sim, remember } = this.#page;
    await remember();
    this.#loading = true;
    await sim.load(scene).finally(() => {
      this.#loading = false;
    });
    await this.#draw(opened);
  }

  /** @param {Opened} [fresh] */
  async #draw(fresh) {
    const { sim, container } = this.#page;
    const { model, extent } = await sim.describe();
    /** @type {SceneDocument | undefined} */
    const scene = model === "terrain" ? await sim.toScene() : undefined;
    this.#scaleBar.show(scene?.place && extent[0]);
    container.hidden = !scene;
    if (!scene) return container.replaceChildren();

    const place = JSON.stringify(scene.place);
    if (scene.fields?.outside || fresh || place !== this.#outside.place)
      this.#outside = { place, cells: scene.fields?.outside };
    if (fresh) this.#opened = { ...fresh, place };
    const opened = this.#opened?.place === place ? this.#opened : undefined;
    const sea = scene.place ? [seaControl(scene, await sim.read("terrain"), this.#setSea)] : [];
    const name = opened?.file.name.replace(/\.\w+$/, "") ?? scene.scene ?? "eddy";
    const exports = exportControls(sim, name, (job) => this.#attempt("", job));
    // A control that has the focus is replaced by its twin.
    const focused = container.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    container.replaceChildren(
      make("h3", {}, "Ground"),
      ...(opened ? this.#fileControls(opened) : []),
      ...sea,
      ...exports,
    );
    if (focused) /** @type {HTMLElement | null} */ (container.querySelector(`[name="${focused}"]`))?.focus();
  }

  /** @param {Opened} opened */
  #fileControls(opened) {
    const { file, hints, terrain } = opened;
    return fileControls(file.name, terrain, {
      reread: async (changes) => (await this.open(file, { ...hints, ...changes })) || this.#draw(),
      resize: (changes) => this.#attempt("", () => this.#flood({ file, hints, terrain: { ...terrain, ...changes } })),
    });
  }

  #setSea = (/** @type {number | null} */ level) =>
    this.#attempt("", async () => this.#load(withSea(await this.#page.sim.toScene(), level, this.#outside.cells)));

  /**
   * @param {string} subject what a message starts with
   * @param {() => Promise<unknown>} job
   * @param {File} [file] that it reads
   */
  async #attempt(subject, job, file) {
    try {
      await job();
      return true;
    } catch (error) {
      const { name, message, kinds } = /** @type {Refusal} */ (error);
      if (name !== "AbortError") this.#page.notify(subject + message.replace(/^terrain: /, ""));
      if (file && kinds) this.#offer(file, kinds);
      return false;
    }
  }
}
