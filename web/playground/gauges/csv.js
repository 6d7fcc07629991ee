/**
 * Quotes a heading. A spreadsheet would run one that starts like a formula, so that gets an apostrophe.
 * @param {string} text
 */
const quote = (text) => `"${text.replace(/^(?=\s*[=+\-@]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;

/**
 * The present run, and beside it the run before, which has times of its own.
 * @param {Pick<import("./recorder.js").Recorder, "times" | "earlierTimes" | "channels">} recorder
 */
export function toCsv({ times, earlierTimes, channels }) {
  const all = [{ label: "time", unit: "s", values: times, earlier: earlierTimes }, ...channels];
  const before = all.map(({ label, unit, earlier }) => ({ label: `${label}, run before`, unit, values: earlier }));
  const columns = earlierTimes.length ? [...all, ...before] : all;
  const headings = columns.map(({ label, unit }) => quote(unit ? `${label} (${unit})` : label));
  const length = Math.max(times.length, earlierTimes.length);
  const rows = Array.from({ length }, (_, row) => columns.map(({ values }) => values[row] ?? ""));
  // The byte-order mark tells Excel that the units and labels are UTF-8.
  return `\ufeff${[headings, ...rows].map((row) => row.join(",")).join("\r\n")}\r\n`;
}
