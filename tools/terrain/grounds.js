// Makes the ground files of the scenes of real places, in the format that sim/dem/layout/survey.go reads.
// Usage, after make build: node tools/terrain/grounds.js YOSEMITE.tif ST_HELENS.tif
//
// Both sources are USGS data in the public domain: the National Elevation Dataset at 1 arc-second, 720 × 324 cells
// from 119.67125° W, 37.78486° N; and the 10 m model of the crater in 2000 from Open-File Report 2008-1169.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @type {typeof import("../../web/engine.js")} */
const { createSimulation, readTerrain } = await import(pathToFileURL("dist/engine.js").href);

const stepsPerMetre = 16;

/**
 * Keeps some rows of a file, lays them on a grid, and prints what the scene in places.go must state.
 * @param {string} scene
 * @param {string} path
 * @param {{ top: number, rows: number, width: number }} part
 */
async function writeGround(scene, path, { top, rows, width }) {
  const whole = await readTerrain(readFileSync(path));
  if (!whole.place) throw new Error(`${path} has no place on the map`);
  const perRow = whole.place.height / whole.height;
  const bottom = whole.place.bottom + (whole.height - top - rows) * perRow;
  const place = { ...whole.place, bottom, height: rows * perRow };
  const data = whole.data.subarray(top * whole.width, (top + rows) * whole.width);
  const sim = await createSimulation({ model: "terrain", width, terrain: { ...whole, height: rows, data, place } });
  const ground = sim.read("terrain");
  const steps = ground.data.map((metres) => Math.round(metres * stepsPerMetre));
  writeFileSync(`sim/terrain/descriptor/grounds/${scene}.bin`, Uint16Array.from([width, ground.height, ...steps]));
  console.log(scene, { width, height: ground.height, cellSize: sim.describe().cellSize, place });
}

await writeGround("yosemite", process.argv[2], { top: 0, rows: 324, width: 354 });
await writeGround("st-helens", process.argv[3], { top: 176, rows: 236, width: 303 });
