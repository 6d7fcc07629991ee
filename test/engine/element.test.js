// The parts of the element that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Resolution } from "../../web/element/resolution.js";
import { scaleOf } from "../../web/element/slider.js";

/** The levels that frames get in a box 1440 CSS pixels wide, with `paintMs` giving each one's cost. */
function levels(stepMs, paintMs, { resolution = new Resolution(), frames = 3600, ratio = 1, tilted = false } = {}) {
  return Array.from({ length: frames }, (_, frame) => {
    const width = resolution.width(1440 * ratio, 1440, tilted);
    resolution.record(stepMs, paintMs(width, frame));
    return resolution.level;
  });
}

const changes = (list) => list.filter((level, i) => i && level !== list[i - 1]).length;
const costing = (msAtFullWidth) => (width) => msAtFullWidth * (width / 1440) ** 2;

test("a slow device paints every second step before it paints fewer pixels, and never under half the box", () => {
  const settled = (ms, options) => levels(4, costing(ms), options).at(-1);
  assert.deepEqual(settled(10), { width: 1440, stepsPerPicture: 1 });
  assert.deepEqual(settled(20), { width: 1440, stepsPerPicture: 2 });
  assert.deepEqual(settled(40), { width: 1065, stepsPerPicture: 2 });
  assert.deepEqual(settled(900), { width: 720, stepsPerPicture: 2 });
  assert.deepEqual(settled(2, { ratio: 1.5 }), { width: 2160, stepsPerPicture: 1 });
  assert.deepEqual(settled(10, { ratio: 2 }), { width: 1440, stepsPerPicture: 1 });
});

test("a tilted picture keeps every frame down to two thirds of the box", () => {
  const settled = (ms) => levels(2, costing(ms), { tilted: true }).at(-1);
  assert.deepEqual(settled(10), { width: 1440, stepsPerPicture: 1 });
  assert.deepEqual(settled(28), { width: 960, stepsPerPicture: 1 });
  assert.deepEqual(settled(50), { width: 960, stepsPerPicture: 2 });
});

test("the level settles through noise and stalls", () => {
  for (const ms of [2, 8, 15, 40]) {
    const noisy = (width, frame) => costing(ms)(width) * (1 + 0.05 * Math.sin(frame / 50)) + (frame % 17 ? 0 : 80);
    assert.equal(changes(levels(3, noisy, { ratio: 2 }).slice(600)), 0, `${ms} ms`);
  }
});

test("a cliff in the cost is seldom tried", () => {
  assert.ok(changes(levels(3, (width) => (width > 1700 ? 13 : 4), { ratio: 2 }).slice(900)) <= 2);
});

test("it recovers from a busy spell within two seconds, though part of the cost is fixed", () => {
  const resolution = new Resolution();
  assert.equal(levels(12, () => 100, { resolution }).at(-1).width, 720);
  const after = levels(4, (width) => 3 + costing(5)(width), { resolution, frames: 60 });
  assert.deepEqual(after.at(-1), { width: 1440, stepsPerPicture: 1 });
});

test("a slider's stops rise from min to max, and one of them is the scene's own value", () => {
  const params = [
    { min: 0, max: 30, default: 9.81 },
    { min: 0, max: 0.1, logFrom: 0.001, default: 1 / 60 },
    { min: 0.005, max: 1 / 3, logFrom: 0.005, default: 0.04 },
    { min: 1, max: 500, logFrom: 1, whole: true, default: 20 },
  ];
  for (const param of params) {
    const { valueAt, stopOf } = scaleOf(param);
    const values = Array.from({ length: 201 }, (_, stop) => valueAt(stop));
    assert.deepEqual(
      values,
      values.toSorted((a, b) => a - b),
    );
    assert.deepEqual([values[0], values[200], valueAt(stopOf(param.default))], [param.min, param.max, param.default]);
    assert.ok(!param.whole || values.every(Number.isInteger));
  }
});
