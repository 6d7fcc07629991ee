import { byId, make, saveFile } from "../dom.js";
import { measure } from "../format.js";
import { icon } from "../icons.js";
import { paced } from "../pace.js";
import { toCsv } from "./csv.js";

/** @import { Channel, Recorder } from "./recorder.js" */

/** @param {Channel} channel */
function legendEntry({ label, color }) {
  const entry = make("p", { class: "channel" }, make("span", {}, label), make("b"), make("small"));
  entry.style.setProperty("--color", color);
  return entry;
}

/**
 * The reading that is furthest from zero, and the one of the run before: what a change did to a flood.
 * @param {Channel} channel
 */
function peaks({ values, earlier, unit }) {
  const peak = (/** @type {Channel["values"]} */ run) =>
    measure(run.reduce((most, value) => (Math.abs(value ?? 0) > Math.abs(most ?? 0) ? value : most), 0) ?? 0, unit);
  return earlier.some((value) => value !== null) ? `peak ${peak(values)}, run before ${peak(earlier)}` : "";
}

/**
 * The card that plots the gauges, one chart for each quantity.
 * @param {Recorder} recorder
 */
export function mountPlots(recorder) {
  const list = make("div", { class: "charts", tabindex: 0, role: "group", "aria-label": "Plots" });
  const click = () => saveFile("eddy-gauges.csv", toCsv(recorder));
  const tip = "Download the readings for a spreadsheet.";
  const open = matchMedia("(min-width: 900px) and (min-height: 560px)").matches ? "" : undefined;
  const details = make("details", { open, toggle: () => rebuild() }, make("summary", {}, "Gauges"), list);
  byId("plots").append(details, make("button", { type: "button", "data-tip": tip, click }, icon("download"), "CSV"));
  /** @type {{ chart: import("./chart.js").Chart, channels: Channel[], entries: HTMLElement[] }[]} */
  let groups = [];

  const draw = paced(async () => {
    for (const { chart, channels, entries } of groups) {
      chart.draw(recorder);
      for (const [index, channel] of channels.entries()) {
        const [[, now, compared], value] = [entries[index].children, channel.values.at(-1)];
        now.textContent = typeof value === "number" ? measure(value, channel.unit) : "";
        compared.textContent = peaks(channel);
      }
    }
  }, 100);

  const rebuild = paced(async () => {
    byId("plots").hidden = !recorder.channels.length;
    const charts = details.open && recorder.channels.length ? await import("./chart.js") : undefined;
    for (const { chart } of groups.splice(0)) chart.destroy();
    list.replaceChildren();
    if (!charts) return;
    groups = [...new Set(recorder.channels.map(({ gauge }) => gauge.field))].map((field) => {
      const channels = recorder.channels.filter(({ gauge }) => gauge.field === field);
      const [entries, host] = [
        channels.map(legendEntry),
        make("div", { role: "img", "aria-label": `${field} over time` }),
      ];
      list.append(...entries, host);
      return { chart: new charts.Chart(host, channels), channels, entries };
    });
    draw();
  });

  return { draw, rebuild, unfold: () => details.setAttribute("open", "") };
}
