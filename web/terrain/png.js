import { convertIndexedToRgb, decode } from "fast-png";
import { cutOff, refusal } from "./errors.js";
import { inflate } from "./inflate.js";
import { isRamp, pictureRaster } from "./picture.js";

const channelsOfType = [1, 0, 3, 1, 2, 0, 4];

/**
 * @param {import("./types.js").Job} job
 * @returns {Promise<import("./types.js").Raster>}
 */
export async function openPng({ size, read, go }) {
  const header = new DataView((await read(16, 29)).buffer);
  go.call("checkSize", { width: header.getUint32(0), height: header.getUint32(4) });
  // fast-png would scramble these.
  if (header.getUint8(8) < 8 && header.getUint8(12)) {
    throw refusal("an interlaced PNG needs at least 8 bits a pixel; save it without interlacing");
  }
  const file = await read(0, size);
  const pixelBits = header.getUint8(8) * (channelsOfType[header.getUint8(9)] ?? 0);
  const least = Math.ceil((header.getUint32(0) * pixelBits) / 8 + 1) * header.getUint32(4);
  if (inflate(pixelChunks(file), least) < least) throw cutOff("PNG");

  const png = decode(file);
  const { width, height, depth, channels } = png;
  const palette = png.palette && channels === 1 ? png.palette : depth < 8 && greys(depth);
  const pixels = palette ? { channels: palette[0].length, data: convertIndexedToRgb({ ...png, palette }) } : keyed(png);
  const raster = pictureRaster({ ...pixels, width, height, tolerance: depth === 16 ? 3 * 257 : 3 });
  if (palette && depth === 8) {
    raster.tinted = isRamp(palette);
    raster.indices = async () => pictureRaster({ width, height, channels, data: png.data, tolerance: 0 });
  }
  return { ...raster, noData: channels === 1 ? png.transparency?.[0] : undefined };
}

/**
 * Finds the packed pixels. It also hides any colour profile, which fast-png would inflate for nothing.
 * @param {Uint8Array<ArrayBuffer>} file
 */
function pixelChunks(file) {
  const view = new DataView(file.buffer);
  const chunks = [];
  for (let at = 8; at + 8 <= file.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    if (type === "IEND") return chunks;
    if (type === "IDAT") chunks.push(file.subarray(at + 8, at + 8 + view.getUint32(at)));
    if (type === "iCCP") file[at + 4] = "x".charCodeAt(0);
  }
  throw cutOff("PNG");
}

/**
 * Gives a colour picture an alpha channel if it names one colour as transparent.
 * @param {import("fast-png").DecodedPng} png
 */
function keyed({ data, channels, transparency: key }) {
  if (channels !== 3 || !key) return { data, channels };
  const pixels = new Uint16Array((data.length / 3) * 4);
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    for (let n = 0; n < 3; n++) {
      pixels[to + n] = data[from + n];
      if (data[from + n] !== key[n]) pixels[to + 3] = 1;
    }
  }
  return { data: pixels, channels: 4 };
}

/** @param {number} depth a palette unpacks pixels of under a byte */
const greys = (depth) => Array.from({ length: 2 ** depth }, (_, level) => [level]);
