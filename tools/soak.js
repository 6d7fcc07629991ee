// Watches every scene for an hour, or for the minutes given, and fails on drift or growing memory.
// node tools/soak.js [minutes] [scene…]
import assert from "node:assert/strict";

/** @type {typeof import("../web/engine.js")} */
const { createSimulation, scenes } = await import(new URL("../dist/engine.js", import.meta.url).href);
const [minutes = 60, ...chosen] = process.argv.slice(2);

for (const scene of chosen.length ? chosen : scenes) {
  const sim = await createSimulation({ scene });
  const { fields } = sim.describe();
  const start = sim.stats().mass;
  let [memory, drift] = [0, 0];
  for (let second = 1; second <= 60 * Number(minutes); second++) {
    sim.step(60);
    sim.render();
    const { mass, inflow, outflow } = sim.stats();
    drift = Math.max(drift, Math.abs(mass - start - inflow + outflow) / Math.max(start, inflow, outflow, 1e-9));
    // By then a scene that loops has restarted, and has all the memory that it will need.
    if (second === 180) memory = sim.memory;
  }
  const growth = memory && sim.memory - memory;
  console.log(
    `${scene}: the budget is open by at most ${drift.toExponential(1)}; ${sim.memory / 2 ** 20} MB, grown by ${growth}`,
  );
  assert.ok(drift < 1e-4 && growth === 0);
  for (const { name } of fields) assert.ok(sim.read(name).data.every(Number.isFinite), name);
  sim.dispose();
}
