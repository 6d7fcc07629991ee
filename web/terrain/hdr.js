// ESRI's .bil, .bip, .bsq and .flt: bare samples, which a .hdr beside them describes.
/** @import { Frame, Job, Raster } from "./types.js" */
/** @import { SampleType } from "./raw.js" */
import { cutOff, refusal } from "./errors.js";
import { fromCentre, numberOf } from "./frame.js";
import { meanStep, samplesOf, someRows } from "./raw.js";

/** @type {Record<string, Record<number, SampleType>>} by the first letter of the pixel type, and the bits */
const sampleTypes = {
  u: { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array },
  s: { 8: Int8Array, 16: Int16Array, 32: Int32Array },
  f: { 32: Float32Array, 64: Float64Array },
};

/** @param {string} text */
function parseHeader(text) {
  if (/^\s*ENVI/.test(text)) throw refusal("its .hdr is ENVI's, not ESRI's: convert the grid with gdal_translate");
  const lines = text.toLowerCase().split(/[\r\n]+/);
  const words = new Map(lines.map((line) => /** @type {[string, string]} */ (line.trim().split(/[\s=:]+/))));
  const word = (/** @type {string} */ key) => words.get(key) ?? "";
  /** @param {string} key */
  function number(key) {
    if (!words.has(key)) return undefined;
    const x = numberOf(word(key) || "none");
    if (Number.isFinite(x) || key.startsWith("nodata")) return x;
    throw refusal(`its .hdr should have a number after ${key}, not "${word(key).slice(0, 40)}"`);
  }
  /**
   * @param {string} key
   * @param {number} [fallback]
   */
  function count(key, fallback) {
    const n = number(key) ?? fallback ?? NaN;
    if (Number.isInteger(n) && n >= 0) return n;
    throw refusal(`its .hdr should give ${key} as a whole number`);
  }
  return { word, number, count };
}

/**
 * Reads the first band.
 * @param {Job} job
 * @returns {Promise<Raster>}
 */
export async function openWithHeader({ size, read, name, beside, go }) {
  const header = parseHeader((await beside("hdr")) ?? "");
  const { word, number, count } = header;
  const [width, height, bands, start] = [count("ncols"), count("nrows"), count("nbands", 1), count("skipbytes", 0)];
  go.call("checkSize", { width, height });
  const bits = count("nbits", 8 * Math.floor((size - start) / (width * height * bands)) || 8);
  // With no type, 16 bits are signed, as in GTOPO30, and 32 are floats where the header is GridFloat's.
  const isFloat = /\.flt$/i.test(name) || !word("nbits");
  const type = sampleTypes[word("pixeltype")[0] ?? (bits === 8 ? "u" : bits > 16 && isFloat ? "f" : "s")]?.[bits];
  if (!type) throw refusal(`its .hdr gives samples of ${bits} bits, of a type that cannot be read`);

  const stride = word("layout") === "bip" ? bands : 1;
  const used = width * stride * type.BYTES_PER_ELEMENT;
  const rowSize = word("layout") === "bsq" ? used : count("totalrowbytes", (used / stride) * bands);
  if (rowSize < used || used === 0) throw refusal("its .hdr gives rows that are too short for their columns");
  if (start + rowSize * height > size) throw cutOff("binary grid");
  if (size - start >= 1.5 * rowSize * height * (word("layout") === "bsq" ? bands : 1)) {
    throw refusal("the file is far longer than its .hdr says: that may be another grid's");
  }

  const some = word("byteorder") ? [] : await someRows(read, rowSize, height, start);
  const bigEndian =
    word("byteorder").startsWith("m") || meanStep(some, { type, bigEndian: true }) < meanStep(some, { type });
  /** @type {Raster["rows"]} */
  async function rows(from, to) {
    const bytes = await read(start + rowSize * from, start + rowSize * to);
    for (let row = 1; row < to - from && rowSize > used; row++)
      bytes.copyWithin(row * used, row * rowSize, row * rowSize + used);
    const samples = samplesOf(bytes, { type, bigEndian }).subarray(0, (to - from) * width * stride);
    return stride === 1 ? samples : samples.filter((_, k) => k % stride === 0);
  }
  const noData = number("nodata") ?? number("nodata_value");
  return { width, height, channels: 1, kinds: ["heights"], noData, rows, frame: frameOf(header, height) };
}

/**
 * @param {ReturnType<typeof parseHeader>} header
 * @param {number} rows
 * @returns {Frame | undefined}
 */
function frameOf({ number }, rows) {
  const [dx, dy] = [number("xdim") ?? number("cellsize"), number("ydim") ?? number("cellsize")];
  if (!dx || !dy) return undefined;
  const [x, y] = [number("ulxmap"), number("ulymap")];
  if (x !== undefined && y !== undefined) return fromCentre({ x, y, dx, dy: -dy });
  const left = number("xllcorner") ?? (number("xllcenter") ?? dx / 2) - dx / 2;
  const bottom = number("yllcorner") ?? (number("yllcenter") ?? dy / 2) - dy / 2;
  return { x: left, y: bottom + rows * dy, dx, dy: -dy };
}
