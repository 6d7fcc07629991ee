// The playground's controls for real ground: the open file, the crop, the map, the sea, the exports and the scale bar.
/** @import { Hints, Refusal, Terrain } from "../../terrain/types.js" */
/** @import { Work } from "../documents.js" */
/** @import { Session, Status } from "../session.js" */
/** @import { Settings } from "./settings.js" */

import { modelNames, models } from "../../generated/catalog.js";
import { readTerrain } from "../../terrain/index.js";
import { baseName, isSideFile } from "../../terrain/names.js";
import { newWork } from "../documents.js";
import { byId, make } from "../dom.js";
import { mention, messageOf, notify } from "../notice.js";
import { showPanel } from "../panel.js";
import { carryOver } from "./carry-over.js";
import { button } from "./controls.js";
import { chooseBox } from "./crop.js";
import { exportControls } from "./exports.js";
import { anywayControls, fileAccount, fileControls } from "./file.js";
import { MapLayer } from "./map.js";
import { Progress } from "./progress.js";
import { ScaleBar } from "./scale-bar.js";
import { seaControl, withSea } from "./sea.js";
import { cropOf, settingsOf } from "./settings.js";

const caption = "Rain falls on your ground. Raise a dam, dig a channel, or send in a river.";
const model = modelNames.find((name) => models[name].traits.ground);

/**
 * @param {Settings} settings
 * @param {Float32Array} data
 * @returns {import("../../engine/types.js").SceneDocument}
 */
const flooded = ({ terrain }, data) => ({ model, terrain: { ...terrain, data, flood: true }, caption });

/** @param {File[]} files */
function titleOf(files) {
  const [first = files[0], ...others] = files.filter(({ name }) => !isSideFile(name));
  return others.length > 0 ? `${baseName(first.name)} and ${others.length} more` : first.name;
}

/**
 * @param {Session} session
 * @returns {{ open: (files: File[]) => Promise<boolean> }}
 */
export const mountTerrainPanel = (session) => new TerrainPanel(session);

class TerrainPanel {
  #session;
  #progress = new Progress(byId("stage"));
  #scaleBar;
  #map;
  #cropping = new AbortController();
  /** The map that the controls were drawn for. */
  #drawnMap = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#scaleBar = new ScaleBar(session.sim, byId("stage"));
    this.#map = new MapLayer(session);
    session.watch(({ camera, extent, view }, loaded) => {
      // A tilted picture has no one scale.
      const fromAbove = (camera?.pitch ?? Math.PI) > 1.55 && view !== "section";
      this.#scaleBar.show(fromAbove && session.work?.built?.place ? extent[0] : 0);
      if (loaded) this.#cropping.abort();
      this.#attempt("The map: ", () => this.#map.show());
      if (loaded || this.#drawnMap !== (session.work?.map?.id ?? "")) this.#draw().catch(() => {});
    });
  }

  /**
   * Floods files as a new work, or lays a colour picture on the open ground.
   * If they are refused, the running scene is kept.
   * @param {File[]} files
   * @param {Hints} hints
   */
  open = (files, hints = {}) => this.#attempt(`${titleOf(files)}: `, () => this.#flood(files, hints), files);

