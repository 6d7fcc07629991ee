/** @import { Exportable, WriteOptions } from "./types.js" */
import { loadModule } from "../engine/module.js";
import { Runtime } from "../engine/runtime.js";
import { checkChoice } from "./errors.js";

/**
 * @param {Exportable} sim
 * @param {WriteOptions} options
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function write(sim, { field = "terrain", format = "asc" }) {
  checkChoice("format", format, ["asc", "tif", "png"]);
  checkChoice("field", field, ["terrain", "depth", "maxDepth", "sediment"]);
  const { data, width, height } = await sim.read(field);
  const { place, cellSize = 1, lattice, fields = {} } = await sim.toScene();
  const go = await Runtime.start(await loadModule("files"));
  try {
    let values = data;
    for (const mask of ["outside", "filled"]) {
      if (mask in fields) values = go.call("markGaps", {}, values, (await sim.read(mask)).data);
    }
    if (format === "png") return await png({ width, height }, go.call("levels", {}, values));
    const pitch = lattice === "hex" ? Math.sqrt(3) / 2 : 1;
    const atOrigin = { left: 0, bottom: 0, width: width * cellSize, height: height * cellSize * pitch };
    const grid = { width, height, place: place ?? atOrigin };
    if (format === "asc") return go.call("writeASCII", grid, values);
    return go.call("writeGeoTIFF", { ...grid, keys: place?.crs && (await numberedGeoKeys(place.crs)) }, values);
  } finally {
    go.stop();
  }
}

/** @param {string} crs */
async function numberedGeoKeys(crs) {
  const [{ geoKeysOf }, { globals }] = await Promise.all([import("./crs.js"), import("geotiff")]);
  const pixelIsArea = 1;
  return Object.entries({ ...geoKeysOf(crs), GTRasterTypeGeoKey: pixelIsArea }).flatMap(([name, value]) => {
    const id = /** @type {Record<string, number>} */ (globals.geoKeys)[name];
    // The standard's other keys are text, or codes.
    const isDouble = /(Size|Axis|Flattening|Long|Lat|Parallel\d|ing|Origin|Center|Angle|TOWGS84)GeoKey$/.test(name);
    if (!id) return [];
    return typeof value === "string"
      ? { id, text: value }
      : isDouble
        ? { id, doubles: [value].flat() }
        : { id, short: value };
  });
}

/** A tRNS chunk, checksum included, that makes grey level 0 transparent. fast-png writes one only for a palette. */
const blackIsNoData = [0, 0, 0, 2, 0x74, 0x52, 0x4e, 0x53, 0, 0, 0x76, 0x93, 0xcd, 0x38];

/**
 * Its text says what the levels mean: metres = Offset + Scale · level.
 * @param {{ width: number, height: number }} shape
 * @param {[Float32Array, number, number, boolean]} levels
 */
async function png(shape, [levels, offset, scale, gaps]) {
  const { encode } = await import("fast-png");
  const text = { Offset: String(offset), Scale: String(scale) };
  const file = encode({ ...shape, data: new Uint16Array(levels), depth: 16, channels: 1, text });
  return reordered(file, gaps ? blackIsNoData : []);
}

/**
 * fast-png writes the header, one chunk of pixels, the text and the end. GDAL sees only text that precedes the pixels.
 * @param {Uint8Array} file
 * @param {number[]} chunk goes before the text
 */
async function reordered(file, chunk) {
  const [headerEnd, chunkFrame] = [33, 12];
  const pixelsEnd = headerEnd + chunkFrame + new DataView(file.buffer, file.byteOffset).getUint32(headerEnd);
  const [header, pixels] = [file.slice(0, headerEnd), file.slice(headerEnd, pixelsEnd)];
  const parts = [header, new Uint8Array(chunk), file.slice(pixelsEnd, -chunkFrame), pixels, file.slice(-chunkFrame)];
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
