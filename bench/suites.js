// What "make bench" measures through engine.js. Each suite yields the rows of one table.
import * as baseline from "./baselines.js";
import { basin, divergence, ripples, sheddingTunnel, tunnel } from "./cases.js";
import { limits } from "./limits.js";
import { tank } from "./splash.js";
import { mean, once, quantile, stages, time } from "./timing.js";

/** @typedef {typeof import("../web/engine.js")} Engine */
/** @typedef {(engine: Engine) => AsyncGenerator<Record<string, string | number>>} Suite */

const megabyte = 2 ** 20;
const fullWindow = 1600 * 900;
const sizes = [
  [356, 200],
  [347, 211],
];

/** @type {Suite} */
async function* races({ createSimulation: create }) {
  for (const [width, height] of sizes) {
    /** @type {[string, number, () => Promise<import("./cases.js").Race>][]} */
    const all = [
      ["smoke tunnel", 12, () => tunnel(create, width, height)],
      ["smoke tunnel, shedding", 12, () => sheddingTunnel(create, width, height)],
      ["pipes", 4, () => basin(create, width, height, { flow: "pipes" })],
      ["momentum", 1.6, () => basin(create, width, height, { flow: "momentum" })],
      ["waves", 4, () => ripples(create, width, height)],
    ];
    for (const [work, target, start] of all) {
      const { sim, plain } = await start();
      // Past the start, when any wake has formed and the water is moving.
      for (let i = 0; i < 120; i++) plain.step();
      sim.step(120);
      const [plainMs, eddyMs] = time([() => plain.step(), () => sim.step()]);
      yield {
        work,
        grid: `${width} × ${height}`,
        "baseline ms": plainMs,
        "Eddy ms": eddyMs,
        ratio: plainMs / eddyMs,
        target,
        "divergence ÷ baseline's": "divergence" in plain ? divergenceShare(sim, /** @type {any} */ (plain)) : "",
        "stages, ms": stages(sim, () => sim.step()),
      };
      sim.dispose();
    }
  }
}

/**
 * @param {import("../web/engine.js").Simulation} sim
 * @param {ReturnType<typeof baseline.smoke>} plain
 */
function divergenceShare(sim, plain) {
  const eddy = Array.from({ length: 20 }, () => {
    sim.step();
    return divergence(sim);
  });
  return mean(eddy) / plain.divergence();
}

/** @type {Suite} */
async function* scenes({ createSimulation, scenes: names }) {
  const plain = baseline.smoke(178, 100);
  for (const scene of names) {
    const started = performance.now();
    const sim = await createSimulation({ scene });
    sim.render();
    const firstMs = performance.now() - started;
    const memory = sim.memory / megabyte;
    sim.step(300);
    const { extent, traits, tilted } = sim.describe();
    const width = Math.round(Math.sqrt((fullWindow * extent[0]) / extent[1]));
    const view = sim.describe().view === "section" ? { view: "natural" } : {};
    const [plainMs, stepMs, frameMs] = time(
      [() => plain.step(), () => sim.step(), () => [sim.step(), sim.render({ width, camera: null, ...view })]],
      7,
    );
    const camera = { pitch: 0.6, ...tilted, yaw: tilted?.yaw ?? 0 };
    const orbit = () => {
      camera.yaw += 0.02;
      sim.step();
      sim.render({ width: 960, height: 540, camera, ...view });
    };
    const [againMs, orbitMs] = traits.threeD ? time([() => plain.step(), orbit], 7) : [];
    yield {
      scene,
      "step ms": stepMs,
      "step and full window, ms": frameMs,
      "in tunnel steps (target 2.2)": frameMs / plainMs,
      "orbiting, in tunnel steps (target 2.2)": orbitMs ? orbitMs / againMs : "",
      "first picture ms": firstMs,
      "memory MB": memory,
    };
    sim.dispose();
  }
}

/** @type {Suite} */
async function* scaling({ createSimulation: create }) {
  /** @type {Record<string, (side: number) => Promise<import("./cases.js").Race>>} */
  const all = {
    // The step shrinks with the cell, so that the flow crosses as many cells per step at each size.
    smoke: (side) => tunnel(create, side, side, { dt: 200 / side / 60 }),
    pipes: (side) => basin(create, side, side, { flow: "pipes" }),
    momentum: (side) => basin(create, side, side, {}),
    hex: (side) => basin(create, side, side, {}, { lattice: "hex" }),
    waves: (side) => ripples(create, side, side),
  };
  for (const [work, start] of Object.entries(all)) {
    /** @type {Record<string, number>} */
    const costs = {};
    let bytes = 0;
    for (const side of [64, 256, 1024, 2000]) {
      const { sim } = await start(side);
      sim.step(40);
      costs[`ns per cell, ${side}²`] = (time([() => sim.step()], 7)[0] * 1e6) / side ** 2;
      sim.render();
      bytes = sim.memory / side ** 2;
      sim.dispose();
    }
    const spread = Math.max(...Object.values(costs)) / Math.min(...Object.values(costs));
    yield { work, ...costs, "worst ÷ best (target 2)": spread, "bytes per cell (target 200)": bytes };
  }
}

