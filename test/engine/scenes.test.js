import assert from "node:assert/strict";
import { test } from "node:test";
import { createSimulation, scenes } from "../../dist/engine.js";

for (const scene of scenes) {
  test(`${scene} is alive from its first frame, fits its memory, and can be stored`, async () => {
    const sim = await createSimulation({ scene });
    const document = sim.toScene();
    assert.match(document.caption, /^.{20,160}$/);
    const reopened = await createSimulation(JSON.parse(JSON.stringify(document)));
    assert.ok(Buffer.from(reopened.save()).equals(sim.save()), "its own document opens differently");

    const pixels = () => new Uint32Array(sim.render().data.slice().buffer);
    const first = pixels();
    assert.ok(first.length >= 250_000);
    assert.ok(new Set(first).size > 200, "the first frame is nearly blank");
    sim.step(30);
    assert.ok(pixels().filter((pixel, i) => pixel !== first[i]).length > 2000, "half a second changes nearly nothing");
    assert.ok(sim.memory <= 64e6, `${sim.memory} bytes`);

    const twin = await createSimulation({ state: sim.save() });
    sim.step(5);
    twin.step(5);
    assert.ok(Buffer.from(sim.save()).equals(twin.save()), "the restored state goes on differently");
  });
}
