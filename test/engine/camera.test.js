import assert from "node:assert/strict";
import { test } from "node:test";
import { createSimulation } from "../../dist/engine.js";
import { Projection } from "../../web/engine/projection.js";

const cameras = [null, { zoom: 3, x: 700, y: 300 }, { yaw: 1 }, { yaw: -2, pitch: 0.5, exaggeration: 2 }];

test("a projection on the page agrees with the engine's project and pick", async () => {
  const sim = await createSimulation({ scene: "dam-break" });
  for (const camera of cameras) {
    sim.render({ width: 320, height: 240, camera });
    const projection = new Projection(structuredClone(sim.projection()));
    let hits = 0;
    for (let px = 5; px < 320; px += 31) {
      for (let py = 7; py < 240; py += 23) {
        const [hit, twin] = [sim.pick(px, py), projection.pick(px, py)];
        if (!hit || !twin) continue;
        hits++;
        assert.ok(Math.hypot(hit.x - twin.x, hit.y - twin.y) < 2, JSON.stringify({ camera, hit, twin }));
        for (const place of [sim.project(hit.x, hit.y), projection.project(hit.x, hit.y)]) {
          assert.ok(Math.hypot(place.x - px, place.y - py) < 0.1, JSON.stringify({ camera, px, py, place }));
        }
        const [level, levelTwin] = [sim.pick(px, py, 20), projection.pick(px, py, 20)];
        assert.ok(Math.hypot(level.x - levelTwin.x, level.y - levelTwin.y) < 1e-6 && level.z === 20);
      }
    }
    assert.ok(hits > 20, `${hits} hits for ${JSON.stringify(camera)}`);
  }
  assert.equal(sim.pick(1, 1), null);
  assert.throws(() => sim.project(1, 2, "high"), /z: expected a number/);
  sim.dispose();
});
