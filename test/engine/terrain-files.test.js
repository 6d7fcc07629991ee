import assert from "node:assert/strict";
import { test } from "node:test";
import jpeg from "jpeg-js";
import { createSimulation, readTerrain, writeTerrain } from "../../dist/engine.js";
import { asciiGrid, cells, hgt, mapbox, photograph, png, terrarium, valley } from "../lib/terrain-files.js";

const heights = cells(45, 31);
const grey = (i, j) => valley(i, j) - 1700;
const furthest = (got, want) => want.reduce((most, x, k) => Math.max(most, Math.abs(got[k] - x)), 0);
const jpegOf = (at) =>
  jpeg.encode({ width: 45, height: 31, data: cells(45, 31, (i, j) => [...at(i, j), 255]).flat() }, 95).data;

test("a file is known by its content, as bytes or as a Blob", async () => {
  const bytes = asciiGrid();
  for (const file of [bytes, Uint8Array.from(bytes).buffer, new Blob([bytes])]) {
    const { data, source, ...rest } = await readTerrain(file, { name: "wrong.png" });
    const place = { left: 559700, bottom: 4380200, width: 450, height: 310 };
    assert.deepEqual(rest, { width: 45, height: 31, cellX: 10, cellY: 10, place });
    assert.deepEqual([data, source.format], [new Float32Array(heights), "ASCII grid"]);
  }
});

test("grey pictures give their levels", async () => {
  const palette = Array.from({ length: 256 }, (_, n) => Array(3).fill(255 - n));
  const files = [
    [png(grey), 0],
    [png((i, j) => [grey(i, j), grey(i, j) + 2, grey(i, j) + 1]), 0],
    [png((i, j) => 255 - grey(i, j), { palette }), 0],
    [jpegOf((i, j) => Array(3).fill(grey(i, j))), 2],
  ];
  for (const [file, tolerance] of files) {
    const { data, cellX, relief, source } = await readTerrain(file);
    assert.ok(furthest(data, cells(45, 31, grey)) <= tolerance);
    assert.deepEqual([source.kind, cellX, relief], ["grey", undefined, 500]);
  }
  const { data } = await readTerrain(png((i, j) => [30 * valley(i, j), i ? 65535 : 0], { depth: 16 }));
  assert.deepEqual(data, new Float32Array(cells(45, 31, (i, j) => (i ? 30 * valley(i, j) : NaN))));
});

test("tiles are told apart, can be overruled, and take their width from their name", async () => {
  for (const [kind, pixel] of Object.entries({ terrarium, mapbox })) {
    const { data, source } = await readTerrain(png(pixel));
    assert.ok(source.kind === kind && furthest(data, heights) < 1e-3, kind);
  }
  assert.equal((await readTerrain(png(terrarium), { kind: "grey" })).data[0], 134);
  const { span } = await readTerrain(png(terrarium, { width: 32, height: 32 }), { name: "/11/385/803.png?key=1" });
  assert.ok(Math.abs(span - 15810) < 5, `${span} m`);
});

test("an SRTM tile keeps its voids and its place, even if it starts as a JPEG does", async () => {
  const at = (i, j) => (i === 5 && j === 9 ? -32768 : j - 40);
  const { width, data, cellX, cellY, place } = await readTerrain(hgt(1201, at), { name: "s61w001.SRTMGL3.hgt" });
  assert.deepEqual([width, data[0], data[9 * 1201 + 5], data.at(-1)], [1201, -40, NaN, 1160]);
  assert.ok(furthest([cellX, cellY], [45.8, 92.85]) < 0.05, `${cellX} × ${cellY} m`);
  assert.ok(furthest([place.left, place.bottom], [-1 - 1 / 2400, -61 - 1 / 2400]) < 1e-9);
});

