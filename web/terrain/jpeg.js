import jpeg from "jpeg-js";
import { cutOff } from "./errors.js";
import { pictureRaster } from "./picture.js";

/**
 * @param {import("./types.js").Job} job
 * @returns {Promise<import("./types.js").Raster>}
 */
export async function openJpeg({ size, read, go }) {
  go.call("checkSize", await shapeOf(read));
  const limits = { maxResolutionInMP: Infinity, maxMemoryUsageInMB: 2048 };
  const picture = jpeg.decode(await read(0, size), { useTArray: true, formatAsRGBA: false, ...limits });
  // Compression tints grey a little, and would wreck the digits of a tile.
  return { ...pictureRaster({ ...picture, channels: 3, tolerance: 8 }), kinds: ["grey"] };
}

/**
 * Walks the segments as far as the frame's header.
 * @param {import("./types.js").Job["read"]} read
 */
async function shapeOf(read) {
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
