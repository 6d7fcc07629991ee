// Files as agencies and tools hand them out: packed, with side files, in tiles, or with no header at all.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { createSimulation, readTerrain, writeTerrain } from "../../dist/engine.js";
import { asciiGrid, cells, hgt, png, raw, sideFiles, utm13, valley, xyz } from "../lib/terrain-files.js";

const heights = new Float32Array(cells(45, 31));
const place = { left: 559700, bottom: 4380200, width: 450, height: 310 };
const text = (words) => Buffer.from(words);
const named = (name, bytes) => new File([bytes], name);
const [flt, bil] = [raw(Float32Array, 45, 31), raw(Int16Array, 45, 31).swap16()];

const deliveries = {
  gzip: [gzipSync(asciiGrid()), { name: "valley.asc.gz" }],
  XYZ: [xyz(), {}],
  "a .flt with its header": [flt, { beside: { "valley.hdr": text(sideFiles.flt) } }],
  "a .bil dropped with its header": [[named("V.HDR", sideFiles.bil), named("V.BIL", bil)], {}],
  "a .bil with no byte order": [bil, { beside: { "v.hdr": text(sideFiles.bil.replace("BYTEORDER M", "")) } }],
  "a world file": [png(valley, { depth: 16 }), { kind: "heights", beside: { "valley.pgw": text(sideFiles.world) } }],
  "a zip with other layers": [
    zipSync({
      "data/v.flt": flt,
      "data/v.hdr": text(sideFiles.flt),
      "data/v_num.asc": asciiGrid({ at: () => 3 }),
      "__MACOSX/data/._v.flt": text("fork"),
      "preview.png": png(() => 7),
      "readme.txt": text("Terms of use"),
    }),
    { name: "/data/valley.zip?v=2" },
  ],
  "a zip of zipped tiles": [
    zipSync({
      "w.zip": zipSync({ "w.asc": asciiGrid({ width: 20 }) }),
      "e.zip": zipSync({ "e.asc": asciiGrid({ width: 25, left: 559900, at: (i, j) => valley(i + 20, j) }) }),
    }),
    {},
  ],
};

for (const [name, [file, options]] of Object.entries(deliveries)) {
  test(`${name} gives the clean file's ground`, async () => {
    const terrain = await readTerrain(file, options);
    assert.deepEqual([terrain.data, terrain.place, terrain.cellX], [heights, place, 10]);
  });
}

test("a .prj gives the unit and the coordinate system, which a scene keeps", async () => {
  const inFeet = utm13.replace('"Meter",1.0', '"Foot_US",0.3048006096012192').replace("500000.0", "559700.0");
  const terrain = await readTerrain(asciiGrid(), { beside: { "valley.prj": text(inFeet) } });
  assert.ok(Math.abs(terrain.cellX - 3.048006) < 1e-6 && terrain.source.cellUnit === "us-feet");
  const sim = await createSimulation({ state: (await createSimulation({ model: "terrain", terrain })).save() });
  assert.deepEqual((await readTerrain(await writeTerrain(sim, { format: "tif" }))).place, { ...place, crs: inFeet });
});

test("a game's RAW island is not taken for an SRTM tile, in either byte order", async () => {
  const island = (i, j) => Math.round(Math.max(45000 - 40 * ((i - 64) ** 2 + (j - 64) ** 2) - 7 * i, 0));
  for (const file of [raw(Uint16Array, 129, 129, island), raw(Uint16Array, 129, 129, island).swap16()]) {
    const { data, source } = await readTerrain(file);
    assert.deepEqual([data, source.kind], [new Float32Array(cells(129, 129, island)), "grey"]);
  }
});

test("a GSI tile is in centimetres, signed, with its own mark for the sea", async () => {
  const metres = (i, j) => (i < 5 ? NaN : 0.75 * i * j - 2.5);
  const digits = (n) => [(n >> 16) & 255, (n >> 8) & 255, n & 255];
  const file = png((i, j) => digits(i < 5 ? 1 << 23 : 100 * metres(i, j)));
  const { data, source } = await readTerrain(file);
  assert.equal(source.kind, "gsi");
  assert.ok(cells(45, 31, metres).every((want, k) => Object.is(want, data[k]) || Math.abs(data[k] - want) < 1e-3));
});

test("a PNG whose colour table only tints its heights gives those", async () => {
  const palette = Array.from({ length: 256 }, (_, n) => [n, 200 - (n >> 1), 40]);
  const { data } = await readTerrain(png((i, j) => valley(i, j) - 1700, { palette }));
  assert.deepEqual(
    data,
    heights.map((height) => height - 1700),
  );
});

