import { columnOf, timesOf } from "../../annotations/readings.js";

/**
 * Quotes a heading. A spreadsheet would run one that starts like a formula, so that gets an apostrophe.
 * @param {string} text
 */
const quote = (text) => `"${text.replace(/^(?=\s*[=+\-@]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;

/**
 * The present run, and beside it the run before, which has times of its own.
 * @param {{ key: string, label: string, unit: string }[]} channels
 * @param {import("../../annotations/readings.js").Readings} readings
 */
export function toCsv(channels, { run, before }) {
  /** @type {(from: typeof run, suffix: string) => { heading: string, values: (number | null)[] }[]} */
  const columnsOf = (from, suffix) => [
    { heading: `time${suffix} (s)`, values: timesOf(from) },
    ...channels.map(({ key, label, unit }) => ({
      heading: `${label}${suffix}${unit && ` (${unit})`}`,
      values: columnOf(from, key),
    })),
  ];
  const compared = channels.some(({ key }) => key in before.peaks);
  const columns = [...columnsOf(run, ""), ...(compared ? columnsOf(before, ", run before") : [])];
  const length = Math.max(...columns.map(({ values }) => values.length));
  const rows = Array.from({ length }, (_, row) => columns.map(({ values }) => values[row] ?? ""));
  const headings = columns.map(({ heading }) => quote(heading));
  // The byte-order mark tells Excel that the units and labels are UTF-8.
  return `\ufeff${[headings, ...rows].map((row) => row.join(",")).join("\r\n")}\r\n`;
}
