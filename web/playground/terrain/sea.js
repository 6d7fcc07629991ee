/** @import { Edge, SceneDocument } from "../../engine/types.js" */
import { rangeOf, slider } from "./controls.js";

/**
 * A slider from the lowest ground to the highest, finer near the bottom. Its first stop is no sea at all.
 * @param {SceneDocument} scene
 * @param {Float32Array} ground
 * @param {(level: number | null) => unknown} choose
 */
export function seaControl({ sea, level }, ground, choose) {
  const [low, high] = rangeOf(ground);
  const range = high - low || 1;
  return slider({
    label: "Sea level",
    tip: "Fills the land that the sea can reach from the border, up to this height.",
    value: sea ?? level ?? null,
    none: "no sea",
    valueAt: (share) => (share ? Number((low + range * share ** 2).toFixed(range < 100 ? 2 : 1)) : null),
    shareOf: (metres) => Math.sqrt(Math.max(metres - low, 0) / range),
    choose,
  });
}

/**
 * Returns a scene whose open sides hold a sea, or let water leave. Rivers and their banks stay.
 * @param {SceneDocument} scene
 * @param {number | null} sea
 * @returns {SceneDocument}
 */
export function withSea(scene, sea) {
  /** @type {(part: Edge) => Edge} */
  const turned = (part) => {
    const { type, from, to } = part;
    if (type !== "open" && type !== "level") return part;
    return sea === null ? { type: "open", from, to } : { type: "level", level: sea, from, to };
  };
  const sides = Object.entries(scene.edges ?? {}).map(([side, parts]) => [
    side,
    Array.isArray(parts) ? parts.map(turned) : turned(parts),
  ]);
  return { ...scene, sea, level: null, edges: Object.fromEntries(sides) };
}
