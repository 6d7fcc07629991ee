// Hands a file to Go in pieces, so that a large one is never held whole.
/** @import { Account, Frame, Job, Kind, Raster, Terrain } from "./types.js" */
import { checkChoice, refusal } from "./errors.js";

/** @typedef {Omit<Terrain, "source"> & { source: Omit<Account, "format"> }} Read */

const piece = 1 << 19;
const metresPer = { metres: 1, feet: 0.3048, "us-feet": 1200 / 3937 };

/**
 * @param {Job} job
 * @returns {Promise<Read>}
 */
export async function readASCII({ size, read, hints, go, report }) {
  const { cellUnit: unit, heightUnit } = hints;
  checkChoice("kind", hints.kind, ["heights"]);
  let shape = [0, 0];
  for (let at = 0; at < size; at += piece) {
    shape = go.call("addText", { size, unit, scale: metresPer[heightUnit ?? "metres"] }, await read(at, at + piece));
    await report(at / size);
  }
  const [terrain, cellUnit] = go.call("finishText");
  const [width, height] = shape[0] ? shape : [terrain.width, terrain.height];
  return { ...terrain, source: { width, height, kind: "heights", kinds: ["heights"], cellUnit, heightUnit } };
}

/**
 * @param {Job} job
 * @param {Raster} raster
 * @returns {Promise<Read>}
 */
export async function readRaster(job, raster) {
  const { hints, go } = job;
  const { width, height, channels, kinds, noData, scale = 1, offset = 0 } = raster;
  checkChoice("kind", hints.kind, kinds);
  const kind = hints.kind ?? (channels < 3 ? kinds[0] : await classify(job, raster));
  if (!kinds.includes(kind))
    throw refusal("this is a colour JPEG, whose compression wrecks a tile's heights; use the PNG");
  const heightUnit = kind === "heights" ? (hints.heightUnit ?? raster.heightUnit) : undefined;
  const metres = metresPer[heightUnit ?? "metres"];
  go.call("beginSamples", { width, height, channels, kind, noData, scale: scale * metres, offset: offset * metres });
  await feedRows(job, raster);

  const tile = !raster.frame && (kind === "terrarium" || kind === "mapbox") && tileFrame(hints.name ?? "", raster);
  const frame = raster.frame ? { ...raster.frame, unit: hints.cellUnit ?? raster.frame.unit } : tile;
  const [terrain, unit] = go.call("finishSamples", frame || {});
  const source = { width, height, kind, kinds, heightUnit, cellUnit: raster.frame && unit };
  if (!tile) return { ...terrain, source };
  // The file itself gives no cell size, so what its name suggests is a span, which a user may change.
  const { cellX, cellY: _, ...rest } = terrain;
  return { ...rest, span: cellX * terrain.width, source };
}

/**
 * @param {Job} job
 * @param {Raster} raster
 */
async function feedRows({ go, report }, { width, height, channels, rows, block = 1 }) {
  const line = width * channels;
  const atOnce = Math.ceil(piece / line);
  const band = Math.ceil(atOnce / block) * block;
  const floats = new Float32Array(atOnce * line);
  for (let top = 0; top < height; top += band) {
    const samples = await rows(top, Math.min(top + band, height));
    for (let row = 0; row * line < samples.length; row += atOnce) {
      const some = samples.subarray(row * line, (row + atOnce) * line);
      floats.set(some);
      go.call("addSamples", {}, floats.subarray(0, some.length));
      await report((top + row) / height);
    }
  }
}

/**
 * Shows Go a few rows from all over a colour picture. A refusal lists the `kinds` that it could be read as anyway.
 * @param {Job} job
 * @param {Raster} raster
 * @returns {Promise<Kind>}
 */
async function classify({ go }, { width, height, channels, kinds, rows, tolerance, block = 1 }) {
  const line = width * channels;
  const count = Math.min(Math.ceil(height / block), Math.ceil(piece / line), 64);
  const pixels = new Float32Array(count * line);
  for (let n = 0; n < count; n++) {
    const row = Math.floor(((n + 0.5) * height) / count);
    pixels.set(await rows(row, row + 1), n * line);
  }
  try {
    return go.call("classify", { channels, tolerance }, pixels);
  } catch (error) {
    throw Object.assign(/** @type {Error} */ (error), { kinds });
  }
}

/**
 * @param {string} name that of a web map's tile ends in its zoom, column and row, as 11/385/803.png does
 * @param {Raster} raster
 * @returns {Frame | undefined}
 */
function tileFrame(name, { width, height }) {
  const [, zoom, column, row] =
    /(?<!\d)([12]?\d)[-_/](\d+)[-_/](\d+)(?:@\dx)?\.\w+(?:\?|$)/.exec(name)?.map(Number) ?? [];
  if (!(Math.max(column, row) < 2 ** zoom) || width !== height) return undefined;
  const world = 2 * Math.PI * 6378137;
  const side = world / 2 ** zoom;
  return {
    x: column * side - world / 2,
    y: world / 2 - row * side,
    dx: side / width,
    dy: -side / height,
    unit: "mercator",
  };
}
