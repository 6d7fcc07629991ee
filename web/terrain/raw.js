// Files of bare samples: SRTM tiles, game height maps, and the grids that a .hdr describes.
/** @import { Job, Raster } from "./types.js" */
import { refusal } from "./errors.js";
import { loadCrs } from "./frame.js";

/** @typedef {typeof Uint8Array | typeof Uint16Array | typeof Uint32Array} Unsigned */
/** @typedef {typeof Int8Array | typeof Int16Array | typeof Int32Array} Signed */
/** @typedef {Unsigned | Signed | typeof Float32Array | typeof Float64Array} SampleType */
/** @typedef {{ type: SampleType, bigEndian?: boolean }} Encoding */

const metresPerDegree = 111_195;

/**
 * @param {Uint8Array} bytes
 * @param {number} size of a sample
 */
export function swapBytes(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) {
    for (let low = at, high = at + size - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes a copy, which this takes over
 * @param {Encoding} encoding
 */
export function samplesOf(bytes, { type, bigEndian }) {
  if (bigEndian) swapBytes(bytes, type.BYTES_PER_ELEMENT);
  return new type(bytes.buffer, 0, Math.floor(bytes.length / type.BYTES_PER_ELEMENT));
}

/** @type {Record<string, Encoding>} */
const encodings = {
  srtm: { type: Int16Array, bigEndian: true },
  windows: { type: Uint16Array },
  mac: { type: Uint16Array, bigEndian: true },
  signed: { type: Int16Array },
};

const isEarthly = (/** @type {number} */ height) => height < 9000 && (height > -12000 || height === -32768);

/** @param {Uint8Array<ArrayBuffer>} head */
export const startsAsHgt = (head) => head.length > 8 && samplesOf(head.slice(), encodings.srtm).every(isEarthly);

/**
 * Returns the shape of a square of samples of that size. Far north, some SRTM tiles have half the columns.
 * @param {number} size in bytes
 */
export function rawShape(size, sampleSize = 2) {
  if (size === 2 * 1801 * 3601) return { width: 1801, height: 3601 };
  const side = Math.sqrt(size / sampleSize);
  return Number.isInteger(side) && side > 1 ? { width: side, height: side } : undefined;
}

/**
 * Returns the mean change from one sample to the next. The wrong byte order or sign makes it far larger.
 * @param {Uint8Array<ArrayBuffer>[]} rows
 * @param {Encoding} encoding
 */
export function meanStep(rows, encoding) {
  let [sum, count] = [0, 0];
  for (const row of rows) {
    const samples = samplesOf(row.slice(), encoding);
    for (let k = 1; k < samples.length; k++) {
      if (samples[k] === -32768 || samples[k - 1] === -32768) continue;
      sum += Math.min(Math.abs(samples[k] - samples[k - 1]) || 0, 65536);
      count++;
    }
  }
  return sum / Math.max(count, 1);
}

/**
 * Reads some rows from all over a file: an island's first are all sea.
 * @param {Job["read"]} read
 * @param {number} rowSize in bytes
 * @param {number} height
 */
export async function someRows(read, rowSize, height, start = 0) {
  const count = Math.min(height, 32);
  const rows = [];
  for (let n = 0; n < count; n++) {
    const at = start + rowSize * Math.floor(((n + 0.5) * height) / count);
    rows.push(await read(at, at + rowSize));
  }
  return rows;
}

/**
 * Opens a square of samples with no header. Its encoding is the one that gives the smoothest ground.
 * @param {Job} job
 * @returns {Promise<Raster>}
 */
export async function openRaw({ size, read, name }) {
  const only = /\.r32$/i.test(name) ? Float32Array : !rawShape(size) && Uint8Array;
  const sampleSize = only ? only.BYTES_PER_ELEMENT : 2;
  const shape = rawShape(size, sampleSize);
  if (!shape) throw refusal(`this RAW file is cut off, or is not square: its ${size} bytes make no square of heights`);
  const rowSize = shape.width * sampleSize;
  const rows = await someRows(read, rowSize, shape.height);
  const encoding = only ? { type: only } : chooseEncoding(rows, name, shape.height);
  // Text or packed data, read as 16-bit samples, changes by a good part of their range at each step.
  if (!/\.(hgt|raw|r\d+)$/i.test(name) && meanStep(rows, encoding) > 3000) {
    throw refusal(
      "this is not an elevation file of a known format: if it holds heights, convert it with gdal_translate",
    );
  }
  const raster = {
    ...shape,
    channels: 1,
    rows: async (/** @type {number} */ from, /** @type {number} */ to) =>
      samplesOf(await read(rowSize * from, rowSize * to), encoding),
  };
  const isHgt = encoding === encodings.srtm || (encoding.type === Int16Array && /\.hgt$/i.test(name));
  if (isHgt)
    return {
      ...raster,
      format: "SRTM tile",
      kinds: ["heights"],
      heightUnit: "metres",
      ...(await hgtPlace(name, shape)),
    };
  const order = sampleSize === 1 ? "" : `, ${encoding.bigEndian ? "big" : "little"}-endian`;
  const format = `RAW (${8 * sampleSize}-bit${order})`;
  return { ...raster, format, kinds: encoding === encodings.signed ? ["heights", "grey"] : ["grey", "heights"] };
}

/**
 * @param {Uint8Array<ArrayBuffer>[]} rows
 * @param {string} name
 * @param {number} side an SRTM tile shares its edges with its neighbours, so its sides are odd
 */
function chooseEncoding(rows, name, side) {
  const { srtm, windows, mac, signed } = encodings;
  const earthly = side % 2 === 1 && rows.every(startsAsHgt) && !/\.(raw|r16)$/i.test(name);
  const choices = /\.hgt$/i.test(name) ? [srtm, signed] : [...(earthly ? [srtm] : []), windows, mac, signed];
  // A later choice must be clearly smoother.
  return choices.reduce((best, next) => (meanStep(rows, next) < 0.8 * meanStep(rows, best) ? next : best));
}

/**
 * Only its name says where an SRTM tile lies.
 * @param {string} name such as N37W120.hgt, after the centre of the south-west cell
 * @param {{ width: number, height: number }} shape
 * @returns {Promise<Pick<Raster, "frame" | "crs">>}
 */
async function hgtPlace(name, { width, height }) {
  const [dx, dy] = [1 / (width - 1), 1 / (height - 1)];
  const corner = /([NS])([0-8]\d)_?([EW])([01]\d\d)[^/]*$/.exec(name.toUpperCase());
  if (!corner) return { frame: { x: 0, y: 0, dx: dx * metresPerDegree, dy: -dy * metresPerDegree, unit: "metres" } };
  const south = Number(corner[2]) * (corner[1] === "N" ? 1 : -1);
  const west = Number(corner[4]) * (corner[3] === "E" ? 1 : -1);
  return { frame: { x: west - dx / 2, y: south + 1 + dy / 2, dx, dy: -dy }, crs: await loadCrs("EPSG:4326") };
}
