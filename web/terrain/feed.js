// Hands a file to Go in pieces, so that a large one is never held whole. Go keeps it as a tile.
/** @import { Account, Crs, Job, Kind, Raster } from "./types.js" */

import { checkChoice, refusal } from "./errors.js";
import { crsBeside, georeferenceOf, loadCrs, webTileOf } from "./frame.js";
import { baseName } from "./names.js";
import { metresPer } from "./units.js";

/** @typedef {Pick<Account, "kind" | "kinds" | "heightUnit"> & { crs?: Crs, placedByName?: boolean }} Tile */

const piece = 1 << 19;

/**
 * @param {Job} job
 * @param {boolean} xyz whether it is gridded XYZ, and not an ASCII grid
 * @returns {Promise<Tile>}
 */
export async function feedText(job, xyz) {
  const { size, read, name, hints, go, report } = job;
  const { heightUnit } = hints;
  checkChoice("kind", hints.kind, ["heights"]);
  const crs = await crsBeside(job);
  go.call("beginText", { xyz, size, unit: hints.cellUnit ?? crs?.unit, scale: metresPer[heightUnit ?? "metres"] });
  for (let at = 0; at < size; at += piece) {
    go.call("addText", {}, await read(at, at + piece));
    await report(at / size);
  }
  go.call("endTile", { name: baseName(name) });
  return { kind: "heights", kinds: ["heights"], heightUnit, crs };
}

/**
 * @param {Job} job
 * @param {Raster} raster
 * @returns {Promise<Tile>}
 */
export async function feedRaster(job, raster) {
  const { name, hints, go } = job;
  const { width, height, channels, noData, scale = 1, offset = 0 } = raster;
  const kinds = raster.indices ? [...raster.kinds, /** @type {Kind} */ ("heights")] : raster.kinds;
  checkChoice("kind", hints.kind, kinds);
  const webTile = webTileOf(name, raster);
  const kind = hints.kind ?? (channels < 3 ? kinds[0] : await classify(job, { ...raster, kinds }, webTile));
  if (raster.indices && (!kind || kind === "heights")) return feedRaster(job, await raster.indices());
  if (!kind || !kinds.includes(kind)) {
    const problem = "this is a colour JPEG or lossy WebP, whose compression wrecks a tile's heights; use the PNG";
    throw Object.assign(refusal(problem), { kinds });
  }
  const heightUnit = kind === "heights" ? (hints.heightUnit ?? raster.heightUnit) : undefined;
  const metres = metresPer[heightUnit ?? "metres"];

  let { frame, crs } = await georeferenceOf(job, raster);
  const placedByName = !frame && webTile && kind !== "grey" && kind !== "heights";
  if (placedByName) [frame, crs] = [webTile.frame, await loadCrs("EPSG:3857")];
  const unit = frame && ((!placedByName && hints.cellUnit) || crs?.unit || frame.unit);
  const samples = { width, height, channels, kind, noData, scale: scale * metres, offset: offset * metres };
  const [from, to] = go.call("beginSamples", { ...samples, ...frame, unit });
  await feedRows(job, raster, from, to);
  go.call("endTile", { name: baseName(name) });
  return { kind, kinds, heightUnit, crs, placedByName };
}

/**
 * @param {Job} job
 * @param {Raster} raster
 * @param {number} from
 * @param {number} to
 */
async function feedRows({ go, report }, { width, channels, rows, block = 1 }, from, to) {
  const line = width * channels;
  const atOnce = Math.ceil(piece / line);
  const band = Math.ceil(atOnce / block) * block;
  const floats = new Float32Array(atOnce * line);
  for (let top = from; top < to; top += band - (top % band)) {
    const samples = await rows(top, Math.min(top + band - (top % band), to));
    for (let row = 0; row * line < samples.length; row += atOnce) {
      const some = samples.subarray(row * line, (row + atOnce) * line);
      floats.set(some);
      go.call("addSamples", {}, floats.subarray(0, some.length));
      await report((top + row - from) / (to - from));
    }
  }
}

/**
 * Shows Go a few rows from all over a colour picture. A refusal lists the `kinds` that it could be read as anyway.
 * @param {Job} job
 * @param {Raster} raster
 * @param {ReturnType<typeof webTileOf>} webTile
 * @returns {Promise<Kind | undefined>} nothing if its colours only tint the heights under them
 */
async function classify({ go }, { width, height, channels, kinds, rows, tolerance, tinted, block = 1 }, webTile) {
  const line = width * channels;
  const count = Math.min(Math.ceil(height / block), Math.ceil(piece / line), 64);
  const pixels = new Float32Array(count * line);
  for (let n = 0; n < count; n++) {
    const row = Math.floor(((n + 0.5) * height) / count);
    pixels.set(await rows(row, row + 1), n * line);
  }
  try {
    return go.call("classify", { channels, tolerance, cellSize: webTile?.cellSize, inJapan: webTile?.inJapan }, pixels);
  } catch (error) {
    if (tinted) return undefined;
    throw Object.assign(/** @type {Error} */ (error), { kinds });
  }
}
