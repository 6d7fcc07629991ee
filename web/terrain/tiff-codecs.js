// Unpacks a TIFF's strip or tile, never to much more than the size that its header gives.
/** @import { Job } from "./types.js" */
import { refusal } from "./errors.js";
import { inflate, mostFor, overgrown } from "./inflate.js";
import { jpegShape } from "./jpeg-header.js";

export const [lerc, zstandard] = [34887, 50000];

/**
 * @typedef {object} Block
 * @property {ArrayBufferLike} packed
 * @property {number} size in bytes, once unpacked
 * @property {(packed: ArrayBufferLike) => ArrayBufferLike | Promise<ArrayBufferLike>} decode geotiff's own decoder
 * @property {number} [wrapping] what LERC is packed in: 1 for Deflate, 2 for Zstandard
 * @property {boolean} interleaved whether a cell's bands lie side by side
 * @property {Job["go"]} go
 */

/**
 * By their numbers in the TIFF standard.
 * @type {Record<number, (block: Block) => ArrayBufferLike | Promise<ArrayBufferLike>>}
 */
export const codecs = {
  1: ({ packed }) => packed,
  5: ({ packed, size, go }) => go.call("expandLZW", { size }, new Uint8Array(packed)).buffer,
  7: unpackJpeg,
  8: unpackDeflate,
  32773: unpackBits,
  32946: unpackDeflate,
  [lerc]: unpackLerc,
  [zstandard]: unpackZstandard,
};

/** @param {Block} block */
function unpackDeflate({ packed, size }) {
  const out = new Uint8Array(size);
  const length = inflate([new Uint8Array(packed)], size, (bytes, at) => {
    if (at < size) out.set(bytes.subarray(0, size - at), at);
  });
  return length < size ? out.buffer.slice(0, length) : out.buffer;
}

/** @param {Block} block */
async function unpackZstandard({ packed, size }) {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  // It gives nothing if the block is damaged or does not fit.
  const out = decoder.decode(new Uint8Array(packed), mostFor(size));
  if (out.length === 0) throw new Error("a Zstandard block is broken, or holds far more data than its header says");
  return out.buffer;
}

/** @param {Block} block */
function unpackBits({ packed, size, decode }) {
  const codes = new Int8Array(packed);
  let length = 0;
  for (let at = 0; at < codes.length; at += 2 + Math.max(codes[at], 0)) length += Math.abs(codes[at]) + 1;
  if (length > mostFor(size)) throw overgrown();
  return decode(packed);
}

/** @param {Block} block */
async function unpackJpeg({ packed, size, decode }) {
  const { width, height } = await jpegShape(async (from, to) => new Uint8Array(packed).slice(from, to));
  if (width * height > mostFor(size)) throw overgrown();
  return decode(packed);
}

/** @param {Block} block */
async function unpackLerc(block) {
  const unwrap = [codecs[1], unpackDeflate, unpackZstandard][block.wrapping ?? 0];
  const blob = await unwrap({ ...block, size: mostFor(block.size) });
  const header = new DataView(blob);
  const number = (/** @type {number} */ at) => header.getUint32(at, true);
  const [version, height, width, depth, length] = [6, 14, 18, 22, 34].map(number);
  if (version !== 4) throw refusal("this version of LERC cannot be read; convert it with gdal_translate");
  if (width * height * depth > block.size) throw overgrown();
  // @ts-expect-error: it has no types
  const { default: Lerc } = await import("lerc");
  const { pixels, mask } = Lerc.decode(blob.slice(0, length), { returnPixelInterleavedDims: block.interleaved });
  // LERC keeps NaN in a mask, which geotiff's own decoder drops.
  if (mask) for (let k = 0; k < mask.length; k++) if (!mask[k]) pixels[0].fill(NaN, k * depth, (k + 1) * depth);
  return pixels[0].buffer;
}
