import assert from "node:assert/strict";
import { test } from "node:test";
import { columnOf, endOf, nextRun, noReadings, record } from "../../web/annotations/readings.js";

/** Adds a reading for each whole second from `from` to `to`. */
function watch(readings, from, to, valueAt = (time) => time) {
  let next = readings;
  for (let time = from; time <= to; time++) next = record(next, { time, values: { a: valueAt(time) } });
  return next;
}

test("readings that Undo and Redo hold stay as they were", () => {
  const early = watch(noReadings(), 0, 2);
  const late = watch(early, 3, 4);
  const other = watch(early, 3, 3, () => -9);
  assert.deepEqual(columnOf(early.run, "a"), [0, 1, 2]);
  assert.deepEqual(columnOf(late.run, "a"), [0, 1, 2, 3, 4]);
  assert.deepEqual(columnOf(other.run, "a"), [0, 1, 2, -9]);
  assert.deepEqual(
    [early, late, other].map(({ run }) => run.peaks.a),
    [2, 4, -9],
  );
});

test("a false start never becomes the run before, and a whole run does", () => {
  const first = nextRun(watch(noReadings(), 0, 100));
  for (const stub of [0, 1, 40]) assert.equal(endOf(nextRun(watch(first, 0, stub)).before), 100);
  assert.equal(endOf(nextRun(watch(first, 0, 95)).before), 95);
  const idle = nextRun(watch(noReadings(), 0, 5000));
  assert.equal(endOf(nextRun(watch(idle, 0, 700)).before), 700, "ten seconds of watching were meant");
});

test("a loop begins a new run, a repaint replaces its row, and a new gauge has no past", () => {
  const looped = watch(watch(noReadings(), 0, 9), 0, 1);
  assert.deepEqual([endOf(looped.before), looped.run.length], [9, 2]);
  const { run } = record(looped, { time: 1, values: { a: 5, b: 7 } });
  assert.deepEqual(columnOf(run, "a"), [0, 5]);
  assert.deepEqual(columnOf(run, "b"), [null, 7]);
});

test("a long run is thinned, and keeps its start and its peak", () => {
  const { run } = watch(noReadings(), 0, 70_000, (time) => (time === 11 ? 3 : 1));
  assert.ok(run.length <= 48_000);
  assert.deepEqual([run.times[0], run.times[run.length - 36_000], run.peaks.a], [0, 34_001, 3]);
});

test("a lift curve takes a steady flow at once, and an unsteady one as its mean", () => {
  const hold = (readings, angle, curve, frames, forceAt) => {
    let next = readings;
    for (let frame = 0; frame < frames; frame++) {
      const lift = { angle, curve, setting: "", force: forceAt(frame) };
      next = record(next, { time: endOf(next.run) + 1, values: {}, lift });
    }
    return next;
  };
  const ideal = hold(noReadings(), 5, "Ideal", 2, () => 2);
  const passing = hold(ideal, 7, "Real", 10, Math.sin);
  const { curves } = hold(passing, 9, "Real", 200, (frame) => 1 + Math.sin(frame)).lift;
  assert.deepEqual(curves.Ideal, { 5: 2 });
  assert.deepEqual(Object.keys(curves.Real), ["9"]);
  assert.ok(Math.abs(curves.Real[9] - 1) < 0.03);
});
