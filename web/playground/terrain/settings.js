// How a work's file is read. It is small, since it is stored with every change to the work.
/** @import { Hints, Place, Terrain } from "../../terrain/types.js" */
import { rangeOf } from "./controls.js";

/**
 * @typedef {object} Settings
 * @property {Hints} hints
 * @property {Omit<Terrain, "data">} terrain as it was read, with the width and the height that the user chose
 * @property {number[]} range the least and the greatest of its data
 * @property {Place} whole the box of the whole file
 */

/** The whole of a file, where no file is open. */
export const unitBox = { left: 0, bottom: 0, width: 1, height: 1 };

/**
 * The box that was read: on the map, or in the cells of a file that has no place.
 * @param {Pick<Settings, "hints" | "terrain">} settings
 * @returns {Place}
 */
export const boxOf = ({ hints, terrain: { place, source } }) =>
  place ?? hints.crop ?? { left: 0, bottom: 0, width: source?.width ?? 1, height: source?.height ?? 1 };

/**
 * That box in shares of the whole file.
 * @param {Settings} [settings]
 * @returns {Place}
 */
export function partOf(settings) {
  if (!settings) return unitBox;
  const [{ left, bottom, width, height }, { whole }] = [boxOf(settings), settings];
  const corner = { left: (left - whole.left) / whole.width, bottom: (bottom - whole.bottom) / whole.height };
  return { ...corner, width: width / whole.width, height: height / whole.height };
}

/**
 * Returns a part of what was read, as a crop.
 * @param {Settings} settings
 * @param {Place} part in shares of it
 */
export function cropOf(settings, part) {
  const box = boxOf(settings);
  const round = settings.terrain.place ? Number : Math.round;
  const [left, bottom] = [round(box.left + part.left * box.width), round(box.bottom + part.bottom * box.height)];
  const [width, height] = [round(part.width * box.width) || 1, round(part.height * box.height) || 1];
  return { left, bottom, width, height };
}

/**
 * The ground's size in metres.
 * @param {Settings} settings
 */
export const extentOf = ({ terrain: { width, height, cellX, cellY = 0, span = 0 } }) =>
  cellX ? [cellX * width, cellY * height] : [span, (span * height) / width];

/**
 * @param {Terrain} read
 * @param {Hints} hints
 * @param {Settings} [before] how the same file was read until now: a picture keeps the scale that it had
 * @returns {Settings}
 */
export function settingsOf({ data, ...terrain }, hints, before) {
  const range = rangeOf(data);
  const settings = { hints, terrain, range, whole: (hints.crop && before?.whole) || boxOf({ hints, terrain }) };
  if (!before || before.terrain.source?.kind !== terrain.source?.kind) return settings;
  const { span, relief } = before.terrain;
  if (span && !terrain.cellX) terrain.span = (span * partOf(settings).width) / partOf(before).width;
  if (relief) terrain.relief = (relief * (range[1] - range[0])) / (before.range[1] - before.range[0]) || relief;
  return settings;
}
