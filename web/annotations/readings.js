// What gauges have measured, as a value: recording gives a new one, so Undo can keep the old one.
import { recordLift } from "./lift-curve.js";

/**
 * One run of a scene, from time 0. Runs share their arrays and only append to them, so the arrays may be longer.
 * @typedef {object} Run
 * @property {number} length how many rows are this run's
 * @property {number[]} times
 * @property {Record<string, (number | null)[]>} columns by channel; null where its gauge was not there
 * @property {Record<string, number>} peaks each channel's reading that is furthest from zero
 * @property {Record<string, number>} [earlierPeaks] the same without the last row
 */

/** @typedef {{ run: Run, before: Run, lift?: import("./lift-curve.js").LiftCurves }} Readings */
/** @typedef {{ time: number, values: Record<string, number>, lift?: import("./lift-curve.js").Lift }} Sample */

/** The last ten minutes of frames are kept whole. Older rows are thinned when there are this many in all. */
const wholeRows = 36_000;
const mostRows = 48_000;

/** Ten seconds of frames: a run that was watched for this long was meant. */
const meantRows = 600;

/** @returns {Run} */
const emptyRun = () => ({ length: 0, times: [], columns: {}, peaks: {} });

/** @returns {Readings} */
export const noReadings = () => ({ run: emptyRun(), before: emptyRun() });

/** @param {Run} run */
export const endOf = ({ times, length }) => times[length - 1] ?? 0;

/** @param {Run} run */
export const timesOf = ({ times, length }, from = 0, to = length) => times.slice(from, Math.min(to, length));

/**
 * @param {Run} run
 * @param {string} key
 */
export const columnOf = (run, key, from = 0, to = run.length) =>
  timesOf(run, from, to).map((_, row) => run.columns[key]?.[from + row] ?? null);

/**
 * Begins another run. The one that ends becomes the run before, unless it was a false start, whose peaks would mislead.
 * @param {Readings} readings
 * @returns {Readings}
 */
export function nextRun(readings) {
  const { run, before, lift } = readings;
  const meant = endOf(run) > 0 && (run.length >= meantRows || endOf(run) >= 0.9 * endOf(before));
  const comparable = Object.keys(run.peaks).some((key) => key in before.peaks);
  return {
    run: emptyRun(),
    before: meant || (endOf(run) > 0 && !comparable) ? run : before,
    // The flow starts from rest again, and has to settle before its lift counts.
    lift: lift && { ...lift, held: 0 },
  };
}

/**
 * @param {Run} run
 * @param {(row: number) => boolean} keeps
 * @returns {Run} one with arrays of its own
 */
function copyOf(run, keeps) {
  /** @type {<T>(column: T[]) => T[]} */
  const kept = (column) => column.filter((_, row) => keeps(row));
  const times = kept(timesOf(run));
  const columns = Object.fromEntries(Object.keys(run.columns).map((key) => [key, kept(columnOf(run, key))]));
  return { length: times.length, times, columns, peaks: run.peaks };
}

/**
 * @param {Run} run
 * @param {boolean} replacesLast
 * @returns {Run} one that can take a row at the end of its arrays
 */
function makeRoom(run, replacesLast) {
  const { length } = run;
  if (replacesLast) return copyOf(run, (row) => row < length - 1);
  if (length >= mostRows) return copyOf(run, (row) => row % 2 === 0 || row >= length - wholeRows);
  // A run that Undo brought back must not write over the later one that Redo holds.
  return run.times.length === length ? run : copyOf(run, () => true);
}

/**
 * @param {Readings} readings
 * @param {Sample} sample
 * @returns {Readings}
 */
export function record(readings, { time, values, lift }) {
  // A scene that loops turns its time back.
  const present = time < endOf(readings.run) ? nextRun(readings) : readings;
  const again = present.run.length > 0 && time === endOf(present.run);
  const run = makeRoom(present.run, again);
  // A row that is read again, as in a paused scene, takes its peaks with it.
  const earlierPeaks = again ? (present.run.earlierPeaks ?? run.peaks) : run.peaks;
  const [columns, peaks] = [{ ...run.columns }, { ...earlierPeaks }];
  run.times.push(time);
  for (const [key, value] of Object.entries(values)) {
    columns[key] ??= [];
    while (columns[key].length < run.length) columns[key].push(null);
    columns[key].push(value);
    if (Math.abs(value) >= Math.abs(peaks[key] ?? 0)) peaks[key] = value;
  }
  return {
    run: { length: run.length + 1, times: run.times, columns, peaks, earlierPeaks },
    before: present.before,
    lift: lift ? recordLift(present.lift, lift, time > 0 && !again) : present.lift,
  };
}