/** @type {Suite} */
async function* worstFrames({ createSimulation }) {
  for (const [scene, tool] of [
    ["ink", "smoke"],
    ["ink", "wall"],
    ["wind-tunnel", "wall"],
    ["wind-tunnel", "drag"],
    ["island", "dig"],
    ["delta", "raise"],
    ["pool", "wall"],
    ["pool", "drag"],
    ["splash", "push"],
    ["boats", "drag"],
  ]) {
    const sim = await createSimulation({ scene });
    const { extent, cellSize } = sim.describe();
    const place = (/** @type {number} */ i) => [
      extent[0] * (0.5 + 0.3 * Math.sin(i / 70)),
      extent[1] * (0.5 + 0.3 * Math.sin(i / 43)),
    ];
    // Before the first step, a body would be put in its place at once, and inside any other that is there.
    sim.step();
    const frames = Array.from({ length: 500 }, (_, i) =>
      once(() => {
        const [[x, y], [toX, toY]] = [place(i), place(i + 1)];
        const radius = tool === "wall" ? 1.5 * cellSize : undefined;
        if (tool === "drag") sim.moveBody(0, { x, y });
        else sim.apply({ tool, x, y, to: [toX, toY], radius });
        sim.step();
        sim.render();
      }),
    ).slice(100);
    const [median, worst] = [quantile(frames, 0.5), quantile(frames, 0.99)];
    yield { scene, tool, "median ms": median, "99th percentile ms": worst, "ratio (target 2)": worst / median };
    sim.dispose();
  }
}

/** @type {Suite} */
async function* features({ createSimulation }) {
  for (const scene of ["wind-tunnel", "island", "pool", "splash"]) {
    const sim = await createSimulation({ scene });
    sim.step(240);
    const state = sim.save();
    const { extent, views, palettes, overlays, tools, params, fields } = sim.describe();
    const [x, y, field] = [extent[0] / 2, extent[1] / 3, /** @type {string} */ (fields.at(-1)?.name)];
    const { data } = sim.read(field);
    /** @type {[string, (sim: import("../web/engine.js").Simulation) => unknown][]} */
    const works = [
      ["step", (s) => s.step()],
      ["render 1600 wide", (s) => s.render({ width: 1600 })],
      ["render transparent", (s) => s.render({ transparent: true })],
      [`read ${field}`, (s) => s.read(field)],
      [`write ${field}`, (s) => s.write(field, data)],
      ["probe", (s) => s.probe(x, y)],
      ["stats", (s) => s.stats()],
      ["set", (s) => s.set({ g: 9 })],
      ["save", (s) => s.save()],
      ["toScene", (s) => s.toScene()],
      ["describe", (s) => s.describe()],
      ["change", (s) => s.change({ "params.g": 9, "edges.top.type": "wall" })],
      ["pick", (s) => s.pick(100, 100)],
      ["render zoomed", (s) => s.render({ camera: { zoom: 8 } })],
      [
        "step, stage by stage",
        (s) => {
          while (!s.stage().done);
        },
      ],
    ];
    for (const { name } of views) works.push([`view ${name}`, (s) => s.render({ view: name })]);
    for (const { name } of palettes) works.push([`palette ${name}`, (s) => s.render({ palette: name })]);
    for (const { name } of overlays) works.push([`overlay ${name}`, (s) => s.render({ overlay: [name] })]);
    for (const { name, once } of tools) if (!once) works.push([`tool ${name}`, (s) => s.apply({ tool: name, x, y })]);
    const settings = params.flatMap(({ name, choices, max = 0, default: value }) =>
      (choices ?? (value === 0 ? [max / 10] : []))
        .filter((choice) => choice !== value)
        .map((choice) => ({ [name]: choice })),
    );
    for (const [work, run, setting = {}] of [
      ...works.map(([work, run]) => /** @type {const} */ ([work, run, {}])),
      ...settings.map(
        (setting) => /** @type {const} */ ([`step with ${Object.entries(setting)[0].join(" ")}`, works[0][1], setting]),
      ),
    ]) {
      const fresh = await createSimulation({ state });
      fresh.set(setting);
      yield { scene, work, ms: time([() => run(fresh)], 3)[0] };
      fresh.dispose();
    }
    sim.dispose();
  }
}

export const suites = { races, tank, scenes, scaling, worstFrames, features, limits };
