import { createSimulation } from "../../dist/engine.js";
import {
  above,
  below,
  claimsOf,
  near,
  peak,
  rms,
  row,
  run,
  slide,
  stageTo,
  values,
  watch,
} from "../support/articles.js";

const claim = claimsOf("smoke");
const speed = (sim) => Math.hypot(rms(values(sim, "u")), rms(values(sim, "v")));

claim("faces", "The red one loses more air than it gains, and the blue ones gain more than they lose", (sim) => {
  near(values(sim, "divergence"), [1, -0.6, 0, 0, 0, -0.4, ...Array(10).fill(0)]);
  near([row(sim, "u", 2)[3], row(sim, "v", 3)[3], row(sim, "u", 3)[3], row(sim, "v", 3)[2]], [0.5, 0.5, -0.5, -0.5]);
});

claim("faces", "press Step, and the solver will do it", (sim) => {
  sim.step();
  below(peak(values(sim, "divergence")), 0.005);
  above(peak(values(sim, "u")), 0.3);
});

claim("sweeps", "The first cuts the worst error from 1 to under 0.2. After ten, none is as much as 0.003", (sim) => {
  near(peak(values(sim, "divergence")), 1);
  sim.step();
  below(peak(values(sim, "divergence")), 0.2);
  sim.step(9);
  below(peak(values(sim, "divergence")), 0.003);
});

claim("sweeps", "The arrow has kept under half of its speed, and has become a pair of eddies", (sim) => {
  sim.step(10);
  near(row(sim, "u", 1)[2], 0.45, 0.02);
  for (const j of [0, 2]) below(row(sim, "u", j)[2], -0.1);
});

claim("trace", "a longer time step gives longer arrows", (sim) => {
  const ink = (dt) => {
    slide(sim, "Time step", dt);
    const plain = sim.render({ overlay: "cells" }).data.slice();
    return sim.render().data.filter((level, k) => level !== plain[k]).length;
  };
  above(ink(1.2), 2 * ink(0.3));
});

claim("trace", "no cell ever gets more smoke than the thickest had at the start", async (sim, afresh) => {
  const thickest = peak(values(sim, "smoke"));
  for (const dt of [0.1, 0.8, 2]) {
    const other = await afresh();
    slide(other, "Time step", dt);
    below(peak(watch(other, 40 * dt, () => peak(values(other, "smoke")), 1)), thickest + 1e-6);
  }
});

claim("average", "The 1 becomes 0.5 and 0.5, and then 0.25, 0.5 and 0.25", (sim) => {
  near(row(sim, "smoke", 1), [0, 1, 0, 0, 0, 0, 0]);
  sim.step();
  near(row(sim, "smoke", 1), [0, 0.5, 0.5, 0, 0, 0, 0]);
  sim.step();
  near(row(sim, "smoke", 1), [0, 0.25, 0.5, 0.25, 0, 0, 0]);
});

claim("average", "the smoke moves with no blur at all", (sim) => {
  slide(sim, "Time step", 1);
  sim.step(3);
  near(row(sim, "smoke", 1), [0, 0, 0, 0, 1, 0, 0]);
});

claim(
  "blur",
  "MacCormack’s stripes have edges over twice as steep, and its air has more energy left",
  (plain, corrected) => {
    const steepness = (sim) => {
      const { width, data } = sim.read("smoke");
      return rms([...data.subarray(width)].map((smoke, i) => Math.hypot(smoke - data[i + width - 1], smoke - data[i])));
    };
    for (const sim of [plain, corrected]) sim.step(sim.still);
    near(plain.stats().time, 5, 0.01);
    above(steepness(corrected), 2 * steepness(plain));
    above(speed(corrected), 1.1 * speed(plain));
  },
);

claim("sweeps", "A grid twice as wide needs about four times as many sweeps", async ({ params }) => {
  const sweepsFor = async (width) => {
    const u = Array.from({ length: (width + 1) * width }, (_, k) => Math.sin((Math.PI * (k % (width + 1))) / width));
    const sim = await createSimulation({ model: "smoke", width, height: width, cellSize: 1, params, fields: { u } });
    const start = peak(values(sim, "divergence"));
    return watch(sim, 600 * params.dt, () => peak(values(sim, "divergence")), 1).findIndex((left) => left < start / 20);
  };
  near((await sweepsFor(16)) / (await sweepsFor(8)), 4, 0.7);
});

claim("error", "Air appears in the red, at the nozzles, and vanishes in the blue", (sweeps, multigrid) => {
  for (const sim of [sweeps, multigrid]) sim.step(sim.still);
  for (const x of [0.25, 1.35]) above(sweeps.probe(x, 0.46).divergence, 1);
  below(sweeps.probe(0.8, 0.46).divergence, -1);
  below(rms(values(multigrid, "divergence")), rms(values(sweeps, "divergence")) / 20);
});

claim("solver", "With multigrid it has to turn aside and come back round", (sweeps, multigrid) => {
  // What flows toward the middle, across a line from the top to the bottom, must all come back across it.
  const netFlow = (sim) => {
    sim.step(sim.still);
    const { width, data } = sim.read("u");
    return data.reduce((total, u, k) => total + (k % width === 40 ? u : 0), 0);
  };
  below(Math.abs(netFlow(multigrid)), netFlow(sweeps) / 20);
});

claim("stages", "The forces push air only upward, and only where there is smoke", (sim) => {
  stageTo(sim, "forces");
  near([peak(values(sim, "u")), Math.max(...values(sim, "v")), sim.probe(1.5, 5).v], [0, 0, 0]);
  below(sim.probe(6, 5).v, -0.1);
  sim.step();
  for (const x of [3, 9]) above(sim.probe(x, 5).v, 0.01);
});

claim("tunnel", "The wake sheds eddies from each side in turn", (sim) => {
  const across = watch(sim, 3, () => sim.probe(0.7, 0.45).v);
  above(Math.max(...across), 0.2);
  below(Math.min(...across), -0.2);
});

claim("tunnel", "Bring the Reynolds number down to 10, and it lies still", (sim) => {
  const { edges, bodies } = sim.toScene();
  slide(sim, "Reynolds number", 10);
  near((edges.left.speed * bodies[0].size) / sim.params.viscosity, 10, 0.01);
  run(sim, 3);
  below(peak(watch(sim, 1.5, () => sim.probe(0.7, 0.45).v)), 0.01);
});
