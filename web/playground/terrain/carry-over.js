// Moves what was built on a file's ground to the same ground, read at another scale or cropped.
/** @import { SceneDocument } from "../../engine/types.js" */
/** @import { Settings } from "./settings.js" */
import { extentOf, partOf } from "./settings.js";

/**
 * @typedef {object} Scaling
 * @property {(point: number[]) => number[]} point
 * @property {(z: number) => number} height
 * @property {number} length the factor for distances
 * @property {number} rise the factor for differences in height
 */

/**
 * @param {Settings} from
 * @param {Settings} to
 * @returns {Scaling}
 */
function scalingOf(from, to) {
  const [a, b, [oldWidth, oldHeight], [width, height]] = [partOf(from), partOf(to), extentOf(from), extentOf(to)];
  /** @type {Scaling["point"]} */
  const point = ([x, y]) => [
    ((a.left + (a.width * x) / oldWidth - b.left) / b.width) * width,
    (1 - (a.bottom + a.height * (1 - y / oldHeight) - b.bottom) / b.height) * height,
  ];
  // The same samples have heights before and after. Across kinds, only the lowest and the highest can be matched.
  const cropped = from.terrain.source?.kind === to.terrain.source?.kind && from.hints.crop !== to.hints.crop;
  const [low, high] = from.range.map((sample) => heightOf(sample, from));
  const [newLow, newHigh] = (cropped ? from : to).range.map((sample) => heightOf(sample, to));
  const rise = high > low && newHigh > newLow ? (newHigh - newLow) / (high - low) : 1;
  return { point, length: (width / b.width / oldWidth) * a.width, height: (z) => newLow + (z - low) * rise, rise };
}

/** @type {(sample: number, settings: Settings) => number} */
const heightOf = (sample, { terrain: { relief }, range: [low, high] }) =>
  relief ? (relief * (sample - low)) / (high - low || 1) : sample;

/**
 * Moves an action, a gauge or a label.
 * @param {any} thing
 * @param {Scaling} scaling
 */
function moved({ x, y, to, path, radius, amount, level, ...rest }, { point, length, height, rise }) {
  const place = path ? [] : point([x, y]);
  return {
    ...rest,
    x: place[0],
    y: place[1],
    to: to && point(to),
    path: path?.map(point),
    radius: radius && radius * length,
    amount: amount && amount * rise,
    level: level === undefined ? undefined : height(level),
  };
}

/**
 * Turns the inflows on a scene's edges back into uses of the river tool, which finds them their new edge.
 * @param {any} scene
 * @param {number[]} extent
 */
function riversOf({ edges = {} }, [width, height]) {
  return Object.entries(edges).flatMap(([side, parts]) =>
    [parts].flat().flatMap(({ type, from = 0, to, discharge }) => {
      if (type !== "inflow" || typeof discharge !== "number") return [];
      const upright = side === "left" || side === "right";
      const span = (to ?? (upright ? height : width)) - from;
      const [along, across] = [from + span / 2, { right: width, bottom: height }[side] ?? 0];
      const [x, y] = upright ? [across, along] : [along, across];
      return { tool: "river", x, y, radius: span / 2, amount: discharge * span };
    }),
  );
}

/**
 * A river whose mouth now lies inland goes on there as a spring. The nearest edge could be in another valley.
 * @param {any} river
 * @param {number[]} extent
 */
function atItsMouth(river, [width, height]) {
  const { x, y, radius, amount } = river;
  const inland = Math.min(x, y, width - x, height - y) > 2 * radius;
  return inland ? { tool: "spring", x, y, radius, amount: amount / ((Math.PI / 3) * radius ** 2) } : river;
}

/**
 * Returns the keys to give beside the new `terrain`. The time step is left to suit the new scale.
 * @param {any} built the scene as it is now
 * @param {Settings} from
 * @param {Settings} to
 * @returns {SceneDocument}
 */
export function carryOver(built, from, to) {
  const { actions = [], gauges = [], labels = [], caption, view, palette, overlay, tool, camera } = built;
  const { dt: _, radius, ...params } = built.params;
  const scaling = scalingOf(from, to);
  const [width, height] = extentOf(to);
  const [withinX, withinY] = [width, height].map((size) => (/** @type {number} */ at) => at >= 0 && at <= size);
  const move = (/** @type {unknown} */ thing) => moved(thing, scaling);
  const isInside = (/** @type {{ x: number, y: number }} */ { x, y }) => withinX(x) && withinY(y);
  // By Froude's scaling a river keeps its share of the valley's depth.
  const rivers = riversOf(built, extentOf(from))
    .map((river) => ({ ...move(river), amount: river.amount * scaling.length * scaling.rise ** 1.5 }))
    .filter(({ x, y }) => withinX(x) || withinY(y))
    .map((river) => atItsMouth(river, [width, height]));
  const sea = built.sea ?? built.level ?? null;
  return {
    ...{ caption, view, palette, overlay, tool },
    params: { ...params, radius: (radius * width) / extentOf(from)[0] },
    actions: [...actions.map(move), ...rivers],
    gauges: gauges.map(move).filter(isInside),
    labels: labels.map(move).filter(isInside),
    sea: sea === null ? null : scaling.height(sea),
    camera: camera && { yaw: camera.yaw, pitch: camera.pitch },
  };
}
