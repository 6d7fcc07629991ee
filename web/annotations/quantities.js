// What a probe or a gauge can measure: every field, and the speed and force that the engine derives.

/** @import { Description } from "../engine/types.js" */

/** @type {Record<string, string>} plain words for fields whose names are a solver's */
const words = {
  u: "velocity x",
  v: "velocity y",
  terrain: "ground",
  maxDepth: "greatest depth",
  divergenceBefore: "divergence before",
};

/** @param {string} quantity */
export const labelOf = (quantity) =>
  words[quantity] ?? quantity.replace(/[A-Z]/g, (first) => ` ${first.toLowerCase()}`);

/** @param {Description} description */
export function quantities({ mainField, traits, fields }) {
  const derived = [...(traits.flows ? ["speed"] : []), ...(traits.bodies ? ["force"] : [])];
  return [...new Set([mainField, ...derived, ...fields.map(({ name }) => name)])];
}

/**
 * @param {Description} description
 * @param {string} quantity
 */
export function unitOf({ fields, traits }, quantity) {
  // In two dimensions a force is per metre of depth into the picture.
  if (quantity === "force") return traits.threeD ? "N" : "N/m";
  return quantity === "speed" ? "m/s" : (fields.find(({ name }) => name === quantity)?.unit ?? "");
}

/**
 * @param {Description} description
 * @returns {("x" | "y" | "z")[]}
 */
export const forceAxes = ({ traits }) => (traits.threeD ? ["x", "y", "z"] : ["x", "y"]);
