/**
 * Quotes a heading. A spreadsheet would run one that starts like a formula, so that gets an apostrophe.
 * @param {string} text
 */
const quote = (text) => `"${text.replace(/^(?=\s*[=+\-@]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;

/**
 * @param {number[]} times
 * @param {import("./recorder.js").Channel[]} channels
 */
export function toCsv(times, channels) {
  const headings = ["time (s)", ...channels.map(({ label, unit }) => (unit ? `${label} (${unit})` : label))];
  const rows = times.map((time, row) => [time, ...channels.map(({ values }) => values[row] ?? "")]);
  // The byte-order mark tells Excel that the units and labels are UTF-8.
  return `\ufeff${[headings.map(quote), ...rows].map((row) => row.join(",")).join("\r\n")}\r\n`;
}
