/** @import { Kind, Raster, Samples } from "./types.js" */

/**
 * @param {number} channels
 * @returns {Kind[]} what a picture may hold
 */
export const pictureKinds = (channels) => (channels < 3 ? ["grey", "heights"] : ["grey", "terrarium", "mapbox"]);

/**
 * @param {{ width: number, height: number, channels: number, data: Samples, tolerance: number }} picture
 * @returns {Raster}
 */
export function pictureRaster({ width, height, channels, data, tolerance }) {
  const rows = (/** @type {number} */ from, /** @type {number} */ to) =>
    data.subarray(from * width * channels, to * width * channels);
  return { width, height, channels, tolerance, rows, kinds: pictureKinds(channels) };
}
