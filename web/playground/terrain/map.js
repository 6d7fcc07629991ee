// The picture that a work has on its ground.
/** @import { MapPicture } from "../../terrain/map.js" */
/** @import { Frame } from "../../terrain/types.js" */
/** @import { Work } from "../documents.js" */
/** @import { Session } from "../session.js" */
import { make } from "../dom.js";
import { button } from "./controls.js";
import { partOf } from "./settings.js";

/**
 * A map that is `stretched` has its frame in shares of the work's whole file, so that it stays put under a crop.
 * @typedef {MapPicture & { id: string, frame: Frame, stretched: boolean }} WorkMap
 */

/** @param {Work} work */
const placeOnEarth = ({ file, built }) => (file ? file.settings.terrain.place : built?.place);

/**
 * @param {WorkMap} map
 * @param {Work} work
 */
const placeUnder = (map, work) => (map.stretched ? partOf(work.file?.settings) : placeOnEarth(work));

/**
 * @param {WorkMap} map
 * @param {Work} work
 * @param {number[]} extent
 */
async function drape(map, work, [width, height]) {
  const place = placeUnder(map, work);
  return place && (await import("../../terrain/map.js")).drapeMap(map, place, width / height);
}

/** Keeps the element's `map` that of the open work. */
export class MapLayer {
  #session;
  /** What the element shows, or is about to. */
  #shown = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * Lays a picture on the open work, as a step for Undo.
   * @param {MapPicture} picture
   * @param {string} id nothing happens if another work than this is open by now
   */
  async lay(picture, id) {
    const { work, status } = this.#session;
    if (work?.id !== id || !status) return;
    const { left, bottom, width, height } = partOf(work.file?.settings);
    const own = placeOnEarth(work) && picture.frame;
    const frame = own || { x: left, y: bottom + height, dx: width, dy: -height };
    const map = { ...picture, id: `${picture.name} ${Date.now()}`, frame, stretched: !own };
    if (own && !(await drape(map, work, status.extent))) {
      const advice = picture.crs ? "" : " If it is in another coordinate system, open it together with its .prj.";
      throw new Error(`by its own coordinates this map lies elsewhere, off this ground.${advice}`);
    }
    await this.#set(map, id);
  }

  /**
   * @param {WorkMap | undefined} map
   * @param {string} id
   */
  #set = (map, id) => this.#session.edit(async () => this.#session.amend(id, { map }));

  async show() {
    const { sim, work, status } = this.#session;
    const wanted = work?.map ? JSON.stringify([work.map.id, placeUnder(work.map, work)]) : "";
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    URL.revokeObjectURL(sim.getAttribute("map") ?? "");
    sim.removeAttribute("map");
    const picture = work?.map && status && (await drape(work.map, work, status.extent));
    if (picture && wanted === this.#shown) sim.setAttribute("map", URL.createObjectURL(picture));
  }

  /**
   * @param {Work} work
   * @param {(files: File[]) => unknown} open
   */
  controls({ id, map }, open) {
    const picker = make("input", { type: "file", multiple: "", hidden: "", "aria-label": "Map to lay on the ground" });
    picker.onchange = () => {
      const files = [...(picker.files ?? [])];
      picker.value = "";
      if (files.length > 0) open(files);
    };
    const tip = "Lay an aerial picture or a street map on the ground. Choose its world file with it, if it has one.";
    const add = button(map ? "Change map" : "Add a map", () => picker.click(), tip, "map");
    const how = map?.stretched ? "stretched over the ground" : "placed by its own coordinates";
    return {
      buttons: [add, picker, ...(map ? [button("Remove map", () => this.#set(undefined, id), undefined, "map")] : [])],
      note: map && make("p", { class: "hint terrain-note" }, `${map.name} is ${how}. Links and embeds leave it out.`),
    };
  }
}
