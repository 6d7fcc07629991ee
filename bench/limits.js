// The most costly documents that are short and within every limit. Each must open in 3 s and 1 GB, or be refused at once,
// and on a grid of the default size no frame may take a second.
import { once } from "./timing.js";

/** @typedef {import("../web/engine.js").SceneDocument} SceneDocument */

/** @type {<T>(count: number, item: (k: number) => T) => T[]} */
const list = (count, item) => Array.from({ length: count }, (_, k) => item(k));

/** @type {(tool: string, step: number) => SceneDocument["actions"]} */
const longPaths = (tool, step) =>
  list(15, () => ({
    tool,
    radius: step,
    path: list(2000, (k) => /** @type {[number, number]} */ ([step * (k % 2), step])),
  }));

/** @type {(tool: string, cell: number, keys?: object) => SceneDocument["actions"]} */
const dabs = (tool, cell, keys = { until: "forever" }) =>
  list(2000, (k) => ({ tool, x: cell * ((k * 37) % 170), y: cell * ((k * 11) % 90), radius: cell, ...keys }));

/** @type {(size: number, keys?: object) => SceneDocument["bodies"]} */
const stars = (size, keys) =>
  list(64, (k) => ({
    shape: "polygon",
    ...{ x: size * (1 + k / 100), y: size, ...keys },
    points: list(256, (i) => {
      const reach = size * (i % 2 ? 0.1 : 0.9);
      return /** @type {[number, number]} */ ([
        reach * Math.cos((i * Math.PI) / 128),
        reach * Math.sin((i * Math.PI) / 128),
      ]);
    }),
  }));

/** @type {SceneDocument["bodies"]} */
const heap = list(64, (k) => ({ shape: "box", x: 3 + k / 100, y: 2, angle: k, size: [3, 2, 0.3] }));

/** @type {Record<string, SceneDocument>} */
const documents = {
  "pool 2048², long wall paths": { model: "pool", width: 2048, height: 2048, actions: longPaths("wall", 0.02) },
  "smoke 2048², long wall paths": { model: "smoke", width: 2048, height: 2048, actions: longPaths("wall", 0.01) },
  "tank 2048², long wall paths": { model: "tank", width: 2048, height: 2048, actions: longPaths("wall", 0.03) },
  "tank 2048², full": { model: "tank", width: 2048, height: 2048, depth: 60 },
  "tank 700², full": { model: "tank", width: 700, height: 700, depth: 20 },
  "tank 512², wide pours": {
    model: "tank",
    width: 512,
    height: 512,
    actions: dabs("water", 0.09, { radius: 1.8, color: "#ff0000" })?.slice(0, 512),
  },
  "tank, long paths of water": { model: "tank", depth: 2.5, actions: longPaths("water", 0.03)?.slice(0, 3) },
  "pool 2048², dispersive": { scene: "pool", width: 2048, height: 2048 },
  "smoke 2048², potential flow": { scene: "wing", width: 2048, height: 2048, detail: 1 },
  "smoke 2048², viscous": {
    scene: "wind-tunnel",
    width: 2048,
    height: 2048,
    detail: 1,
    params: { viscosity: 0.001, diffusion: 0.001 },
  },
  "terrain 2048², island": { scene: "island", width: 2048, height: 2048 },
  "terrain 524288 × 8, long water paths": {
    model: "terrain",
    width: 524288,
    height: 8,
    actions: longPaths("water", 1),
  },
  "terrain 300000 × 8, long water paths": {
    model: "terrain",
    width: 300000,
    height: 8,
    actions: longPaths("water", 1),
  },
  "terrain 8 × 524288": { model: "terrain", width: 8, height: 524288 },
  "terrain 8 × 200000, island": { scene: "island", width: 8, height: 200000 },
  "smoke 8 × 200000": { model: "smoke", width: 8, height: 200000, actions: longPaths("wall", 0.01) },
  "pool 200000 × 8": { model: "pool", width: 200000, height: 8, actions: longPaths("drop", 0.02) },
  "smoke, ongoing wall dabs": { model: "smoke", actions: dabs("wall", 0.01) },
  "pool, ongoing wall dabs": { model: "pool", actions: dabs("wall", 0.02) },
  "pool, ongoing floor dabs": { model: "pool", actions: dabs("raise", 0.02) },
  "tank, ongoing wall dabs": { model: "tank", depth: 1, actions: dabs("wall", 0.03) },
  "tank, taps": { model: "tank", actions: dabs("spring", 0.03, {}) },
  "tank, ongoing pushes": { model: "tank", depth: 2.5, actions: dabs("push", 0.03) },
  "tank, ongoing drains": { model: "tank", depth: 2.5, actions: dabs("drain", 0.03) },
  "terrain, ongoing digs": { model: "terrain", level: 1, actions: dabs("dig", 1) },
  "smoke, racing brushes": {
    model: "smoke",
    params: { dt: 3 },
    actions: dabs("smoke", 0.01, { until: "forever", path: list(2, (k) => [k, k / 2]) }),
  },
  "smoke, star polygons": { model: "smoke", bodies: stars(0.5) },
  "tank, star polygons": { model: "tank", depth: 2, bodies: stars(1.5) },
  "pool, a heap of rafts": { model: "pool", bodies: heap },
  "pool, a heap of rafts, tilted": { model: "pool", bodies: heap, camera: { pitch: 0.6 } },
  "smoke, the slowest solver": { scene: "plume", params: { solver: "sor", iterations: 100000, tolerance: 0, dt: 1 } },
  "smoke, a loop at every step": { scene: "wind-tunnel", loop: 0.001 },
};

/** @type {import("./suites.js").Suite} */
export async function* limits({ createSimulation }) {
  for (const [name, document] of Object.entries(documents)) {
    const started = performance.now();
    const sim = await createSimulation(document).catch((error) =>
      error.name === "Error" ? null : Promise.reject(error),
    );
    sim?.render();
    const openMs = performance.now() - started;
    const frameMs = sim ? Math.max(...list(2, () => once(() => [sim.step(), sim.render()]))) : "refused";
    yield {
      document: name,
      "open ms": openMs,
      "frame ms": frameMs,
      "memory MB": sim ? Math.round(sim.memory / 2 ** 20) : "",
    };
    sim?.dispose();
  }
}
