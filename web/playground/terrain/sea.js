/** @import { Edge, Field, SceneDocument } from "../../engine/types.js" */
import { distance, slider } from "./controls.js";

/**
 * A slider from the lowest ground to the highest, finer near the bottom. Its first stop is no sea at all.
 * @param {SceneDocument} scene
 * @param {Field} ground
 * @param {(level: number | null) => unknown} choose
 */
export function seaControl({ level }, { data }, choose) {
  const low = data.reduce((a, b) => Math.min(a, b));
  const range = data.reduce((a, b) => Math.max(a, b)) - low || 1;
  const at = (/** @type {number} */ share) => Number((low + range * share ** 2).toFixed(2));
  return slider({
    label: "Sea level",
    tip: "Fills the land with still water up to this height.",
    position: Math.sqrt(Math.max((level ?? low) - low, 0) / range),
    text: (share) => (share ? distance(at(share)) : "no sea"),
    choose: (share) => choose(share ? at(share) : null),
  });
}

/**
 * @param {SceneDocument} scene
 * @param {number | null} level
 * @returns {SceneDocument} the scene with a sea that every side holds, or with open sides
 */
export function withSea(scene, level) {
  /** @type {Edge} */
  const edge = level === null ? { type: "open" } : { type: "level", level };
  return { ...scene, level, edges: { left: edge, right: edge, top: edge, bottom: edge } };
}
