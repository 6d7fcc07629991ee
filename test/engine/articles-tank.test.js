import {
  above,
  below,
  claimsOf,
  mean,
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

const claim = claimsOf("tank");

/** Each particle's speed, from its next step. */
function velocities(sim) {
  const before = sim.particles();
  sim.step();
  const { x, y } = sim.particles();
  return [...x].map((_, i) => Math.hypot(x[i] - before.x[i], y[i] - before.y[i]) / sim.params.dt);
}

/** The depth that the particles' centre of mass implies. */
const depthOf = (sim) => 2 * (sim.describe().height * sim.describe().cellSize - mean([...sim.particles().y]));

claim("particles", "four to a cell, and the arrows are the grid’s copy of their velocity", (sim) => {
  near(sim.particles().x.length / (sim.stats().mass / sim.describe().cellSize ** 2), 4, 0.2);
  sim.step(sim.still);
  near(peak(values(sim, "u")) / sim.stats().maxSpeed, 1, 0.3);
});

claim("particles", "The heap collapses in slow motion, and runs to the far wall", (sim) => {
  below(60 * sim.params.dt, 0.5);
  below(peak([...sim.particles().x]), 0.6);
  run(sim, 1);
  above(peak([...sim.particles().x]), 1.55);
});

claim("stages", "After it, they also point out to both sides, and up where the splash will rise", (sim) => {
  stageTo(sim, "forces");
  near([peak(values(sim, "u")), Math.min(...values(sim, "v"), 0)], [0, 0]);
  stageTo(sim, "volume");
  below(sim.probe(0.6, 0.65).u, -0.1);
  above(sim.probe(1, 0.65).u, 0.1);
  for (const x of [0.5, 1.1]) below(sim.probe(x, 0.62).v, -0.05);
});

claim("pressure", "each row has 1,000 Pa more than the one above. Twice the gravity makes that 2,000", (sim) => {
  for (const g of [10, 20]) {
    slide(sim, "Gravity", g);
    sim.step(sim.still);
    const [air, top, middle, bottom] = [0, 1, 2, 3].map((j) => row(sim, "pressure", j)[3]);
    near([air, middle - top, bottom - middle], [0, 100 * g, 100 * g], 2);
  }
});

claim("transfer", "Two seconds later, FLIP has over twice as much energy left as PIC", (pic, flip) => {
  for (const sim of [pic, flip]) sim.step(sim.still);
  near(pic.stats().time, 2, 0.01);
  above(rms(velocities(flip)) ** 2, 2 * rms(velocities(pic)) ** 2);
});

claim("jitter", "In the blend, neighbours keep much the same speed, and so the same colour", (flip, blend) => {
  // How far the particles of one cell differ in colour.
  const speckle = (sim) => {
    sim.step(sim.still);
    const { x, y } = sim.particles();
    const { cellSize, width: columns } = sim.describe();
    const { data, width } = sim.render({ width: 20 * columns });
    const lastRed = new Map();
    const gaps = [...x].flatMap((_, i) => {
      const [column, line] = [x[i], y[i]].map((metres) => Math.floor((20 * metres) / cellSize));
      const cell = [column, line].map((pixels) => Math.floor(pixels / 20)).join();
      const [red, before] = [data[4 * (line * width + column)], lastRed.get(cell)];
      lastRed.set(cell, red);
      return before === undefined ? [] : Math.abs(red - before);
    });
    return mean(gaps);
  };
  above(speckle(flip), 2 * speckle(blend));
});

claim(
  "volume",
  "the water settles at under half its depth. With the correction, it comes back to within 3%",
  (plain, corrected) => {
    const count = plain.particles().x.length;
    for (const sim of [plain, corrected]) sim.step(sim.still);
    near([plain.particles().x.length, corrected.particles().x.length], [count, count], 0);
    below(depthOf(plain), 0.7 / 2);
    near(depthOf(corrected) / 0.7, 1, 0.03);
  },
);

claim("bar", "it turns corner down. At 120 it floats flat", (sim) => {
  const lean = () => Math.abs(Math.sin(2 * sim.bodies()[0].angle));
  const lift = () => -mean(watch(sim, 2, () => sim.bodies()[0].force.y));
  sim.step(sim.still);
  above(lean(), 0.95);
  near(lift() / (500 * 0.25 * 9.81), 1, 0.05);
  slide(sim, "Density", 120);
  run(sim, 8);
  below(lean(), 0.15);
  near(lift() / (120 * 0.25 * 9.81), 1, 0.05);
});

claim("breaker", "throw their crests forward. With a stroke of 5 cm, they only lap at it", (sim) => {
  // The most columns at once in which some water has air under it, and water under that.
  const overhang = () => {
    const { width, height, data } = sim.read("water");
    const column = (i) => Array.from({ length: height }, (_, j) => (data[j * width + i] > 0.5 ? "#" : ".")).join("");
    return Array.from({ length: width }, (_, i) => column(i)).filter((cells) => /#\.{2,}#/.test(cells)).length;
  };
  above(peak(watch(sim, 2, overhang)), 15);
  slide(sim, "Stroke", 0.05);
  run(sim, 5);
  below(peak(watch(sim, 2, overhang)), 4);
});
