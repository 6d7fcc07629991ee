import {
  above,
  below,
  claimsOf,
  mean,
  near,
  peak,
  row,
  run,
  slide,
  stageTo,
  values,
  watch,
} from "../support/articles.js";

const claim = claimsOf("terrain");

/** The flows out of the cell in the second row and column. */
const outflows = (sim) => [
  -row(sim, "flowX", 1)[1],
  row(sim, "flowX", 1)[2],
  -row(sim, "flowY", 1)[1],
  row(sim, "flowY", 2)[1],
];

claim("columns", "piles up against the far wall, and comes back. Friction settles it at 1.375 m", (sim) => {
  const far = watch(sim, 6, () => row(sim, "depth")[7]);
  above(Math.max(...far), 1.6);
  below(far.at(-1), 1.375);
  run(sim, 45);
  near(row(sim, "depth"), Array(8).fill(1.375), 0.002);
});

claim("step", "The four pipes of the deep cell each get a flow of 1", (sim) => {
  for (const name of ["accelerate", "scale"]) {
    stageTo(sim, name);
    near(outflows(sim), [1, 1, 1, 1]);
  }
});

claim("step", "that cell falls to 1.6 and its neighbours rise to 1.1", (sim) => {
  for (let press = 0; press < 3; press++) sim.stage();
  near(values(sim, "depth"), [1, 1.1, 1, 1, 1.1, 1.6, 1.1, 1, 1, 1.1, 1, 1, 1, 1, 1, 1]);
});

claim(
  "ledge",
  "flows of 2 would take 0.8 m of water, and it has 0.2 m. They are scaled down to 0.5, and it ends dry",
  (sim) => {
    near(row(sim, "depth", 1)[1], 0.2);
    sim.stage();
    near(outflows(sim), [2, 2, 2, 2]);
    sim.stage();
    near(outflows(sim), [0.5, 0.5, 0.5, 0.5]);
    sim.stage();
    near(row(sim, "depth", 1), [0.25, 0, 0.25, 0.2]);
  },
);

claim("hills", "Each hollow fills and spills into the next, and each lake ends up level", (sim) => {
  const hollows = [9.5, 22, 38];
  const depths = watch(sim, 200, () => hollows.map((x) => sim.probe(x, 1).depth));
  const wetted = hollows.map((_, k) => depths.findIndex((sample) => sample[k] > 0.3));
  above(wetted[1], wetted[0]);
  above(wetted[2], wetted[1]);
  const surface = (x) => sim.probe(x, 1).depth + sim.probe(x, 1).terrain;
  for (const x of hollows) near(surface(x - 2), surface(x + 2), 0.005);
});

claim("lake", "over three times as fast 25 m out, and the water beside it turns back", (pipes, momentum) => {
  for (const sim of [pipes, momentum]) sim.step(sim.still);
  // The mouth is at x = 18 m.
  above(momentum.probe(43, 36).speed, 3 * pipes.probe(43, 36).speed);
  for (const y of [12, 60]) {
    below(Math.min(...row(momentum, "flowX", y)), -0.03);
    above(Math.min(...row(pipes, "flowX", y).slice(35)), 0);
  }
});

claim("shelf", "In the pipes they take no notice. With the real depth they slow to half their speed", (pipes, real) => {
  // The time that the first crest takes over 6 m of the deep, and over 6 m of the shelf.
  const slowing = (sim) => {
    const places = [4, 10, 35, 41];
    const levels = watch(sim, 22, () => places.map((x) => sim.probe(x, 0.5)).map((at) => at.depth + at.terrain), 1);
    const [a, b, c, d] = places.map((_, k) =>
      levels.findIndex((sample, n) => sample[k] > 0.012 && levels[n + 1][k] < sample[k]),
    );
    return (b - a) / (d - c);
  };
  near(pipes.probe(38, 0.5).depth / pipes.probe(7, 0.5).depth, 0.25);
  near(slowing(pipes), 1, 0.05);
  near(slowing(real), 0.5, 0.08);
});

claim("shelf", "and so crowd to half their length", (_, sim) => {
  sim.step(sim.still);
  const ground = row(sim, "terrain");
  const surface = row(sim, "depth").map((depth, i) => depth + ground[i]);
  const rising = surface.flatMap((level, i) => (level <= 0 && surface[i + 1] > 0 ? [i] : []));
  near((rising.at(-1) - rising.at(-2)) / (rising[1] - rising[0]), 0.5, 0.1);
});

const gauge = (sim, name) => {
  const { x, y } = sim.describe().gauges.find(({ label }) => label === name);
  return sim.probe(x, y).depth;
};
/** The depths behind the levee, which runs along y = 164 m. */
const fields = (sim, field) => values(sim, field).slice((172 / sim.describe().cellSize) * sim.describe().width);

claim("levee", "At 5 m, no water reaches the fields, and over 30 cm stands in the town", (sim) => {
  near(sim.describe().sliders[0].value, 5);
  sim.step(sim.still);
  near(peak(fields(sim, "maxDepth")), 0, 0);
  above(gauge(sim, "Town"), 0.3);
});

claim("levee", "With the levee down, the fields go under more than half a metre, and the streets drain", (sim) => {
  slide(sim, "Levee's crest", 2);
  run(sim, 400);
  above(gauge(sim, "Fields"), 0.5);
  above(mean(fields(sim, "depth")), 0.5);
  below(gauge(sim, "Town"), 0.02);
});
