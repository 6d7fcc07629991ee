// The four races against the plain JavaScript solvers. Each gives both sides the same problem.
import * as baseline from "./baselines.js";

/** @import { SceneDocument, Simulation } from "../web/engine.js" */
/** @typedef {(document: SceneDocument) => Promise<Simulation>} Create */
/** @typedef {{ plain: { step(): void }, sim: Simulation }} Race both take steps of the same simulated time */

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => number} value of a place given as shares of the width and the height
 */
const fill = (width, height, value) =>
  Float32Array.from({ length: width * height }, (_, i) => value((i % width) / width, Math.floor(i / width) / height));

const tunnelSpeed = 2;

/**
 * @param {Create} create
 * @param {number} width
 * @param {number} height
 * @param {Record<string, number | string>} [params]
 */
export async function tunnel(create, width, height, params = {}) {
  const sim = await create({
    model: "smoke",
    width,
    height,
    cellSize: 1 / height,
    params: { dt: 1 / 60, g: 0, ...params },
    edges: {
      left: { type: "inflow", speed: tunnelSpeed },
      right: { type: "open" },
      top: { type: "slip" },
      bottom: { type: "slip" },
    },
    bodies: [{ shape: "round", x: 0.4, y: 0.5, size: 0.3 }],
    actions: [{ tool: "smoke", x: 0.03, y: 0.5, radius: 0.05, amount: 30, until: "forever" }],
  });
  return { sim, plain: baseline.smoke(width, height) };
}

/**
 * With no viscosity, the flow stays attached to Eddy's smooth cylinder and is steady, while the baseline's stepped one sheds.
 * A plate of the same height sheds in Eddy too, which is more work for its pressure solver.
 * @param {Create} create
 * @param {number} width
 * @param {number} height
 */
export async function sheddingTunnel(create, width, height) {
  const race = await tunnel(create, width, height);
  race.sim.removeBody(0);
  race.sim.addBody({ shape: "box", x: 0.4, y: 0.5, size: [0.08, 0.3], angle: 0.3 });
  return race;
}

/**
 * The baseline's own measure: the RMS net outflow of an open cell, as a share of the inflow's speed.
 * @param {Simulation} sim
 */
export function divergence(sim) {
  const [u, v, solid] = ["u", "v", "solid"].map((name) => sim.read(name));
  let [sum, count] = [0, 0];
  solid.data.forEach((blocked, i) => {
    const left = i + Math.floor(i / solid.width);
    if (blocked) return;
    sum += (u.data[left + 1] - u.data[left] + v.data[i + solid.width] - v.data[i]) ** 2;
    count++;
  });
  return Math.sqrt(sum / count) / tunnelSpeed;
}

/**
 * A hump of water over rolling ground, part of which is dry.
 * @param {Create} create
 * @param {number} width
 * @param {number} height
 * @param {Record<string, number | string>} params
 * @param {SceneDocument} [keys]
 */
export async function basin(create, width, height, params, keys = {}) {
  const bed = fill(
    width,
    height,
    (x, y) => 1.5 * Math.sin(17 * x) * Math.cos(11 * y) + 0.5 * Math.sin(41 * x + 29 * y),
  );
  const hump = fill(width, height, (x, y) => 1 + 2 * Math.exp(-60 * ((x - 0.4) ** 2 + (y - 0.5) ** 2)));
  const water = hump.map((surface, i) => Math.max(surface - bed[i], 0));
  const sim = await create({
    model: "terrain",
    width,
    height,
    cellSize: 1,
    params: { dt: 0.01, friction: 0.1, ...params },
    ...keys,
  });
  sim.write("terrain", bed);
  sim.write("depth", water);
  return { sim, plain: baseline.pipes(width, height, bed, water) };
}

/**
 * @param {Create} create
 * @param {number} width
 * @param {number} height
 * @param {Record<string, number | string>} [params]
 */
export async function ripples(create, width, height, params = {}) {
  const [cellSize, depth, g] = [0.02, 0.5, 9.81];
  // The baseline's rate, (c·dt/dx)², is 0.2, and it keeps 0.999 of its motion each step.
  const dt = cellSize * Math.sqrt(0.2 / (g * depth));
  const surface = fill(width, height, (x, y) => 0.01 * Math.sin(30 * x) * Math.cos(20 * y * y));
  const sim = await create({
    model: "pool",
    width,
    height,
    cellSize,
    depth,
    params: { dt, g, friction: 1 - 0.999 ** (1 / dt), ...params },
  });
  sim.write(
    "height",
    surface.map((rise) => depth + rise),
  );
  return { sim, plain: baseline.waves(width, height, surface) };
}