test("SRTM tiles join on their shared edge, and a crop keeps the cells that averaging would lose", async () => {
  const tiles = [0, 1].map((east) => hgt(1801, (i, j) => (1800 * east + i + 3 * j) % 1000));
  const name = ["N46E008.hgt", "N46E009.hgt"];
  const whole = await readTerrain(tiles, { name });
  assert.deepEqual([whole.width, whole.source.width, whole.source.tiles], [1801, 3601, 2]);
  const crop = { left: 9 - 20.5 / 1800, bottom: 47 - 29.5 / 1800, width: 41 / 1800, height: 30 / 1800 };
  const { data } = await readTerrain(tiles, { name, crop });
  assert.deepEqual(
    [...data],
    cells(41, 30, (i, j) => (1780 + i + 3 * j) % 1000),
  );
  await assert.rejects(readTerrain(tiles, { name, crop: { ...crop, left: 20 } }), /outside the file/);
  await assert.rejects(readTerrain(tiles, { name, crop: { left: 9 } }), /crop: expected/);
});

test("gaps, at the border and inside, outlast a sea and every export", async () => {
  const at = (i, j) => (i + j < 9 || (i === 30 && j === 12) ? -9999 : valley(i, j));
  const terrain = await readTerrain(asciiGrid({ at }));
  const flooded = await createSimulation({ model: "terrain", terrain, sea: 1740 });
  flooded.step(5);
  const sim = await createSimulation(flooded.toScene());
  for (const format of ["asc", "tif", "png"]) {
    const { data } = await readTerrain(await writeTerrain(sim, { field: "maxDepth", format }));
    assert.deepEqual([...data].map(Number.isNaN), [...terrain.data].map(Number.isNaN), format);
  }
});

test("a delivery that cannot be read is refused with the cause", async () => {
  const zip = Buffer.from(zipSync({ "v.asc": asciiGrid() }, { level: 0 }));
  const zone = (meridian) => text(utm13.replace("-105.0", meridian));
  const twoZones = {
    "a.asc": asciiGrid(),
    "a.prj": zone("-105"),
    "b.asc": asciiGrid({ left: 560150 }),
    "b.prj": zone("-99"),
  };
  for (const [file, options, cause] of [
    [bil, { name: "v.bil" }, /needs its \.hdr/],
    [flt.subarray(4), { beside: { "v.hdr": text(`${sideFiles.flt}nbits 32`) } }, /cut off/],
    [flt, { beside: { "v.hdr": text(sideFiles.bil) } }, /far longer than its \.hdr/],
    [png(valley), { beside: { "v.pgw": text("10 0 0") } }, /six numbers/],
    [asciiGrid(), { beside: { "v.prj": text("Not found") } }, /\.prj holds no coordinate system/],
    [png(valley), { beside: { "v.pgw": text("") } }, /v\.pgw is empty/],
    [named("v.prj", utm13), {}, /together with its grid/],
    [zipSync({ "a.pdf": text("%PDF"), "b.xml": text("<a/>") }), {}, /no elevation file here, only a\.pdf, b\.xml/],
    [zip.subarray(0, 900), {}, /cut off/],
    [Buffer.from(zip).fill("9", 200, 201), {}, /damaged/],
    [gzipSync(asciiGrid()).subarray(0, 200), {}, /cut off/],
    [zipSync(twoZones), {}, /different coordinate systems/],
    [[named("a.asc", asciiGrid()), named("b.asc", asciiGrid().subarray(0, 4000))], {}, /b\.asc: the file is cut off/],
  ]) {
    await assert.rejects(readTerrain(file, options), cause);
  }
});

test("damaged side files, archives and bare samples give ground or a plain refusal", async () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const scraps = ["", " ", "\n", "-", "0", "9", "1e9", "1e-300", ",", "nan", "]", '"', "\0", "\xff"];
  const damaged = (bytes) => {
    const at = random(bytes.length);
    const scrap = Buffer.from(scraps[random(scraps.length)], "latin1");
    return Buffer.concat([bytes.subarray(0, at), scrap, bytes.subarray(at + random(3))]);
  };
  const withSide = (file, name, side) => () => [file, { beside: { [name]: damaged(text(side)) } }];
  const cases = [
    withSide(flt, "v.hdr", sideFiles.flt),
    withSide(bil, "v.hdr", `${sideFiles.bil}NBANDS 1\nSKIPBYTES 0\nTOTALROWBYTES 90\n`),
    withSide(png(valley), "v.pgw", sideFiles.world.replaceAll("\n0", "\n2")),
    withSide(asciiGrid(), "v.prj", utm13),
    ...[
      zipSync({ "v.asc": asciiGrid({ width: 3 }) }),
      gzipSync(xyz({ width: 3 })),
      hgt(9),
      png(valley, { width: 3 }),
    ].map((file) => () => [damaged(file), {}]),
  ];
  // FUZZ_RUNS asks for a longer search.
  for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 64); run++) {
    const outcome = await readTerrain(...cases[run % cases.length]()).catch((error) => error);
    if (outcome instanceof Error) assert.match(outcome.message, /^terrain: (?!.*(fault|undefined))/, `run ${run}`);
    else
      assert.ok(
        outcome.data.length === outcome.width * outcome.height && (outcome.cellX ?? outcome.span) > 0,
        `run ${run}`,
      );
  }
});
