/**
 * @param {string} problem
 * @param {unknown} [cause]
 */
export const refusal = (problem, cause) => new Error(`terrain: ${problem}`, { cause });

/** @param {string} format */
export const cutOff = (format) => refusal(`the ${format} file is cut off; download or copy it again`);

/**
 * @param {string} key
 * @param {unknown} value
 * @param {string[]} choices
 */
export function checkChoice(key, value, choices) {
  if (value === undefined || choices.includes(/** @type {string} */ (value))) return;
  throw new Error(`${key}: expected one of ${choices.map((name) => `"${name}"`).join(", ")}, got "${String(value)}"`);
}
