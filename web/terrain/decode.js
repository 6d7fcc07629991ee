/** @import { Account, Crs, Job, Raster, Request, Terrain, Watch } from "./types.js" */
import { Runtime } from "../engine/runtime.js";
import { partsOf, reporter } from "./content.js";
import { sortDelivery } from "./delivery.js";
import { refusal } from "./errors.js";
import { feedRaster, feedText } from "./feed.js";
import { openWithHeader } from "./hdr.js";
import { baseName } from "./names.js";
import { openRaw } from "./raw.js";
import { formatOf } from "./sniff.js";
import { openWebp } from "./webp.js";

/** @type {Record<string, (job: Job) => Promise<Raster>>} */
const openers = {
  GeoTIFF: async (job) => (await import("./tiff.js")).openTiff(job),
  PNG: async (job) => (await import("./png.js")).openPng(job),
  JPEG: async (job) => (await import("./jpeg.js")).openJpeg(job),
  WebP: openWebp,
  RAW: openRaw,
  "binary grid": openWithHeader,
};

/** A scene document holds no longer text. */
const longestCrs = 2000;

/**
 * Reads files, in an instance of the module of their own, and joins them.
 * @param {WebAssembly.Module} module
 * @param {Request} request
 * @param {Watch} watch
 * @returns {Promise<Terrain>}
 */
export async function decode(module, { files, beside, hints }, watch) {
  const grids = await sortDelivery(files, beside);
  const [go, report] = [await Runtime.start(module), reporter(watch)];
  try {
    go.call("beginTiles", { count: grids.length, place: hints.crop });
    const tiles = [];
    for (const [n, { name, load, beside }] of grids.entries()) {
      /** @type {Job} */
      const job = {
        ...partsOf(await load()),
        name,
        beside,
        hints,
        go,
        report: (share) => report((n + share) / grids.length),
      };
      const tile = await readTile(job).catch((error) => {
        watch.signal?.throwIfAborted();
        if (grids.length > 1 && name)
          error.message = error.message.replace(/^terrain: /, () => `terrain: ${baseName(name)}: `);
        throw error;
      });
      tiles.push({ ...tile, name: baseName(name) });
    }
    const terrain = await join(go, tiles);
    await report(1);
    return terrain;
  } finally {
    go.stop();
  }
}

/** @param {Job} job */
async function readTile(job) {
  const format = await formatOf(job);
  try {
    if (!(format in openers)) return { format, ...(await feedText(job, format === "XYZ grid")) };
    const raster = await openers[format](job);
    return { format: raster.format ?? format, ...(await feedRaster(job, raster)) };
  } catch (cause) {
    // Some decoders throw bare text.
    const message = cause instanceof Error ? cause.message : String(cause);
    throw /^(terrain|kind):/.test(message)
      ? cause
      : refusal(`the ${format} file could not be read: it may be cut off or damaged (${message})`, cause);
  }
}

/**
 * @param {Runtime} go
 * @param {(Awaited<ReturnType<typeof readTile>> & { name: string })[]} tiles
 * @returns {Promise<Terrain>}
 */
async function join(go, tiles) {
  const { crs: _, name, placedByName, ...account } = tiles[0];
  const crs = await commonCrs(tiles);
  const odd = tiles.find(({ kind }) => (kind === "grey") !== (account.kind === "grey"));
  if (odd) throw refusal(`${name} and ${odd.name} cannot be joined: only one is a grey picture`);
  if (["mapbox", "gsi"].every((kind) => tiles.some((tile) => tile.kind === kind))) {
    const problem = "some of these look like Terrain-RGB tiles and some like GSI's, whose heights are ten times finer";
    throw Object.assign(refusal(problem), { kinds: ["mapbox", "gsi"] });
  }
  const [terrain, unit, width, height] = go.call("joinTiles");
  if (crs?.unit === unit && crs && terrain.place) {
    const { place } = terrain;
    const scale = (await import("./crs.js")).groundScale(crs, place);
    if (scale)
      [terrain.cellX, terrain.cellY] = [
        (scale[0] * place.width) / terrain.width,
        (scale[1] * place.height) / terrain.height,
      ];
    if (crs.text && new TextEncoder().encode(crs.text).length <= longestCrs) place.crs = crs.text;
  }
  /** @type {Account} */
  const source = { ...account, width, height, cellUnit: (!placedByName && unit) || undefined };
  if (tiles.length > 1) source.tiles = tiles.length;
  if (!placedByName) return { ...terrain, source };
  // The file itself gives no cell size, so what its name suggests is a span, which a user may change.
  const { cellX, cellY, ...rest } = terrain;
  return { ...rest, span: cellX * terrain.width, source };
}

/** @param {{ name: string, crs?: Crs }[]} tiles */
async function commonCrs(tiles) {
  const [first, ...others] = tiles.filter(({ crs }) => crs);
  for (const other of others) {
    if (first.crs && other.crs && !(await import("./crs.js")).sameCrs(first.crs, other.crs)) {
      const names = first.name ? `${first.name} and ${other.name}` : "these tiles";
      throw refusal(`${names} are in different coordinate systems; bring them into one, as with gdalwarp`);
    }
  }
  return first?.crs;
}
