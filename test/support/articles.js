// Reads the figures of the articles, so that a test runs what a reader sees.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createSimulation } from "../../dist/engine.js";
import { paramNames } from "../../web/generated/catalog.js";

const read = (path) => readFileSync(`examples/articles/${path}`, "utf8");

/** The figures of an article: each one's id, its HTML, and the attributes of its one or two simulations. */
export function figuresOf(article) {
  return [...read(`${article}/index.html`).matchAll(/<figure id="(\w+)".*?<\/figure>/gs)].map(([html, id]) => ({
    id,
    html,
    sims: [...html.matchAll(/<eddy-sim (.*?)>/g)].map(([, text]) =>
      Object.fromEntries([...text.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [name, value])),
    ),
  }));
}

/** Opens the scene of one `<eddy-sim>`. `still` is how many steps in it is shown to a reader who asks for less motion. */
async function open(article, attributes) {
  const { src, scene, still = 150 } = attributes;
  const document = src ? JSON.parse(read(`${article}/${src}`)) : { scene };
  const params = Object.fromEntries(Object.entries(attributes).filter(([name]) => paramNames.includes(name)));
  const sim = await createSimulation({ ...document, params: { ...document.params, ...params } });
  return Object.assign(sim, { still: Number(still) });
}

/**
 * Gives `claim(id, words, check)`, a test that the article says those words, and that they are true of that figure.
 * `check` gets the figure's simulations, and then a function that opens the first of them afresh.
 */
export function claimsOf(article) {
  const prose = read(`${article}/index.html`)
    .replace(/<.*?>/gs, "")
    .replace(/(\s|&nbsp;)+/g, " ");
  return (id, words, check) =>
    test(`${article}, ${id}: ${words}`, async () => {
      assert.ok(prose.includes(words), "the article no longer says this");
      const { sims } = figuresOf(article).find((figure) => figure.id === id);
      const opened = await Promise.all(sims.map((attributes) => open(article, attributes)));
      await check(...opened, () => open(article, sims[0]));
      for (const sim of opened) sim.dispose();
    });
}

export const values = (sim, field) => [...sim.read(field).data];
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const mean = (numbers) => sum(numbers) / numbers.length;
export const rms = (numbers) => Math.sqrt(mean(numbers.map((number) => number ** 2)));
export const peak = (numbers) => numbers.reduce((most, number) => Math.max(most, Math.abs(number)), 0);

/** One row of a field, by default the middle one. */
export function row(sim, field, j = sim.describe().height >> 1) {
  const { width, data } = sim.read(field);
  return [...data.subarray(j * width, (j + 1) * width)];
}

/** The places at which a list of numbers has a maximum that is above a level. */
export const crests = (numbers, level) =>
  numbers.flatMap((number, i) => (number > level && number > numbers[i - 1] && number >= numbers[i + 1] ? [i] : []));

/** Runs for so many seconds, and gives what `measure` finds after each few steps. */
export function watch(sim, seconds, measure = () => 0, steps = 5) {
  const samples = Math.round(seconds / sim.params.dt / steps);
  return Array.from({ length: samples }, () => {
    sim.step(steps);
    return measure(sim);
  });
}

export const run = (sim, seconds) => sim.step(Math.round(seconds / sim.params.dt));

/** Runs stages until one of this name has run. */
export function stageTo(sim, name) {
  for (let count = 0; sim.stage().name !== name; count++) assert.ok(count < 200, `no stage is named ${name}`);
}

/** Moves the scene's slider of this label, as a reader can. */
export function slide(sim, label, shown) {
  const { path, min, max, factor, inverse } = sim.describe().sliders.find((slider) => slider.label === label);
  assert.ok(shown >= min && shown <= max, `${label} does not reach ${shown}`);
  sim.change({ [path]: inverse ? factor / shown : shown / (factor || 1) });
}

/** Compares numbers, or lists of them. */
export function near(actual, expected, tolerance = 1e-4) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const close = got.length === wanted.length && got.every((number, i) => Math.abs(number - wanted[i]) <= tolerance);
  assert.ok(close, `${got} is not within ${tolerance} of ${wanted}`);
}

export const above = (more, less) => assert.ok(more > less, `${more} is not above ${less}`);
export const below = (less, more) => assert.ok(less < more, `${less} is not below ${more}`);
