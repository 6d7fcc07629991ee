/** @import { Kind, Raster, Samples } from "./types.js" */

/**
 * @param {number} channels
 * @returns {Kind[]} what a picture may hold
 */
export const pictureKinds = (channels) => (channels < 3 ? ["grey", "heights"] : ["grey", "terrarium", "mapbox", "gsi"]);

/**
 * @param {{ width: number, height: number, channels: number, data: Samples, tolerance: number }} picture
 * @returns {Raster}
 */
export function pictureRaster({ width, height, channels, data, tolerance }) {
  const rows = (/** @type {number} */ from, /** @type {number} */ to) =>
    data.subarray(from * width * channels, to * width * channels);
  return { width, height, channels, tolerance, rows, kinds: pictureKinds(channels) };
}

/**
 * Tells a colour table that shades heights, whose colours run smoothly, from the palette of a map or a photograph.
 * @param {number[][]} colors red, green and blue from 0 to 255
 */
export function isRamp(colors) {
  const steps = colors
    .slice(1)
    .map((color, n) => Math.max(...[0, 1, 2].map((channel) => Math.abs(color[channel] - colors[n][channel]))))
    .filter((step) => step > 0);
  return steps.length >= 16 && steps.filter((step) => step > 24).length <= steps.length / 10;
}
