// The tank's race. A dam break never settles into a steady cost, so both sides are timed through the whole of one.
import { splash } from "./baselines.js";
import { once, quantile, stages } from "./timing.js";

const [width, height, cellSize] = [178, 100, 0.03];
const [seconds, rounds] = [5, 5];

/** @type {(x: number, y: number) => boolean} in cells */
const wet = (x, y) => x < 0.4 * width && y > 0.2 * height;

/** @param {import("./cases.js").Create} create */
async function damBreak(create) {
  const sim = await create({ model: "tank", width, height, cellSize });
  const centre = (/** @type {number} */ i) => wet((i % width) + 0.5, Math.floor(i / width) + 0.5);
  sim.write(
    "water",
    Float32Array.from({ length: width * height }, (_, i) => Number(centre(i))),
  );
  return sim;
}

/** @type {import("./suites.js").Suite} */
export async function* tank({ createSimulation }) {
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const [sim, plain] = [await damBreak(createSimulation), splash(width, height, wet, { cellSize })];
    let [plainMs, eddyMs] = [0, 0];
    for (let step = 0; step < 60 * seconds; step++) {
      plainMs += once(() => plain.step());
      eddyMs += once(() => sim.step());
    }
    results.push({ plain: plainMs / seconds, eddy: eddyMs / sim.stats().time, theirs: plain.x.length });
    sim.dispose();
  }
  const median = (/** @type {number[]} */ values) => quantile(values, 0.5);
  const sim = await damBreak(createSimulation);
  yield {
    work: "dam break",
    grid: `${width} × ${height}`,
    "baseline particles": results[0].theirs,
    "Eddy particles": sim.particles().x.length,
    "baseline ms per simulated s": median(results.map((r) => r.plain)),
    "Eddy ms per simulated s": median(results.map((r) => r.eddy)),
    ratio: median(results.map((r) => r.plain / r.eddy)),
    target: 3,
    "stages, ms": stages(sim, () => sim.step(), 60 * seconds),
  };
  sim.dispose();
}
