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

/** Bare samples of a type such as Uint16Array, little-endian. */
export const raw = (Type, width, height, at = valley) => Buffer.from(Type.from(cells(width, height, at)).buffer);

export const xyz = ({ width = 45, height = 31 } = {}) =>
  Buffer.from(
    `x,y,z\n${cells(width, height, (i, j) => `${559705 + 10 * i},${4380505 - 10 * j},${valley(i, j)}\n`).join("")}`,
  );

export const utm13 = `PROJCS["WGS_1984_UTM_Zone_13N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],\
PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],\
PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",-105.0],PARAMETER["Scale_Factor",0.9996],\
PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]`;

/** Side files that describe the default valley. */
export const sideFiles = {
  flt: "ncols 45\nnrows 31\nxllcorner 559700\nyllcorner 4380200\ncellsize 10\nNODATA_value -9999\nbyteorder LSBFIRST\n",
  bil: "BYTEORDER M\r\nLAYOUT BIL\r\nNROWS 31\r\nNCOLS 45\r\nNBITS 16\r\nULXMAP 559705\r\nULYMAP 4380505\r\nXDIM 10\r\nYDIM 10\r\n",
  world: "10\n0\n0\n-10\n559705\n4380505\n",
};
