// GDAL writes the files that Eddy reads, and reads those that Eddy writes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { createSimulation, readTerrain, writeTerrain } from "../../dist/engine.js";
import { missing } from "../../tools/lib/browsers.js";
import { crsOfText } from "../../web/terrain/crs.js";
import { asciiGrid, cells, mapbox, png, utm13, valley } from "../lib/terrain-files.js";

const folder = mkdtempSync(join(tmpdir(), "eddy-gdal-"));
after(() => rmSync(folder, { recursive: true }));

const gdal = (program, args) =>
  execFileSync(
    program,
    args.split(/ +/).map((arg) => arg.replaceAll("_+", " +")),
    { cwd: folder, encoding: "utf8", stdio: "pipe" },
  );

function translated(options, source = asciiGrid()) {
  writeFileSync(join(folder, "in"), source);
  gdal("gdal_translate", `-of GTiff ${options} in out`);
  return readFileSync(join(folder, "out"));
}

const valuesOf = (file) => new Float32Array(Uint8Array.from(translated("-of ENVI -ot Float32", file)).buffer);
const near = (got, want, tolerance) => assert.ok(Math.abs(got - want) <= tolerance, `${got} is not ${want}`);

describe("beside GDAL", { skip: missing("gdal-bin", "gdal_translate") }, () => {
  // It is large and rough enough to fill LZW's table, and has a corner with no data.
  const rough = (i, j) => (i + j < 30 ? -9999 : valley(i, j) + ((i * i * 31 + j * 17) % 97));
  const source = asciiGrid({ width: 131, height: 301, at: rough });
  const wanted = new Float32Array(cells(131, 301, rough).map((height) => (height < 0 ? NaN : height)));

  for (const options of [
    "-ot Int16 -co COMPRESS=LZW -co BLOCKYSIZE=301",
    "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG -co BLOCKYSIZE=1",
    "-ot Int32 -co COMPRESS=PACKBITS -co BIGTIFF=YES -b 1 -b 1",
    "-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -co TILED=YES -mo AREA_OR_POINT=Point",
    "-ot Float32 -co COMPRESS=LERC -b 1 -b 1 -co INTERLEAVE=BAND",
    "-ot Float32 -co COMPRESS=LERC_DEFLATE -co TILED=YES",
    "-ot Int16 -co COMPRESS=LERC_ZSTD -b 1 -b 1",
    "-ot Float32 -co SPARSE_OK=TRUE -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
    "-ot Float64 -co COMPRESS=ZSTD -co PREDICTOR=2",
    "-ot Float32 -of COG -co BLOCKSIZE=128",
    "-ot UInt16 -mask mask -a_nodata none --config GDAL_TIFF_INTERNAL_MASK YES",
  ]) {
    test(`a GeoTIFF made with ${options}`, async () => {
      const { data, place } = await readTerrain(translated(options, source));
      assert.deepEqual(data, wanted);
      assert.deepEqual(place, { left: 559700, bottom: 4380200, width: 1310, height: 3010 });
    });
  }

  for (const [options, cellX, cellY, corner] of [
    ["-a_scale 0.5 -a_offset -100", 10, 10, 780],
    ["-a_ullr 0 0 450 620", 10, 20, valley(0, 30)],
    ["-a_srs EPSG:2227", 3.048006, 3.048006, 1760],
    ["-a_srs EPSG:2222+8228", 3.048, 3.048, 536.448],
    ["-a_srs EPSG:26910+6360", 10, 10, 536.449],
    ["-a_srs EPSG:4326 -a_ullr 10 60.0155 10.045 59.9845", 55.8, 111.4123, 1760],
    ["-a_srs EPSG:3857 -a_ullr 0 8399893 450 8399583", 5, 5, 1760],
    // On the ellipsoid, Mercator's scale at 45° is √(1 − e²/2) / cos 45°, and 5,591,296 m from the equator.
    ["-a_srs EPSG:3832 -a_ullr 0 -5591141 450 -5591451", 7.08293, 7.08293, 1760],
    ["-a_srs EPSG:4269 -a_ullr -183 60.0155 -182.955 59.9845", 55.8, 111.4123, 1760],
    ["-a_srs +proj=longlat_+R=3396190 -a_ullr 10 60.0155 10.045 59.9845", 29.63735, 59.2747, 1760],
    ["-a_srs +proj=eqc_+lat_ts=60_+R=1737400 -a_ullr 0 155 450 -155", 20, 10, 1760],
    ["-a_srs +proj=utm_+zone=13_+datum=WGS84_+units=km -a_ullr 500 4380.31 500.45 4380", 10, 10, 1760],
    ["-a_srs +proj=sinu_+R=6371007 -a_ullr -9000450 5000310 -9000000 5000000", 10, 10, 1760],
    ["-a_srs EPSG:32613+5773 -a_scale 0.1 -a_offset 5", 10, 10, 181],
  ]) {
    test(`true metres from ${options}`, async () => {
      const terrain = await readTerrain(translated(options));
      near(terrain.cellX, cellX, 1e-4);
      near(terrain.cellY, cellY, 1e-4);
      near(terrain.data[0], corner, 1e-3);
    });
  }

  /** Rewrites the default grid through a VRT that an edit has changed. */
  function edited(edit, options = "") {
    writeFileSync(join(folder, "source"), asciiGrid());
    gdal("gdal_translate", "-of VRT -ot UInt16 -a_nodata none source plain.vrt");
    return translated(options, edit(readFileSync(join(folder, "plain.vrt"), "utf8")));
  }
  const inBand = (tags) => (vrt) => vrt.replace("</VRTRasterBand>", `${tags}</VRTRasterBand>`);

  test("a band's unit and a colour table leave the heights true", async () => {
    near((await readTerrain(edited(inBand("<UnitType>cm</UnitType>")))).data[0], 17.6, 1e-5);
    const table = '<ColorInterp>Palette</ColorInterp><ColorTable><Entry c1="9" c2="99" c3="0"/></ColorTable>';
    assert.deepEqual([...(await readTerrain(edited(inBand(table)))).data], cells(45, 31));
  });

  test("a rotated grid is turned north up", async () => {
    const eastUp = (vrt) => vrt.replace(/<GeoTransform>.*</, "<GeoTransform>1310,0,-10,2450,-10,0<");
    const { data, place } = await readTerrain(edited(eastUp));
    assert.deepEqual(place, { left: 1000, bottom: 2000, width: 310, height: 450 });
    assert.deepEqual(
      [...data],
      cells(31, 45, (i, j) => valley(j, 30 - i)),
    );
  });

  test("NaN stays a gap, and 0 a height, in LERC and in absent tiles", async () => {
    const coast = (i, j) => (i >= 32 && j < 16 ? NaN : Math.max(i - 30, 0) + 0.5 * (j > 29));
    const file = asciiGrid({ at: coast }).toString().replace("-9999", "nan").replaceAll("NaN", "nan");
    for (const options of ["-co COMPRESS=LERC", "-co COMPRESS=LERC -a_nodata none", "-co SPARSE_OK=TRUE"]) {
      const tiff = translated(
        `-oo DATATYPE=Float32 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 ${options}`,
        file,
      );
      assert.deepEqual([...(await readTerrain(tiff)).data], cells(45, 31, coast), options);
    }
  });

  test("a lossless WebP tile gives its heights, and a lossy one is refused", async () => {
    const { data } = await readTerrain(translated("-of WEBP -co LOSSLESS=TRUE", png(mapbox)));
    assert.ok(cells(45, 31).every((height, k) => Math.abs(data[k] - height) < 1e-3));
    await assert.rejects(readTerrain(translated("-of WEBP", png(mapbox))), /lossy|colour picture/);
  });

  for (const system of ["EPSG:32613", "+proj=tmerc_+lon_0=-104.123456789_+x_0=500000_+ellps=GRS80", "utm13.prj"]) {
    test(`the GeoTIFF of a cropped, joined terrain in ${system} lies on its source`, async () => {
      writeFileSync(join(folder, "utm13.prj"), utm13);
      const slope = (i, j) => 1000 + i + j / 1000;
      const grids = [0, 300].map((east) =>
        asciiGrid({
          width: 300,
          height: 300,
          left: 559700 + 10 * east,
          at: (i, j) => (j < 25 ? -9999 : slope(east + i, j)),
        }),
      );
      const tiles = grids.map((grid) => translated(`-a_srs ${system}`, grid));
      const wanted = gdal("gdalsrsinfo", "-o proj4 out");
      const crop = { left: 560500, bottom: 4380400, width: 4000, height: 2700 };
      const beside = { "tile.prj": Buffer.from(utm13) };
      const terrain = await (system.endsWith("prj")
        ? readTerrain(grids, { crop, beside })
        : readTerrain(tiles, { crop }));
      writeFileSync(
        join(folder, "flood"),
        await writeTerrain(await createSimulation({ model: "terrain", terrain }), { format: "tif" }),
      );
      assert.equal(gdal("gdalsrsinfo", "-o proj4 flood"), wanted);
      const at = (x, y) => Number(gdal("gdallocationinfo", `-valonly -geoloc flood ${x} ${y}`));
      // The height counts the source's columns, and its thousandths the rows.
      near(at(560705, 4382195), slope(100, 100), 1);
      near(at(564205, 4380695), slope(450, 250), 1);
      assert.equal(at(562000, 4383050), -9999);
    });
  }

  test("a national grid is tied to the globe within a few metres, as a map in another system needs", () => {
    const points = {
      27700: [530000, 180000],
      28992: [120000, 487000],
      2056: [2683000, 1248000],
      25832: [412000, 5301000],
    };
    for (const [code, point] of Object.entries(points)) {
      const args = ["-s_srs", `EPSG:${code}`, "-t_srs", "EPSG:4326", "-output_xy"];
      const wanted = execFileSync("gdaltransform", args, { input: point.join(" "), encoding: "utf8" }).split(" ");
      for (const [n, degrees] of crsOfText(`EPSG:${code}`).toLonLat(point).entries())
        near(degrees, Number(wanted[n]), 1e-4);
    }
  });

  test("a GeoTIFF that is cut off, too large or oddly compressed is refused", async () => {
    await assert.rejects(readTerrain(translated("-co COMPRESS=LZW").subarray(0, -10)), /cut off/);
    await assert.rejects(readTerrain(translated("-co COMPRESS=LZMA")), /compression/);
    gdal("gdal_create", "-outsize 15000 10001 -co SPARSE_OK=TRUE -co TILED=YES huge.tif");
    await assert.rejects(readTerrain(readFileSync(join(folder, "huge.tif"))), /150 million/);
  });

  for (const [unit, grid] of Object.entries({
    metres: { width: 403, height: 277, left: 559700, bottom: 4380200, cell: 10 },
    degrees: { width: 45, height: 31, left: -105.55, bottom: 40.09, cell: 1 / 1200 },
  })) {
    test(`exports of a grid in ${unit} keep their values and their place`, async () => {
      const terrain = { ...(await readTerrain(asciiGrid(grid))), flood: true };
      const sim = await createSimulation({ model: "terrain", terrain });
      sim.step(20);
      for (const field of ["terrain", "maxDepth"]) {
        const { data } = sim.read(field);
        const levels = valuesOf(await writeTerrain(sim, { field, format: "png" }));
        const { Offset, Scale } = JSON.parse(gdal("gdalinfo", "-json in")).metadata[""];
        assert.ok(data.every((value, k) => Math.abs(Number(Offset) + Scale * levels[k] - value) <= 0.51 * Scale));
        assert.deepEqual(valuesOf(await writeTerrain(sim, { field })), data);
      }
      const { lowerLeft, upperRight } = JSON.parse(gdal("gdalinfo", "-json in")).cornerCoordinates;
      const corners = [
        grid.left,
        grid.bottom,
        grid.left + grid.width * grid.cell,
        grid.bottom + grid.height * grid.cell,
      ];
      for (const [n, got] of [...lowerLeft, ...upperRight].entries()) near(got, corners[n], grid.cell / 10);
    });
  }
});
