import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { createSimulation } from "../../dist/engine.js";
import { modelNames } from "../../web/generated/catalog.js";

const basin = { model: "terrain", width: 21, height: 13, cellSize: 1, level: 1 };

test("each module is at most 650 KB gzipped, and the pool's 680", () => {
  for (const name of [...modelNames, "files"]) {
    const { length } = gzipSync(readFileSync(`dist/eddy-${name}.wasm`));
    assert.ok(length <= (name === "pool" ? 680_000 : 650_000), `${name}: ${length} bytes`);
  }
});

test("fields go in and come out, from any kind of array", async () => {
  const sim = await createSimulation(basin);
  const depths = Array.from({ length: 21 * 13 }, (_, i) => i % 7);
  const inside = new Float32Array([9, ...depths]).subarray(1);
  for (const data of [depths, new Float64Array(depths), new Uint8Array(depths), new Int16Array(depths), inside]) {
    sim.write("depth", new Float32Array(depths.length));
    sim.write("depth", data);
    assert.deepEqual(sim.read("depth"), { width: 21, height: 13, data: new Float32Array(depths) });
  }
  assert.equal(sim.probe(3.5, 1.5).depth, 3);
  assert.deepEqual([sim.read("flowX").width, sim.read("flowY").height], [22, 14]);
});

test("a picture is a view of the module's memory, in the domain's shape", async () => {
  const sim = await createSimulation(basin);
  const { width, height, data } = sim.render({ width: 210 });
  assert.deepEqual([width, height, data.length], [210, 130, 210 * 130 * 4]);
  assert.ok(data instanceof Uint8ClampedArray);
  assert.equal(data.buffer.byteLength, sim.memory);
  const { legend } = sim.render({ view: "depth" });
  assert.equal(legend.unit, "m");
  assert.match(legend.colors[0], /^#[0-9a-f]{6}$/);
  assert.ok(sim.render().width > 210, "options do not carry over");
});

test("a bad call names its key and changes nothing", async () => {
  const sim = await createSimulation(basin);
  sim.apply({ tool: "water", x: 4, y: 4 });
  sim.step(5);
  const before = sim.save();
  const ring = { g: 1 };
  ring.friction = ring;
  const hostile = {
    get g() {
      throw new Error("no g today");
    },
  };
  for (const [call, message] of [
    [() => sim.set({ g: 2, dt: Number.NaN }), /dt.*NaN/],
    [() => sim.set({ dt: -1 }), /dt.*from 0/],
    [() => sim.set({ gravity: 1 }), /gravity.*"g"/],
    [() => sim.set({ g: 1n }), /g.*number/],
    [() => sim.set({ g: () => 1 }), /g.*number/],
    [() => sim.set(null), /params.*object/],
    [() => sim.set(ring), /8 deep/],
    [() => sim.set(hostile), /g/],
    [() => sim.set({ flow: "fast" }), /flow.*"pipes"/],
    [() => sim.step(-1), /step/],
    [() => sim.step("3"), /step/],
    [() => sim.apply({ tool: "smoke", x: 1, y: 1 }), /tool.*"water"/],
    [() => sim.apply({ tool: "water", x: 1 }), /y/],
    [() => sim.apply({ tool: "water", path: new Array(2 ** 30) }), /path.*at most/],
    [() => sim.read("smoke"), /field.*"depth"/],
    [() => sim.write("depth", [1, 2]), /depth.*273/],
    [() => sim.write("depth", new Float32Array(273).fill(Number.POSITIVE_INFINITY)), /depth/],
    [() => sim.write("depth", new Array(273).fill(1).with(9, null)), /depth\[9\]/],
    [() => sim.probe("1", 1), /x/],
    [() => sim.render({ view: "x-ray" }), /view.*"natural"/],
    [() => sim.render({ width: 0 }), /width/],
    [() => sim.render({ width: Number.NaN }), /width/],
    [() => sim.removeBody(0), /body/],
  ]) {
    assert.throws(call, (error) => error.name === "Error" && message.test(error.message), String(call));
  }
  assert.deepEqual(sim.save(), before);
});

test("a bad document is refused by its key", async () => {
  for (const [document, message] of [
    [undefined, /scene/],
    [{ model: "pool", width: 2049, height: 2048 }, /width.*4194304/],
    [{ model: "pool", fields: { height: new Float32Array(2 ** 23 + 1) } }, /height.*larger/],
    [{ model: "pool", caption: [[[[[[[[["deep"]]]]]]]]] }, /caption.*8 deep/],
    [{ model: "pool", actions: new Array(100_001).fill({}) }, /actions.*100000/],
    [{ state: "EDDY" }, /state.*Uint8Array/],
    [{ state: new Uint8Array(9) }, /state.*not a state/],
    [{ state: new Uint8Array(9), scene: "ink" }, /scene.*alone/],
  ]) {
    await assert.rejects(createSimulation(document), message);
  }
});

test("a state opens from a Buffer or an ArrayBuffer, and goes on bit for bit", async () => {
  const sim = await createSimulation(basin);
  sim.apply({ tool: "water", x: 4, y: 4 });
  sim.step(3);
  const saved = sim.save();
  sim.step(3);
  for (const state of [Buffer.from(saved), saved.buffer]) {
    const twin = await createSimulation({ state });
    twin.step(3);
    assert.deepEqual(twin.save(), sim.save());
  }
});

test("every call after dispose is a clear error, and other simulations go on", async () => {
  const [sim, other] = await Promise.all([createSimulation(basin), createSimulation(basin)]);
  sim.dispose();
  sim.dispose();
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(sim));
  for (const name of names.filter((name) => !["constructor", "dispose"].includes(name))) {
    assert.throws(() => sim[name](), /disposed/, name);
  }
  other.step(60);
  assert.ok(other.stats().time > 0);
});

test("memory does not grow with frames and calls", async () => {
  const sim = await createSimulation({ ...basin, loop: 2 });
  const run = () => {
    for (let frame = 0; frame < 5000; frame++) {
      sim.apply({ tool: "push", x: 4, y: 4, vx: 1 });
      sim.step();
      sim.render({ width: 16 });
      sim.stats();
    }
    return sim.memory;
  };
  run();
  assert.equal(run(), run());
});

test("the engine sets no global, and lets Node exit", () => {
  const script = `
    const before = Object.getOwnPropertyNames(globalThis).length;
    const { createSimulation } = await import("./dist/engine.js");
    (await createSimulation({ model: "pool" })).step();
    console.log(Object.getOwnPropertyNames(globalThis).length - before);`;
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }), "0\n");
});

test("a module that is missing, broken or from another build says so", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "eddy-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("dist", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  const copy = await import(pathToFileURL(join(folder, "engine.js")));
  const path = join(folder, "eddy-terrain.wasm");
  const module = readFileSync(path);

  rmSync(path);
  await assert.rejects(copy.createSimulation(basin), /download.*eddy-terrain\.wasm/);
  writeFileSync(path, "<html>Not found</html>");
  await assert.rejects(copy.createSimulation(basin), /compile.*eddy-terrain\.wasm/);
  const { build } = await import("../../web/generated/build.js");
  module.write("newer", module.lastIndexOf(build));
  writeFileSync(path, module);
  await assert.rejects(copy.createSimulation(basin), /different builds/);
});
