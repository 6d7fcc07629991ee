import { convertIndexedToRgb, decode } from "fast-png";
import { cutOff, refusal } from "./errors.js";
import { pictureRaster } from "./picture.js";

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
  if (!String.fromCharCode(...(await read(Math.max(size - 4096, 0), size))).includes("IEND")) throw cutOff("PNG");

  const png = decode(await read(0, size));
  const { width, height, depth, channels } = png;
  const palette = png.palette && channels === 1 ? png.palette : depth < 8 && greys(depth);
  const pixels = palette ? { channels: palette[0].length, data: convertIndexedToRgb({ ...png, palette }) } : png;
  const raster = pictureRaster({ ...pixels, width, height, tolerance: depth === 16 ? 3 * 257 : 3 });
  return { ...raster, noData: channels === 1 ? png.transparency?.[0] : undefined };
}

/** @param {number} depth a palette unpacks pixels of under a byte */
const greys = (depth) => Array.from({ length: 2 ** depth }, (_, level) => [level]);
