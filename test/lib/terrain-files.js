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

/** A grey TIFF of 16 × 16 bytes in one strip. `tags` adds to or replaces its tags, each one number. */
export function tiff(compression, strip, tags = {}) {
  const all = {
    256: 16,
    257: 16,
    258: 8,
    259: compression,
    262: 1,
    273: 8,
    277: 1,
    278: 16,
    279: strip.length,
    ...tags,
  };
  const entries = Object.entries(all);
  const directory = Buffer.alloc(6 + 12 * entries.length);
  directory.writeUint16LE(entries.length);
  for (const [n, [tag, value]] of entries.entries()) {
    for (const [k, word] of [Number(tag) + (4 << 16), 1, value].entries())
      directory.writeUint32LE(word, 2 + 12 * n + 4 * k);
  }
  const header = Buffer.from("II*\0....");
  header.writeUint32LE(8 + strip.length, 4);
  return Buffer.concat([header, strip, directory]);
}

/** A Zstandard frame that repeats a byte: `blocks` runs of `length`, which is at most 128 KB. */
export function zstandardRun(byte, length, blocks = 1) {
  const run = (last) => [((length << 3) + 2 + last) & 255, (length >> 5) & 255, length >> 13, byte];
  const runs = Array.from({ length: blocks }, (_, n) => run(Number(n === blocks - 1)));
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, ...runs.flat()]);
}
