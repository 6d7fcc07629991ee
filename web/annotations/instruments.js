// What a scene's gauges measure, and how they are read.
import { forceAxes, labelOf, unitOf } from "./quantities.js";

/** @import { BodyState, Description, Gauge, Params, SceneDocument } from "../engine/types.js" */
/** @typedef {import("../eddy.js").EddySim} Sim */

/**
 * One column of readings. A gauge has one, or for force one per axis.
 * @typedef {object} Channel
 * @property {string} key the same for as long as it measures the same thing
 * @property {Gauge} gauge
 * @property {number} number the gauge's, from 1
 * @property {"x" | "y" | "z"} [axis]
 * @property {1 | -1} sign what is read is multiplied by this
 * @property {string} label
 * @property {string} unit
 * @property {string} color
 */

/** @typedef {{ body: number, curves: string[], curve: string, setting: string, unit: string }} Balance for lift curves */
/** @typedef {{ channels: Channel[], balance?: Balance }} Instruments */

/** Each shows on a light page and on a dark one. */
export const colors = ["#2fa8e8", "#f5902f", "#ea63a4", "#52bb52", "#9d80f5", "#d0ac0c", "#f06a5a", "#20b9a3"];

const solidTools = ["wall", "erase"];

/**
 * A force gauge in a scene that has a slider for a body's angle is a wind tunnel's balance.
 * @param {Description} description
 * @param {Params} params
 * @param {SceneDocument} built
 * @returns {Balance | undefined}
 */
function balanceOf(description, { flow, dt, radius, ...others }, { fields, actions = [], bodies = [] }) {
  const { gauges, sliders } = description;
  const turning = sliders.find(({ path }) => /^bodies\.\d+\.angle$/.test(path));
  if (!turning || description.traits.floats || !gauges.some(({ field }) => field === "force")) return undefined;
  const rest = sliders.filter((slider) => slider !== turning).map(({ value }) => value);
  const options = description.params.find(({ name }) => name === "flow")?.options;
  const body = Number(turning.path.split(".")[1]);
  const obstacles = [fields?.wall, actions.filter(({ tool }) => solidTools.includes(tool)), bodies.toSpliced(body, 1)];
  return {
    body,
    curves: options?.map(({ label }) => label) ?? ["Viscous"],
    curve: options?.find(({ name }) => name === flow)?.label ?? "Viscous",
    setting: JSON.stringify([Object.entries(others).sort(), rest, obstacles]),
    unit: unitOf(description, "force"),
  };
}

/**
 * @param {Description} description
 * @param {Params} params
 * @param {SceneDocument} [built] with it, a wall or another body in the wind starts the lift curves afresh
 * @returns {Instruments}
 */
export function instrumentsOf(description, params, built = {}) {
  const balance = balanceOf(description, params, built);
  // The force on a body that is turned or spun in a wind is given as drag and lift, which is upward where y is downward.
  const lifts = balance || description.sliders.some(({ path }) => /^bodies\.\d+\.spin$/.test(path));
  const partOf = (/** @type {Channel["axis"]} */ axis) => (lifts && axis ? (axis === "x" ? "drag" : "lift") : axis);
  const channels = description.gauges.flatMap((gauge, index) =>
    (gauge.field === "force" ? forceAxes(description) : [undefined]).map((axis) => ({
      key: [gauge.x, gauge.y, gauge.field, partOf(axis)].join(),
      sign: /** @type {1 | -1} */ (partOf(axis) === "lift" ? -1 : 1),
      gauge,
      number: index + 1,
      axis,
      label: [gauge.label || `${labelOf(gauge.field)} ${index + 1}`, partOf(axis)].join(" ").trim(),
      unit: unitOf(description, gauge.field),
    })),
  );
  return {
    channels: channels.map((channel, index) => ({ ...channel, color: colors[index % colors.length] })),
    balance,
  };
}

/**
 * @param {BodyState[]} bodies
 * @param {Gauge} gauge
 * @returns {BodyState | undefined}
 */
function nearest(bodies, { x, y }) {
  const away = (/** @type {BodyState} */ body) => Math.hypot(body.x - x, body.y - y);
  return bodies.toSorted((a, b) => away(a) - away(b))[0];
}

/**
 * Part-way through a step the fields are a solver's scratch work, which no gauge should record.
 * @param {Sim} sim
 * @param {AbortSignal} [signal]
 * @returns {() => boolean} whether Next stage has left the simulation there
 */
export function watchMidStep(sim, signal) {
  let midStep = false;
  /** @param {CustomEvent<{ done: boolean } | null>} event */
  const follow = ({ detail }) => {
    midStep = detail?.done === false;
  };
  sim.addEventListener("stage", follow, { signal });
  return () => midStep;
}

/**
 * Reads every gauge at one instant: the calls are all made before any is awaited.
 * @param {Sim} sim
 * @param {Instruments} instruments
 * @returns {Promise<import("./readings.js").Sample>}
 */
export async function readInstruments(sim, { channels, balance }) {
  const [{ time }, bodies, ...probes] = await Promise.all([
    sim.stats(),
    channels.some(({ axis }) => axis) ? sim.bodies() : [],
    ...channels.map(({ gauge, axis }) => (axis ? undefined : sim.probe(gauge.x, gauge.y))),
  ]);
  const values = channels.flatMap(({ key, gauge, axis, sign }, index) => {
    const value = axis ? nearest(bodies, gauge)?.force[axis] : probes[index]?.[gauge.field];
    return value === undefined ? [] : [[key, sign * value]];
  });
  const body = balance && bodies[balance.body];
  const lift = body && { ...balance, angle: Math.round((body.angle * 360) / Math.PI) / 2, force: -body.force.y };
  return { time, values: Object.fromEntries(values), lift };
}
