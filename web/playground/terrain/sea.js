/** @import { Edge, Field, SceneDocument } from "../../engine/types.js" */
import { distance, rangeOf, slider } from "./controls.js";

/**
 * A slider from the lowest ground to the highest, finer near the bottom. Its first stop is no sea at all.
 * @param {SceneDocument} scene
 * @param {Field} ground
 * @param {(level: number | null) => unknown} choose
 */
export function seaControl({ level }, ground, choose) {
  const [low, high] = rangeOf(ground);
  const range = high - low || 1;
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
 * Returns a scene with a sea that every side holds, or with open sides.
 * @param {SceneDocument} scene
 * @param {number | null} level
 * @param {ArrayLike<number> | string} [outside] the cells off the map. They drain dry land, and would drain a sea
 * @returns {SceneDocument}
 */
export function withSea(scene, level, outside) {
  /** @type {Edge} */
  const edge = level === null ? { type: "open" } : { type: "level", level };
  const { outside: _, ...fields } = scene.fields ?? {};
  if (outside && level === null) fields.outside = outside;
  return { ...scene, level, fields, edges: { left: edge, right: edge, top: edge, bottom: edge } };
}
