/** @import { LengthUnit } from "./types.js" */

/** @type {Record<LengthUnit, number>} */
export const metresPer = {
  metres: 1,
  feet: 0.3048,
  "us-feet": 1200 / 3937,
  decimetres: 0.1,
  centimetres: 0.01,
  millimetres: 0.001,
  kilometres: 1000,
};

export const heightUnits = /** @type {LengthUnit[]} */ (Object.keys(metresPer));
export const mapUnits = ["metres", "feet", "us-feet", "kilometres", "degrees", "mercator"];

/**
 * Returns the unit that is that long. The colonial feet differ from these two by a few millionths.
 * @param {number} metres
 */
export function unitOfLength(metres) {
  const error = (/** @type {LengthUnit} */ unit) => Math.abs(metres / metresPer[unit] - 1);
  return heightUnits.filter((unit) => error(unit) < 1e-4).sort((a, b) => error(a) - error(b))[0];
}

/** @type {[RegExp, LengthUnit][]} */
const names = [
  [/^(m|met(er|re)s?)\b/i, "metres"],
  [/^(dm|decimet)/i, "decimetres"],
  [/^(cm|centimet)/i, "centimetres"],
  [/^(mm|millimet)/i, "millimetres"],
  [/^(km|kilomet)/i, "kilometres"],
  [/(us|survey).*f(oo|ee)?t|f(oo|ee)?t.*us/i, "us-feet"],
  [/f(oo|ee)?t/i, "feet"],
];

/** @param {string} name as a file spells it */
export const unitOfName = (name) => names.find(([spelling]) => spelling.test(name.trim()))?.[1];
