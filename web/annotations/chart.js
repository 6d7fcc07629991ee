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

/**
 * uPlot's own list of ticks never ends for some small steps, such as those of a gauge in nearly still water.
 * @type {(plot: uPlot, axis: number, min: number, max: number, step: number) => number[]}
 */
function splits(_plot, _axis, min, max, step) {
  const first = Math.ceil(min / step - 1e-9);
  const length = Math.floor(max / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/**
 * Rounding errors must not be drawn as waves, so the axis spans at least a hundredth of its values.
 * @type {uPlot.Range.Function}
 */
function valueRange(_plot, min, max) {
  // Left to itself, uPlot gives a dry gauge an axis up to 100.
  if (!min && !max) return [0, 1];
  const margin = Math.max(0.01 * Math.abs(max) - (max - min), 0) / 2;
  return uPlot.rangeNum(min - margin, max + margin, 0.1, true);
}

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
      splits,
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
        y: { range: valueRange },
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
