// What a probe or a gauge can measure: every field, and the speed and force that the engine derives.

/** @import { Description } from "../engine/types.js" */

/** @param {Description} description the field that says how much fluid there is */
export const mainField = ({ model }) => ({ smoke: "smoke", terrain: "depth", pool: "height" })[model];

/** @param {Description} description */
export function quantities(description) {
  const { model, fields } = description;
  const derived = [...(model === "pool" ? [] : ["speed"]), ...(model === "terrain" ? [] : ["force"])];
  return [...new Set([mainField(description), ...derived, ...fields.map(({ name }) => name)])];
}

/**
 * @param {Description} description
 * @param {string} quantity
 */
export function unitOf({ fields, model }, quantity) {
  if (quantity === "force") return model === "pool" ? "N" : "N/m";
  return quantity === "speed" ? "m/s" : (fields.find(({ name }) => name === quantity)?.unit ?? "");
}

/**
 * @param {Description} description
 * @param {string} quantity
 */
export const labelOf = ({ fields }, quantity) =>
  fields.find(({ name }) => name === quantity)?.label.toLowerCase() ?? quantity;

/**
 * @param {Description} description
 * @returns {("x" | "y" | "z")[]}
 */
export const forceAxes = ({ model }) => (model === "pool" ? ["x", "y", "z"] : ["x", "y"]);
