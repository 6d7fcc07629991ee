// How pictures and TIFF blocks are packed: past their size, turned, inverted or keyed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import jpeg from "jpeg-js";
import { readTerrain } from "../../dist/engine.js";
import { cells, png, tiff, zstandardRun } from "../lib/terrain-files.js";

const slope = (i, j) => 4 * i + j;
const greyJpeg = (width, height) =>
  jpeg.encode({ width, height, data: cells(width, height, (i, j) => Array(4).fill(slope(i, j))).flat() }, 100).data;
const spliced = (file, at, part) => Buffer.concat([file.subarray(0, at), part, file.subarray(at)]);

/** Puts a chunk first in a PNG. Its checksum is not read. */
function withChunk(file, type, data) {
  const chunk = Buffer.concat([Buffer.from(`....${type}`), data, Buffer.alloc(4)]);
  chunk.writeUint32BE(data.length);
  return spliced(file, 33, chunk);
}

/** A zlib stream of a gigabyte of zeros, left unfinished. */
function gigabyte() {
  const syncFlush = 2;
  const megabyte = deflateSync(Buffer.alloc(1 << 20), { finishFlush: syncFlush });
  return Buffer.concat([megabyte, ...Array(1023).fill(megabyte.subarray(2))]);
}

/** A zip whose one file inflates to a gigabyte, and says that it has this size. */
function zipBomb(size) {
  const zip = Buffer.from(zipSync({ "a.hgt": gigabyte().subarray(2) }, { level: 0 }));
  for (const header of [0, zip.lastIndexOf("PK\x01\x02") + 2]) {
    zip.writeUint16LE(8, header + 8);
    zip.writeUint32LE(size, header + 22);
  }
  return zip;
}

function gzipBomb(size) {
  const file = Buffer.concat([gzipSync("").subarray(0, 10), gigabyte().subarray(2), Buffer.alloc(8)]);
  file.writeUint32LE(size, file.length - 4);
  return file;
}

function claiming(side) {
  const file = greyJpeg(16, 16);
  const frame = file.indexOf(Buffer.from([0xff, 0xc0]));
  file.writeUint32BE(side * 0x10001, frame + 5);
  return { file, frame: file.subarray(frame, frame + 19) };
}

test("data that unpacks far past its header's size is refused in little memory", async () => {
  const lerc = Buffer.alloc(80);
  lerc.write("Lerc2 \x04");
  for (const [at, number] of Object.entries({ 14: 30_000, 18: 30_000, 22: 1, 34: 80 })) lerc.writeUint32LE(number, +at);
  const honest = claiming(16).file;
  const files = {
    zip: [zipBomb(1 << 30), /unpacks to 1024 MB, and the limit is 512 MB/],
    "a zip that lies": [zipBomb(2884802), /damaged/],
    gzip: [gzipBomb(1 << 30), /limit is 512 MB/],
    "a gzip that lies": [gzipBomb(2884802), /more data than it says/],
    png: [withChunk(png(slope), "IDAT", gigabyte()), /far more data/],
    deflate: [tiff(8, gigabyte()), /far more data/],
    zstandard: [tiff(50000, zstandardRun(0, 1 << 17, 8192)), /far more data/],
    packBits: [tiff(32773, Buffer.alloc(1 << 22, 0x81)), /far more data/],
    lerc: [tiff(34887, lerc), /far more data/],
    "JPEG in a TIFF": [tiff(7, claiming(30_000).file), /far more data/],
    "a JPEG's second frame": [spliced(honest, honest.length - 2, claiming(12_000).frame), /limit exceeded/],
    "a JPEG of hardly any data": [claiming(12_000).file, /cut off/],
  };
  await readTerrain(png(slope));
  const before = process.resourceUsage().maxRSS;
  for (const [name, [file, cause]] of Object.entries(files)) await assert.rejects(readTerrain(file), cause, name);
  const profiled = withChunk(png(slope), "iCCP", Buffer.concat([Buffer.from("name\0\0"), gigabyte()]));
  assert.deepEqual([...(await readTerrain(profiled)).data], cells(45, 31, slope));
  const megabytes = (process.resourceUsage().maxRSS - before) / 1024;
  assert.ok(megabytes < 300, `it took ${megabytes} MB`);
});

test("a JPEG is turned as a viewer shows it", async () => {
  const [nw, ne, sw, se] = [slope(0, 0), slope(39, 0), slope(0, 23), slope(39, 23)];
  const topCorners = [
    [nw, ne],
    [ne, nw],
    [se, sw],
    [sw, se],
    [nw, sw],
    [sw, nw],
    [se, ne],
    [ne, se],
  ];
  for (const [n, corners] of topCorners.entries()) {
    const exif = Buffer.from(`ffe100224578696600004d4d002a0000000800010112000300000001000${n + 1}000000000000`, "hex");
    const { width, data } = await readTerrain(spliced(greyJpeg(40, 24), 2, exif));
    assert.equal(width, n < 4 ? 40 : 24);
    assert.ok(Math.hypot(data[0] - corners[0], data[width - 1] - corners[1]) < 3, `orientation ${n + 1}`);
  }
});

test("white is high in a TIFF that stores it as zero", async () => {
  const { data } = await readTerrain(tiff(1, Buffer.from(cells(16, 16, slope)), { 262: 0 }));
  assert.deepEqual(
    [...data],
    cells(16, 16, (i, j) => 255 - slope(i, j)),
  );
});

test("a PNG's transparent colour has no data", async () => {
  const file = png((i, j) => (i < 9 ? [255, 0, 255] : Array(3).fill(slope(i, j))));
  const { data } = await readTerrain(withChunk(file, "tRNS", Buffer.from([0, 255, 0, 0, 0, 255])));
  assert.deepEqual(
    [...data],
    cells(45, 31, (i, j) => (i < 9 ? NaN : slope(i, j))),
  );
});
