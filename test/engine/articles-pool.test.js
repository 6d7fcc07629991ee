import {
  above,
  below,
  claimsOf,
  crests,
  near,
  peak,
  rms,
  row,
  run,
  slide,
  sum,
  values,
  watch,
} from "../support/articles.js";

const claim = claimsOf("pool");
const wave = (sim, depth) => row(sim, "height").map((height) => height - depth);

claim("columns", "plunges below it, and the heights always add up to 7.5 m", (sim) => {
  const rows = watch(sim, 1, () => row(sim, "height"), 1);
  above(rows[9][2], 1.05);
  below(Math.min(...rows.map((heights) => heights[3] - heights[2])), -0.2);
  for (const heights of rows) near(sum(heights), 7.5);
});

claim(
  "hump",
  "Each splits into two of half the height, which bounce off the walls and pass through each other",
  (sim) => {
    const start = peak(wave(sim, 0.4));
    sim.step(sim.still);
    near(crests(wave(sim, 0.4), start / 4).length, 2);
    near(peak(wave(sim, 0.4)) / start, 0.5, 0.03);
    // They are back in the middle after 6.4 m.
    run(sim, 6.4 / 1.98 - sim.stats().time);
    near(peak(wave(sim, 0.4)) / start, 1, 0.06);
    sim.step(sim.still);
    near(peak(wave(sim, 0.4)) / start, 0.5, 0.03);
  },
);

claim("hump", "they run at 2 m/s, shown at half speed. A quarter of the gravity halves that", async (sim, afresh) => {
  const speedOf = (pool) => {
    run(pool, 1.2);
    const [left, right] = crests(wave(pool, 0.4), 0.03);
    return ((right - left) * pool.describe().cellSize) / 2 / 1.2;
  };
  near(60 * sim.params.dt, 0.5, 0.03);
  near(speedOf(sim), 2, 0.05);
  const moon = await afresh();
  slide(moon, "Gravity", 9.81 / 4);
  near(speedOf(moon), 1, 0.05);
});

claim(
  "drop",
  "leaves calm behind it. With dispersion it makes a train of rings, the longest in front",
  (plain, dispersive) => {
    const outward = (sim) => {
      sim.step(sim.still);
      return wave(sim, 0.15).slice(sim.describe().width / 2);
    };
    const [ring, train] = [outward(plain), outward(dispersive)];
    near(crests(ring, peak(ring) / 2).length, 1);
    below(peak(ring.slice(0, 20)), peak(ring) / 20);
    const [inner, middle, outer] = crests(train, 1e-5).slice(-3);
    above(outer - middle, 1.3 * (middle - inner));
  },
);

claim("wake", "With dispersion, the waves astern are over three times as high", (plain, dispersive) => {
  const astern = (sim) => {
    sim.step(sim.still);
    const { x, y } = sim.bodies()[0];
    return rms(
      Array.from({ length: 400 }, (_, k) => sim.probe(x - 0.6 - (k % 20) / 15, y - 0.5 + k / 400).height - 0.4),
    );
  };
  above(astern(dispersive), 3 * astern(plain));
  below(plain.toScene().bodies[0].speed, Math.sqrt(9.81 * 0.4) / 2);
});

claim(
  "block",
  "As it lands, the columns beneath it sink and those beside it rise, so the volume stays the same",
  (sim) => {
    const volume = sum(values(sim, "height"));
    sim.step(sim.still);
    below(sim.probe(2, 0.5).height, 0.9);
    above(sim.probe(1.3, 0.5).height, 1.05);
    near(sum(values(sim, "height")) / volume, 1);
    above(sim.bodies()[0].force.z, 0);
  },
);

const draft = (sim) => 1 - (sim.bodies()[0].z - 0.25);

claim(
  "draft",
  "At 600 kg/m³, this block of 50 cm floats 30 cm deep. At 900 it floats 45 cm deep, and past 1,000 it sinks",
  (sim) => {
    sim.step(sim.still);
    near(draft(sim), 0.3, 0.005);
    slide(sim, "Density", 900);
    run(sim, 10);
    near(draft(sim), 0.45, 0.005);
    slide(sim, "Density", 1100);
    run(sim, 10);
    near(draft(sim), 1, 0.005);
  },
);

claim("draft", "Gravity changes the force but not the depth", (sim) => {
  for (const g of [20, 5]) {
    slide(sim, "Gravity", g);
    run(sim, 12);
    near(draft(sim), 0.3, 0.005);
    near(sim.bodies()[0].force.z / (1000 * g * 1.2 * 1.2 * 0.3), 1, 0.02);
  }
});

claim("harbour", "Close the gap, and the harbour slowly goes calm", (sim) => {
  const roughness = () => {
    const inside = Array.from({ length: 30 }, (_, k) => [3.4 + (k % 6) / 2, 0.4 + k / 10]);
    const levels = watch(sim, 1.6, () => inside.map(([x, y]) => sim.probe(x, y).height));
    return rms(levels.slice(1).flatMap((sample, n) => sample.map((level, k) => level - levels[n][k])));
  };
  const before = roughness();
  sim.apply({ tool: "wall", x: 2.8, y: 1.4, to: [2.85, 2.15] });
  run(sim, 15);
  below(roughness(), before / 2);
});

claim("harbour", "Swell gets through the gap, spreads out and rocks the boats", (sim) => {
  const heights = watch(sim, 1.6, () => sim.bodies().map(({ z }) => z));
  for (const boat of [0, 1, 2]) above(peak(heights.map((sample) => sample[boat] - heights[0][boat])), 2e-4);
});
