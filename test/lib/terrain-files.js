// Makes small elevation files for tests.
import { encode } from "fast-png";

/** A valley that falls to the west, and is higher in the north. */
export const valley = (i, j) => 1700 + 2 * i + 3 * Math.abs(j - 20);

export const cells = (width, height, at = valley) =>
  Array.from({ length: width * height }, (_, k) => at(k % width, Math.floor(k / width)));

export function asciiGrid({ width = 45, height = 31, at = valley, left = 559700, bottom = 4380200, cell = 10 } = {}) {
  const header = `ncols ${width}\nnrows ${height}\nxllcorner ${left}\nyllcorner ${bottom}\ncellsize ${cell}\n`;
  return Buffer.from(`${header}NODATA_value -9999\n${cells(width, height, at).join(" ")}\n`);
}

export function hgt(side, at = valley) {
  const heights = new Int16Array(side * side).map((_, k) => at(k % side, Math.floor(k / side)));
  return Buffer.from(heights.buffer).swap16();
}

/** `at` gives a pixel's channels. */
export function png(at, { width = 45, height = 31, depth = 8, ...rest } = {}) {
  const data = (depth === 16 ? Uint16Array : Uint8Array).from(cells(width, height, at).flat());
  return Buffer.from(encode({ width, height, depth, data, channels: data.length / (width * height), ...rest }));
}

const digits = (n) => [n >> 16, (n >> 8) & 255, n & 255];
export const terrarium = (i, j) => digits(256 * (valley(i, j) + 32768));
export const mapbox = (i, j) => [...digits(10 * (valley(i, j) + 10000)), 255];
export const photograph = (i, j) => [5 * i, 8 * j, 200 - 3 * i];