test("a file of over 4,194,304 cells is averaged down, with progress, and can be cancelled", async () => {
  const file = hgt(2049, (i, j) => i + 2 * j);
  const shares = [];
  const { width, height, data } = await readTerrain(file, { onProgress: (share) => shares.push(share) });
  assert.deepEqual([width, height], [1025, 1025]);
  assert.ok(Math.abs(data[512 * 1025 + 512] - 3 * 1024) < 0.01);
  assert.ok(shares.length > 5 && shares.at(-1) === 1 && shares.every((share, n) => !n || share >= shares[n - 1]));

  const job = new AbortController();
  await assert.rejects(readTerrain(file, { signal: job.signal, onProgress: () => job.abort() }), {
    name: "AbortError",
  });
});

test("units can be overruled", async () => {
  const { cellX, data } = await readTerrain(asciiGrid(), { cellUnit: "feet", heightUnit: "feet" });
  assert.ok(furthest([cellX, data[0]], [3.048, 0.3048 * heights[0]]) < 1e-4);
  await assert.rejects(readTerrain(asciiGrid(), { cellUnit: "degrees" }), /off the globe/);
  await assert.rejects(readTerrain(asciiGrid(), { cellUnit: "yards" }), /cellUnit: expected one of/);
  await assert.rejects(readTerrain(png(grey), { kind: "mapbox" }), /kind: expected one of "grey", "heights"/);
});

test("what is not ground is refused with the cause", async () => {
  const half = (file) => file.subarray(0, file.length >> 1);
  const files = [
    [Buffer.from("%PDF-1.7\n"), /PDF/],
    [Buffer.from("Rar! and more"), /archive/],
    [Buffer.from("<!DOCTYPE html>"), /web page/],
    [Buffer.from(`\ufeff${asciiGrid()}`, "utf16le"), /UTF-16/],
    [Buffer.from("a shopping list"), /not an elevation file/],
    [Buffer.alloc(0), /empty/],
    ["valley.tif", /expected a file's bytes/],
    [png(photograph), /photograph/],
    [jpegOf(photograph), /photograph/],
    ...[asciiGrid(), hgt(121), png(terrarium), jpegOf(terrarium)].map((file) => [half(file), /cut off/]),
  ];
  for (const [file, cause] of files) await assert.rejects(readTerrain(file), cause);
});

test("a file just past a limit is refused from its header", async () => {
  // Untouched memory costs nothing.
  await assert.rejects(readTerrain(new Uint8Array(512 * 2 ** 20 + 1)), /513 MB, and the limit is 512 MB/);

  const [picture, photo] = [png(grey), jpegOf(photograph)];
  picture.writeUint32BE(15_000, 16);
  picture.writeUint32BE(10_001, 20);
  const frame = photo.indexOf(Buffer.from([0xff, 0xc0]));
  photo.writeUint32BE((10_001 << 16) + 15_000, frame + 5);
  const grid = Buffer.from("ncols 15000\nnrows 10001\ncellsize 1\n1 2 3");
  for (const file of [picture, photo, grid]) await assert.rejects(readTerrain(file), /15000 × 10001 .* 150 million/);
});

test("the place outlasts a scene document and a saved state", async () => {
  const terrain = await readTerrain(asciiGrid({ at: (i, j) => (i + j < 9 ? -9999 : valley(i, j)) }));
  const sim = await createSimulation({ model: "terrain", terrain });
  for (const document of [JSON.parse(JSON.stringify(sim.toScene())), { state: sim.save() }]) {
    assert.deepEqual(await readTerrain(await writeTerrain(await createSimulation(document))), terrain);
  }
});

test("a real scene fetches its ground for a name, a document and a saved state", async () => {
  const sim = await createSimulation({ scene: "st-helens" });
  assert.ok(Math.abs(sim.probe(1470, 1260).terrain - 2130) < 40, "the lava dome is there");
  for (const document of [sim.toScene(), { state: sim.save() }]) {
    assert.deepEqual((await createSimulation(document)).read("terrain"), sim.read("terrain"));
  }
});
