// The playground's controls for real ground: the open file, the sea, the exports and the scale bar.
/** @import { Hints, Refusal, Terrain } from "../../terrain/types.js" */
/** @import { Work } from "../documents.js" */
/** @import { Session } from "../session.js" */
import { readTerrain } from "../../terrain/index.js";
import { newWork } from "../documents.js";
import { byId, make } from "../dom.js";
import { notify } from "../notice.js";
import { exportControls } from "./exports.js";
import { anywayControls, fileControls } from "./file.js";
import { Progress } from "./progress.js";
import { ScaleBar } from "./scale-bar.js";
import { seaControl, withSea } from "./sea.js";

/** @typedef {{ hints: Hints, terrain: Terrain }} Settings how a work's file is read */

const caption = "Rain falls on your ground. Raise a dam, or dig a channel.";

/**
 * @param {Terrain} terrain
 * @returns {import("../../engine/types.js").SceneDocument}
 */
const flooded = (terrain) => ({ model: "terrain", terrain: { ...terrain, flood: true }, caption });

/**
 * @param {Session} session
 * @returns {{ open: (files: File[]) => Promise<boolean> }}
 */
export const mountTerrainPanel = (session) => new TerrainPanel(session);

class TerrainPanel {
  #session;
  #progress = new Progress(byId("stage"));
  #scaleBar;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#scaleBar = new ScaleBar(session.sim, byId("stage"));
    session.watch((_, loaded) => loaded && this.#draw().catch(() => {}));
  }

  /**
   * Floods a file, as a new work. If it is refused or cancelled, the running scene is kept.
   * @param {File[]} files
   * @param {Hints} hints
   */
  open = ([file], hints = {}) => {
    const job = async () => {
      const terrain = await this.#read(file, hints);
      await this.#session.open(
        newWork(file.name, "", flooded(terrain), { content: file, settings: { hints, terrain } }),
      );
    };
    return this.#attempt(`${file.name}: `, job, file);
  };

  /**
   * @param {File} file
   * @param {Hints} hints
   */
  #read = (file, hints) => this.#progress.during(file.name, (watch) => readTerrain(file, { ...hints, ...watch }));

  /**
   * Adds to the message that refuses a picture. The next message takes the buttons away.
   * @param {File} file
   * @param {NonNullable<Refusal["kinds"]>} kinds
   */
  #offer(file, kinds) {
    const controls = anywayControls(kinds, (hints) => {
      notify("");
      this.open([file], hints);
    });
    byId("message").append(controls);
  }

  async #draw() {
    const { sim, work, status } = this.#session;
    const container = byId("terrain");
    const scene = status?.model === "terrain" ? work?.built : undefined;
    this.#scaleBar.show(scene?.place && status?.extent[0]);
    container.hidden = !scene;
    if (!scene || !work) return container.replaceChildren();

    const sea = scene.place ? [seaControl(scene, await sim.read("terrain"), this.#setSea)] : [];
    const name = work.file?.name.replace(/\.\w+$/, "") ?? scene.scene ?? "eddy";
    const exports = exportControls(sim, name, (job) => this.#attempt("", job));
    // A control that has the focus is replaced by its twin.
    const focused = container.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    container.replaceChildren(make("h3", {}, "Ground"), ...this.#fileControls(work), ...sea, ...exports);
    if (focused) container.querySelector(`[name="${focused}"]`)?.focus();
  }

  /** @param {Work} work */
  #fileControls({ id, file }) {
    if (!file) return [];
    /** @type {Settings} */
    const { hints, terrain } = file.settings;
    /** @param {Settings} settings */
    const revise = (settings) => this.#session.revise(() => ({ scene: flooded(settings.terrain), settings }), id);
    /** @param {Hints} hints */
    const reread = async (hints) => revise({ hints, terrain: await this.#read(file.content, hints) });
    return fileControls(file.name, terrain, {
      reread: async (changes) =>
        (await this.#attempt(`${file.name}: `, () => reread({ ...hints, ...changes }))) || this.#draw(),
      resize: (changes) => this.#attempt("", () => revise({ hints, terrain: { ...terrain, ...changes } })),
    });
  }

  #setSea = (/** @type {number | null} */ level) =>
    this.#attempt("", () =>
      this.#session.revise(({ built = {}, untouched }) => ({
        scene: withSea(built, level, built.fields?.outside ?? untouched?.fields?.outside),
      })),
    );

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
      if (name !== "AbortError") notify(subject + message.replace(/^terrain: /, ""));
      if (file && kinds) this.#offer(file, kinds);
      return false;
    }
  }
}
