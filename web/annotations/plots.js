// The gauges' plots, for a figure and the playground alike: one chart for each quantity, and one for lift against angle.
import { lazySheet, make } from "../element/dom.js";
import { Chart, chartRules } from "./chart.js";
import { measure } from "./format.js";
import { colors } from "./instruments.js";
import { columnOf, timesOf } from "./readings.js";

/** @import { Balance, Channel, Instruments } from "./instruments.js" */
/** @import { Readings } from "./readings.js" */
/** @typedef {{ chart: Chart, draw: (readings: Readings) => void }} Plot */

/** A minute of frames. */
const shownRows = 3600;

const sheet = lazySheet(`${chartRules}
:host { display: grid; gap: 8px; font-size: 12px; line-height: 17px; font-variant-numeric: tabular-nums; }
section { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
.keys { display: flex; flex-wrap: wrap; gap: 0 14px; padding: 0 10px; }
.chart { flex: none; height: 104px; opacity: .92; }
.channel { display: flex; flex-wrap: wrap; flex: 1 0 100%; gap: 0 6px; align-items: center; max-width: 100%; margin: 0; }
.channel::before { content: ""; width: 10px; height: 3px; border-radius: 2px; background: var(--color); }
.channel span { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.channel b { font-weight: 600; white-space: nowrap; }
.channel small { flex-basis: 100%; padding-left: 16px; font-size: 11px; }
.channel small:empty { display: none; }
:host(.strip) { grid-auto-flow: column; grid-auto-columns: minmax(150px, 1fr); height: 100%; overflow: auto hidden; }
:host(.strip) section { container-type: inline-size; }
:host(.strip) .keys { flex: none; max-height: 51px; overflow: hidden; }
:host(.strip) .channel { flex: 0 1 auto; }
:host(.strip) .channel span { flex: 0 1 auto; max-width: calc(100cqw - 8ch - 48px); }
:host(.strip) .channel b { min-width: 8ch; }
:host(.strip) .channel small { flex-basis: auto; padding: 0; }
:host(.strip) .chart { flex: 1; }
:host(.strip) { container: strip / inline-size; }
@container strip (width < 480px) { .lift + section { display: none; } }`);

/** @param {{ label: string, color: string }} series */
function keyOf({ label, color }) {
  const [now, note] = [make("b"), make("small")];
  const element = make("p", { class: "channel" }, make("span", {}, label), now, note);
  element.style.setProperty("--color", color);
  return { element, now, note };
}

/**
 * @param {ParentNode} root
 * @param {string} title
 * @param {{ element: HTMLElement }[]} keys
 * @returns {HTMLElement} the chart's host
 */
function addSection(root, title, keys) {
  const host = make("div", { class: "chart", role: "img", "aria-label": title });
  root.append(make("section", {}, make("div", { class: "keys" }, ...keys.map(({ element }) => element)), host));
  return host;
}

/**
 * Channels of one unit over time, with the run before in dashes.
 * @param {ParentNode} root
 * @param {Channel[]} channels
 * @returns {Plot}
 */
function timePlot(root, channels) {
  const keys = channels.map(keyOf);
  const chart = new Chart(addSection(root, `${channels[0].gauge.field} over time`, keys), " s", [
    ...channels.map(({ color }) => ({ stroke: `${color}b0`, dash: [3, 3], points: { show: false } })),
    ...channels.map(({ color }) => ({ stroke: color, width: 1.75, points: { show: false } })),
  ]);
  /** @type {(run: Readings["run"], from: number) => import("uplot").AlignedData} */
  const table = (run, from) => [
    timesOf(run, from, from + shownRows),
    ...channels.map(({ key }) => columnOf(run, key, from, from + shownRows)),
  ];
  /** @param {Readings} readings */
  function draw({ run, before }) {
    const first = Math.max(run.length - shownRows, 0);
    const start = first && run.times[first];
    chart.draw([table(before, timesOf(before).findLastIndex((time) => time < start) + 1), table(run, first)]);
    for (const [index, { key, unit }] of channels.entries()) {
      const value = run.columns[key]?.[run.length - 1];
      const [peak, earlier] = [run, before].map(({ peaks }) => measure(peaks[key] ?? 0, unit));
      keys[index].now.textContent = typeof value === "number" ? measure(value, unit) : "";
      keys[index].note.textContent = key in before.peaks ? `peak ${peak}, run before ${earlier}` : "";
    }
  }
  return { chart, draw };
}

/**
 * One curve for each kind of flow, and a ring for this instant.
 * @param {ParentNode} root
 * @param {Balance} balance
 * @returns {Plot}
 */
function liftPlot(root, { curves, curve, unit }) {
  const colorOf = (/** @type {string} */ name) => colors[(2 + curves.indexOf(name)) % colors.length];
  const keys = curves.map((name) => keyOf({ label: `Lift, ${name.toLowerCase()}`, color: colorOf(name) }));
  const host = addSection(root, "lift against angle", keys);
  host.parentElement?.classList.add("lift");
  const chart = new Chart(host, "°", [
    ...curves.map(colorOf).map((stroke) => ({ stroke, width: 1.75, points: { show: true, size: 4, fill: stroke } })),
    { stroke: colorOf(curve), points: { show: true, size: 10, width: 2, fill: "transparent" } },
    { paths: () => null, points: { show: false } },
  ]);
  /** @param {Readings} readings */
  function draw({ lift }) {
    if (!lift) return;
    const { angle, force } = lift.last;
    const tables = curves.map((name) => {
      const points = Object.entries(lift.curves[name] ?? {}).toSorted(([a], [b]) => Number(a) - Number(b));
      return [points.map(([at]) => Number(at)), points.map(([, value]) => value)];
    });
    // The unseen series holds the axes open around the first few points, and down to no lift.
    const around = [Math.min(angle - 2, -5), Math.max(angle + 2, 10)];
    chart.draw(/** @type {import("uplot").AlignedData[]} */ ([...tables, [[angle], [force]], [around, [0, 0]]]));
    const reading = `${measure(force, unit)} at ${String(angle).replace("-", "−")}°`;
    for (const [index, { now }] of keys.entries()) now.textContent = curves[index] === lift.last.curve ? reading : "";
  }
  return { chart, draw };
}

export class Plots {
  #root;
  /** @type {Plot[]} */
  #plots = [];
  #shown = "";

  /** @param {HTMLElement} host with the class `strip`, the charts stand side by side and share its height */
  constructor(host) {
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [sheet(host.ownerDocument)];
  }

  /**
   * @param {Instruments} instruments
   * @param {Readings} readings
   */
  draw({ channels, balance }, readings) {
    const shown = JSON.stringify([channels, balance?.curve]);
    if (shown !== this.#shown) {
      this.clear();
      const fields = new Set(channels.map(({ gauge }) => gauge.field));
      if (balance) this.#plots.push(liftPlot(this.#root, balance));
      for (const field of fields) {
        const alike = channels.filter(({ gauge }) => gauge.field === field);
        this.#plots.push(timePlot(this.#root, alike));
      }
    }
    this.#shown = shown;
    for (const { draw } of this.#plots) draw(readings);
  }

  clear() {
    for (const { chart } of this.#plots.splice(0)) chart.destroy();
    this.#root.replaceChildren();
    this.#shown = "";
  }
}
