// Loaded with uPlot when the first gauge appears.
import uPlot from "uplot";
import { quantity } from "../../element/dom.js";

/** A minute of frames. */
const shownRows = 3600;
const height = 104;

// The few rules of uPlot's style sheet that a chart with no cursor or legend needs.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  .u-wrap { position: relative }
  .u-over, .u-under, .u-axis { position: absolute }
  canvas { display: block; width: 100%; height: 100% }`);

/** @type {uPlot.Axis} */
const axis = {
  stroke: "#b4bbc9",
  font: "10px Inter, system-ui, sans-serif",
  grid: { stroke: "#ffffff14", width: 1 },
  ticks: { show: false },
  gap: 4,
};

/** Plots channels of one unit over time, with the run before in dashes. */
export class Chart {
  #host;
  #plot;
  #channels;

  /**
   * @param {HTMLElement} host
   * @param {import("./recorder.js").Channel[]} channels
   */
  constructor(host, channels) {
    // In a shadow root, so that the picture stays the page's first canvas.
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    /** @type {uPlot.Options} */
    const options = {
      width: host.clientWidth,
      height,
      padding: [6, 10, 0, 0],
      cursor: { show: false },
      legend: { show: false },
      // Left to itself, uPlot gives a dry gauge an axis up to 100.
      scales: {
        x: { time: false },
        y: { range: (_, min, max) => (min || max ? uPlot.rangeNum(min, max, 0.1, true) : [0, 1]) },
      },
      series: [
        {},
        ...channels.map(({ color }) => ({ stroke: `${color}80`, dash: [3, 3], points: { show: false } })),
        ...channels.map(({ color }) => ({ stroke: color, width: 1.5, points: { show: false } })),
      ],
      axes: [
        { ...axis, size: 18, space: 56, values: (_, ticks) => ticks.map((time) => `${time} s`) },
        { ...axis, size: 46, space: 22, values: (_, ticks) => ticks.map((value) => quantity(value)) },
      ],
    };
    this.#host = host;
    this.#channels = channels;
    this.#plot = new uPlot(options, undefined, root.appendChild(document.createElement("div")));
  }

  /** @param {import("./recorder.js").Recorder} recorder */
  draw({ times, earlierTimes }) {
    const width = this.#host.clientWidth;
    if (width !== this.#plot.width) this.#plot.setSize({ width, height });
    const start = times.at(-shownRows) ?? 0;
    const skipped = earlierTimes.findLastIndex((time) => time < start) + 1;
    /** @type {<T>(column: T[]) => T[]} */
    const alongside = (column) => column.slice(skipped, skipped + shownRows);
    this.#plot.setData(
      uPlot.join([
        [alongside(earlierTimes), ...this.#channels.map(({ earlier }) => alongside(earlier))],
        [times.slice(-shownRows), ...this.#channels.map(({ values }) => values.slice(-shownRows))],
      ]),
    );
  }

  destroy() {
    this.#plot.destroy();
  }
}