  /**
   * @param {File[]} files
   * @param {Hints} hints
   */
  async #flood(files, hints) {
    const session = this.#session;
    const before = session.status?.traits.ground && session.work;
    const terrain = await this.#read(files, hints).catch(async (/** @type {Refusal} */ error) => {
      if (!error.kinds || !before) throw error;
      await this.#layMap(files, before.id);
      mention(`${titleOf(files)} is in colour, so it now lies on the ground as a map. `);
      byId("message").append(button("Read it as heights", () => this.#openAnyway(files, { kind: error.kinds?.[0] })));
    });
    if (!terrain) return;
    // Pictures that came with a grid of heights are its map.
    const pictures = /^(PNG|JPEG|WebP)$/.test(terrain.source?.format ?? "")
      ? []
      : files.filter(({ name }) => /\.(png|jpe?g|webp)$/i.test(name));
    const content = files.filter((file) => !pictures.includes(file));
    const settings = settingsOf(terrain, hints);
    const work = newWork(titleOf(content), "", flooded(settings, terrain.data), { content, settings });
    await session.open(work);
    // The ground as it was laid is far smaller to store than the file's own cells.
    session.amend(work.id, { origin: session.work?.untouched });
    await this.#draw();
    if (pictures.length > 0)
      await this.#openMap([...pictures, ...files.filter(({ name }) => isSideFile(name))], work.id);
  }

  /**
   * @param {File[]} files
   * @param {Hints} hints
   */
  #read = (files, hints) =>
    this.#progress.during(titleOf(files), (watch) => readTerrain(files, { ...hints, ...watch }));

  /**
   * @param {File[]} files
   * @param {string} id
   */
  async #layMap(files, id) {
    const { readMap } = await import("../../terrain/map.js");
    await this.#map.lay(await this.#progress.during(titleOf(files), (watch) => readMap(files, watch)), id);
  }

  /** @type {(files: File[], id: string) => Promise<boolean>} */
  #openMap = (files, id) => this.#attempt(`${titleOf(files)}: `, () => this.#layMap(files, id));

  /** @type {(files: File[], hints: Hints) => unknown} */
  #openAnyway = (files, hints) => {
    notify("");
    return this.open(files, hints);
  };

  async #draw() {
    const { sim, work, status } = this.#session;
    const container = byId("terrain");
    const scene = status?.traits.ground ? work?.built : undefined;
    this.#drawnMap = work?.map?.id ?? "";
    container.hidden = !scene;
    if (!scene || !work || !status) return container.replaceChildren();

    const ground = scene.place && (await sim.read("terrain")).data;
    if (this.#session.work?.id !== work.id) return;
    const map = this.#map.controls(work, (files) => this.#openMap(files, work.id));
    const name = work.file?.name.replace(/\.\w+$/, "") ?? scene.scene ?? "eddy";
    const controls = [
      make("h3", {}, "Ground"),
      ...(work.file ? fileAccount(work.file.name, work.file.settings) : []),
      make(
        "div",
        { class: "terrain-buttons" },
        ...this.#cropButtons(work, status),
        this.#riverButton(),
        ...map.buttons,
      ),
      map.note,
      ground && seaControl(scene, ground, (sea) => this.#setSea(sea, work.id)),
      ...this.#fileControls(work),
      ...exportControls(sim, name, (job) => this.#attempt("", job)),
    ];
    // A control that has the focus is replaced by its twin.
    const focused = container.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    container.replaceChildren(...controls.filter(Boolean));
    if (focused) container.querySelector(`[name="${focused}"]`)?.focus();
  }

  /** @param {Work} work */
  #fileControls(work) {
    const { file } = work;
    if (!file) return [];
    // A crop is in the coordinates of one kind of reading.
    const reread = (/** @type {Hints} */ hints) =>
      this.#reread(work, hints.kind ? { ...hints, crop: undefined } : hints);
    const changes = { reread, resize: (/** @type {Partial<Terrain>} */ size) => this.#reread(work, {}, size) };
    return fileControls(file.settings, file.content && changes);
  }

  /**
   * Reads the work's file again, and carries over what was built on it.
   * @param {Work} work
   * @param {Hints} changes
   * @param {Partial<Terrain>} [size]
   */
  async #reread({ id, file }, changes, size) {
    const hints = { ...file?.settings.hints, ...changes };
    const job = async () => {
      const terrain = await this.#read(file?.content, hints);
      await this.#session.revise(({ built, file: now }) => {
        const settings = settingsOf(terrain, hints, now?.settings);
        Object.assign(settings.terrain, size);
        return {
          settings,
          scene: { ...flooded(settings, terrain.data), ...carryOver(built, now?.settings, settings) },
        };
      }, id);
    };
    if (!(await this.#attempt(`${file?.name}: `, job))) await this.#draw();
  }

  /**
   * @param {Work} work
   * @param {Status} status
   */
  #cropButtons(work, { extent }) {
    const { file } = work;
    if (!file?.content) return [];
    const crop = async () => {
      this.#cropping.abort();
      this.#cropping = new AbortController();
      showPanel(false);
      const part = await chooseBox(this.#session.sim, extent, this.#cropping.signal);
      if (part) await this.#reread(work, { crop: cropOf(file.settings, part) });
      byId("more").focus();
    };
    const whole = () => this.#reread(work, { crop: undefined });
    return [
      button("Crop", crop, "Drag a box, to flood that part in finer detail.", "crop"),
      ...(file.settings.hints.crop ? [button("Whole file", whole, "Take the crop away.", "crop")] : []),
    ];
  }

  #riverButton() {
    const choose = async () => {
      await this.#session.adjust(this.#session.sim.show({ tool: "river" }));
      showPanel(false);
      mention("Click near an edge, where the river comes in. A slider then sets its flow.");
    };
    return button("Add a river", choose, "Send a river in at an edge, in m³/s.");
  }

  /**
   * @param {number | null} sea
   * @param {string} id
   */
  async #setSea(sea, id) {
    const job = () => this.#session.revise(({ built = {} }) => ({ scene: withSea(built, sea) }), id);
    if (!(await this.#attempt("", job))) await this.#draw();
  }

  /**
   * @param {string} subject what a message starts with
   * @param {() => Promise<unknown>} job
   * @param {File[]} [files] that it reads
   */
  async #attempt(subject, job, files) {
    try {
      await job();
      return true;
    } catch (error) {
      const { name, kinds } = /** @type {Refusal} */ (error);
      if (name !== "AbortError") notify(subject + messageOf(error).replace(/^terrain: /, ""));
      // The next message takes these buttons away.
      if (files && kinds) byId("message").append(anywayControls(kinds, (hints) => this.#openAnyway(files, hints)));
      return false;
    }
  }
}
