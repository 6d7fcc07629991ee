// Where a grid lies, by its side files or its name.
/** @import { Crs, Frame, Job, Raster } from "./types.js" */
import { refusal } from "./errors.js";

/**
 * @param {Frame} frame whose x and y are the centre of the first cell
 * @returns {Frame}
 */
export function fromCentre(frame) {
  const { x, y, dx, dy, xPerRow = 0, yPerColumn = 0 } = frame;
  return { ...frame, x: x - (dx + xPerRow) / 2, y: y - (dy + yPerColumn) / 2 };
}

/** @param {string} word it may have a decimal comma */
export const numberOf = (word) => Number(word.replace(",", "."));

/** @param {string} text */
export function parseWorldFile(text) {
  const numbers = text.trim().split(/\s+/).map(numberOf);
  const [dx, yPerColumn, xPerRow, dy, x, y] = numbers;
  if (numbers.length !== 6 || !numbers.every(Number.isFinite) || dx * dy === xPerRow * yPerColumn) {
    throw refusal("its world file should hold six numbers, one on each line, that give cells of some size");
  }
  return fromCentre({ x, y, dx, dy, xPerRow, yPerColumn });
}

/**
 * @param {string} text
 * @returns {Promise<Crs>}
 */
export const loadCrs = async (text) => (await import("./crs.js")).crsOfText(text);

/** @param {Job} job */
export async function crsBeside({ beside }) {
  const text = (await beside("prj"))?.trim();
  return text ? loadCrs(text) : undefined;
}

/**
 * What the file itself says comes first, as in GDAL.
 * @param {Job} job
 * @param {Pick<Raster, "frame" | "crs">} raster
 * @returns {Promise<Pick<Raster, "frame" | "crs">>}
 */
export async function georeferenceOf(job, { frame, crs }) {
  const world = !frame && (await job.beside("world"));
  if (world) frame = parseWorldFile(world);
  return { frame, crs: frame && (crs ?? (await crsBeside(job))) };
}

const earthRadius = 6378137;

/**
 * Returns where a web map's tile lies, and its pixels' true width.
 * @param {string} name it ends in the zoom, column and row, as 11/385/803.png does
 * @param {{ width: number, height: number }} shape
 */
export function webTileOf(name, { width, height }) {
  const [, zoom, column, row] = /(?<!\d)([12]?\d)[-_/](\d+)[-_/](\d+)(?:@\dx)?\.\w+$/.exec(name)?.map(Number) ?? [];
  if (!(Math.max(column, row) < 2 ** zoom) || width !== height) return undefined;
  const world = 2 * Math.PI * earthRadius;
  const side = world / 2 ** zoom;
  const frame = { x: column * side - world / 2, y: world / 2 - row * side, dx: side / width, dy: -side / height };
  const latitude = Math.atan(Math.sinh((frame.y - side / 2) / earthRadius));
  const [east, north] = [(frame.x + side / 2) / earthRadius, latitude].map((angle) => (angle * 180) / Math.PI);
  const inJapan = zoom >= 6 && east > 122 && east < 154 && north > 20 && north < 46 && (east > 128.5 || north < 28);
  return { frame, inJapan, cellSize: frame.dx * Math.cos(latitude) };
}
