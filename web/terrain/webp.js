import { pictureRaster } from "./picture.js";

/**
 * Go decodes it: a browser's own decoder may change the colours, and Node has none.
 * @param {import("./types.js").Job} job
 * @returns {Promise<import("./types.js").Raster>}
 */
export async function openWebp({ size, read, go }) {
  const [width, height, data, lossless] = go.call("decodeWebP", {}, await read(0, size));
  const raster = pictureRaster({ width, height, data, channels: 4, tolerance: lossless ? 3 : 8 });
  return lossless ? raster : { ...raster, kinds: ["grey"] };
}
