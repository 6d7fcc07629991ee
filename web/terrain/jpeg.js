import jpeg from "jpeg-js";
import { cutOff } from "./errors.js";
import { jpegShape, orientationOf } from "./jpeg-header.js";
import { pictureRaster } from "./picture.js";

/**
 * @param {import("./types.js").Job} job
 * @returns {Promise<import("./types.js").Raster>}
 */
export async function openJpeg({ size, read, go }) {
  const shape = await jpegShape(read);
  go.call("checkSize", shape);
  const pixels = shape.width * shape.height;
  // Each block of 64 pixels takes a bit at least.
  if (8 * size < pixels / 64) throw cutOff("JPEG");
  // A later frame may claim to be larger than the first.
  const limits = { maxResolutionInMP: (pixels + 1) / 1e6, maxMemoryUsageInMB: Math.min(32 + pixels / 2 ** 15, 2048) };
  const picture = jpeg.decode(await read(0, size), { useTArray: true, formatAsRGBA: false, ...limits });
  const shown = upright(picture, orientationOf(/** @type {{ exifBuffer?: Uint8Array }} */ (picture).exifBuffer));
  // Compression tints grey a little, and would wreck the digits of a tile.
  return { ...pictureRaster({ ...shown, channels: 3, tolerance: 8 }), kinds: ["grey"] };
}

/**
 * @param {{ width: number, height: number, data: Uint8Array }} picture
 * @param {number} orientation
 */
function upright(picture, orientation) {
  if (!(orientation >= 2 && orientation <= 8)) return picture;
  const across = [2, 3, 7, 8].includes(orientation) ? -3 : 3;
  const down = ([3, 4, 6, 7].includes(orientation) ? -3 : 3) * picture.width;
  const first = Math.max(-across, 0) * (picture.width - 1) + Math.max(-down, 0) * (picture.height - 1);
  const [width, height, perColumn, perRow] =
    orientation < 5 ? [picture.width, picture.height, across, down] : [picture.height, picture.width, down, across];
  const data = picture.data.map((_, k) => {
    const pixel = Math.floor(k / 3);
    return picture.data[first + (pixel % width) * perColumn + Math.floor(pixel / width) * perRow + (k % 3)];
  });
  return { width, height, data };
}
