import uPlot from "uplot";
import { quantity } from "../element/dom.js";

/** The few rules of uPlot's style sheet that a chart with no cursor or legend needs. */
export const chartRules = `
.chart { position: relative; }
.uplot, .u-over, .u-under, .u-axis { position: absolute; }
.u-wrap { position: relative; }
canvas { display: block; width: 100%; height: 100%; }`;

/** Ticks are round numbers already, and may differ only in their fifth digit. */
const tickText = (/** @type {number} */ tick) =>
  Math.abs(tick) >= 1e-3 && Math.abs(tick) < 1e5 ? String(Number(tick.toPrecision(5))) : quantity(tick);

/** A plot that fills its host, with axes in the colour of the host's text. */
export class Chart {
  #host;
  #plot;

  /**
   * @param {HTMLElement} host
   * @param {string} unit that of the horizontal axis, with any space before it
   * @param {uPlot.Series[]} series
   */
  constructor(host, unit, series) {
    const style = getComputedStyle(host);
    /** @type {uPlot.Axis} */
    const axis = {
      stroke: () => style.color,
      font: `10px ${style.fontFamily}`,
      grid: { stroke: "#80808830", width: 1 },
      ticks: { show: false },
      gap: 4,
    };
    /** @type {uPlot.Options} */
    const options = {
      width: host.clientWidth,
      height: host.clientHeight,
      padding: [6, 12, 0, 0],
      cursor: { show: false },
      legend: { show: false },
      scales: {
        x: { time: false, range: (_, min, max) => (min < max ? [min, max] : [min ?? 0, (min ?? 0) + 1]) },
        // Left to itself, uPlot gives a dry gauge an axis up to 100.
        y: { range: (_, min, max) => (min || max ? uPlot.rangeNum(min, max, 0.1, true) : [0, 1]) },
      },
      series: [{}, ...series],
      axes: [
        { ...axis, size: 18, space: 56, values: (_, ticks) => ticks.map((tick) => `${tick}${unit}`) },
        { ...axis, size: 46, space: 22, values: (_, ticks) => ticks.map(tickText) },
      ],
    };
    this.#host = host;
    this.#plot = new uPlot(options, undefined, host);
  }

  /** @param {uPlot.AlignedData[]} tables each has its own places along the axis, and the next of the series */
  draw(tables) {
    const { clientWidth: width, clientHeight: height } = this.#host;
    if (!width) return;
    if (width !== this.#plot.width || height !== this.#plot.height) this.#plot.setSize({ width, height });
    this.#plot.setData(uPlot.join(tables));
  }

  destroy() {
    this.#plot.destroy();
  }
}
