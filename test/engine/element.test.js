// The parts of the element that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Resolution } from "../../web/element/resolution.js";
import { scaleOf } from "../../web/element/slider.js";

/** The widths that a minute of frames gets in a box of 2400 pixels, with `paintMs` giving each one's cost. */
function widths(stepMs, paintMs, resolution = new Resolution()) {
  return Array.from({ length: 3600 }, (_, frame) => {
    const width = resolution.width(2400, false);
    resolution.record(width, stepMs, paintMs(width, frame));
    return width;
  });
}

const changes = (list) => list.filter((width, i) => i && width !== list[i - 1]).length;

test("the resolution settles where a frame fits, through noise and stalls", () => {
  for (const msAtThousand of [2, 8, 15, 40]) {
    const cost = (width) => msAtThousand * (width / 1000) ** 2;
    const chosen = widths(3, (width, frame) => cost(width) * (1 + 0.1 * Math.sin(frame / 50)) + (frame % 17 ? 0 : 80));
    const last = chosen.at(-1);
    assert.equal(changes(chosen.slice(600)), 0);
    assert.ok(3 + cost(last) <= 14 && (last === 1600 || cost(last) > 5), `${msAtThousand} ms: ${last}`);
  }
});

test("a cliff in the cost is tried ever more seldom", () => {
  assert.ok(changes(widths(3, (width) => (width > 1000 ? 13 : 4)).slice(900)) <= 2);
});

test("the resolution recovers from a busy spell, and is full while nothing moves", () => {
  const resolution = new Resolution();
  assert.equal(widths(3, () => 100, resolution).at(-1), 320);
  assert.equal(resolution.width(1200, true), 1200);
  assert.equal(widths(3, () => 1, resolution).at(-1), 1600);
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
