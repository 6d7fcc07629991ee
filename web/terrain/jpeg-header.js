import { cutOff } from "./errors.js";

/**
 * Walks the segments as far as the frame's header.
 * @param {import("./types.js").Job["read"]} read
 */
export async function jpegShape(read) {
  const mostSegments = 10_000;
  for (let at = 2, n = 0; n < mostSegments; n++) {
    const segment = new DataView((await read(at, at + 9)).buffer);
    if (segment.byteLength < 9) throw cutOff("JPEG");
    const marker = segment.getUint8(1);
    if (marker >= 0xc0 && marker <= 0xc3) return { height: segment.getUint16(5), width: segment.getUint16(7) };
    at += marker === 0xff ? 1 : 2 + segment.getUint16(2);
  }
  throw new Error("it has no frame");
}

/**
 * Returns how a viewer turns the picture, as EXIF numbers it. 1 is not at all.
 * @param {Uint8Array} [exif] as jpeg-js gives it: a byte of padding, then a TIFF header
 */
export function orientationOf(exif) {
  const orientationTag = 0x112;
  if (!exif || exif.length < 9) return 1;
  const tiff = new DataView(exif.slice(1).buffer);
  const short = (/** @type {number} */ at) => (at + 2 <= tiff.byteLength ? tiff.getUint16(at, little) : 0);
  const little = exif[1] === "I".charCodeAt(0);
  const directory = tiff.getUint32(4, little);
  for (let n = 0, entry = directory + 2; n < short(directory); n++, entry += 12) {
    if (short(entry) === orientationTag) return short(entry + 8);
  }
  return 1;
}
