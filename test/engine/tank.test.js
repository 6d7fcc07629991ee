import assert from "node:assert/strict";
import { test } from "node:test";
import { createSimulation } from "../../dist/engine.js";

test("particles() gives copies of the places, in metres", async () => {
  const sim = await createSimulation({ model: "tank", width: 8, height: 6, cellSize: 0.1, depth: 0.3 });
  const { x, y } = sim.particles();
  assert.ok(x instanceof Float32Array && y instanceof Float32Array);
  assert.deepEqual([x.length, y.length], [8 * 3 * 4, 8 * 3 * 4]);
  assert.ok(Math.abs(Math.max(...x) - 0.775) < 1e-6 && Math.abs(Math.min(...y) - 0.325) < 1e-6);
  x.fill(0);
  assert.ok(sim.particles().x.every((place) => place > 0));
  sim.write("water", new Float32Array(48));
  assert.equal(sim.particles().x.length, 0);
  sim.dispose();
});

test("a full tank refuses more water, and goes on", async () => {
  const sim = await createSimulation({ model: "tank", width: 8, height: 6, cellSize: 0.1, depth: 0.6 });
  assert.throws(() => sim.apply({ tool: "water", x: 0.4, y: 0.1 }), /full.*192 particles/);
  sim.step(30);
  assert.ok(sim.stats().maxSpeed < 0.005);
  sim.dispose();
});

test("more strokes than a large tank can search through are refused at once", async () => {
  const actions = Array(513).fill({ tool: "water", x: 1, y: 1 });
  await assert.rejects(createSimulation({ model: "tank", width: 512, height: 512, actions }), /actions.*at most 512/);
});
