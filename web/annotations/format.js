/**
 * Writes a measured value with three significant digits, and its unit.
 * @param {number} value
 * @param {string} [unit]
 */
export function measure(value, unit = "") {
  const size = Math.abs(value);
  const plain = size >= 1000 ? Math.round(value).toLocaleString("en") : value.toPrecision(3);
  const text = size === 0 ? "0" : size < 1e-3 || size >= 1e7 ? value.toExponential(2).replace("+", "") : plain;
  return `${text.replace(/^-/, "−")} ${unit}`.trim();
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 600) return `${seconds.toFixed(2)} s`;
  return seconds < 36_000 ? `${(seconds / 60).toFixed(1)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** @param {string} name such as "wind-tunnel" */
export const titleOf = (name) => name.replaceAll("-", " ").replace(/\b\w/g, (first) => first.toUpperCase());
