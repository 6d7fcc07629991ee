// The benchmark's races are fair: each side solves the same problem, and Eddy at least as well.
import assert from "node:assert/strict";
import { test } from "node:test";
import { basin, divergence, tunnel } from "../../bench/cases.js";
import { createSimulation } from "../../dist/engine.js";

for (const [width, height] of [
  [8, 8],
  [37, 19],
  [355, 201],
]) {
  test(`pipes stay within 1% of the plain solver at ${width} × ${height}`, async () => {
    const { sim, plain } = await basin(createSimulation, width, height, { flow: "pipes" });
    for (let i = 0; i < 300; i++) plain.step();
    sim.step(300);
    const { data } = sim.read("depth");
    const worst = data.reduce(
      (most, h, i) => Math.max(most, Math.abs(h - plain.depthAt(i % width, Math.floor(i / width)))),
      0,
    );
    assert.ok(worst <= (0.01 * sim.stats().mass) / data.length, `${worst} m`);
  });
}

test("the tunnel leaves no more divergence than the plain solver, and a tenth with a tight tolerance", async () => {
  const { sim, plain } = await tunnel(createSimulation, 356, 200);
  for (let i = 0; i < 120; i++) plain.step();
  const allowed = plain.divergence();
  sim.step(120);
  assert.ok(divergence(sim) <= allowed, `${divergence(sim)} against ${allowed}`);
  sim.set({ tolerance: 2.5e-4 });
  sim.step(5);
  assert.ok(divergence(sim) <= allowed / 10, `${divergence(sim)} against ${allowed / 10}`);
});
