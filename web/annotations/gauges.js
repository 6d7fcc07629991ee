// The gauges of a figure with controls="gauges": their pins on the picture, and their plots below it.
import { make } from "../element/dom.js";
import { instrumentsOf, readInstruments, watchMidStep } from "./instruments.js";
import { Marks, pinsOf } from "./marks.js";
import { Plots } from "./plots.js";
import { nextRun, noReadings, record } from "./readings.js";
import { throttle } from "./throttle.js";

/**
 * @param {import("./instruments.js").Sim} sim
 * @param {HTMLElement} layer lies over the picture
 * @param {HTMLElement} box the room that is kept for the plots
 * @param {AbortSignal} signal
 */
export function mountGauges(sim, layer, box, signal) {
  const strip = box.appendChild(make("div", { class: "strip", part: "plots" }));
  const [plots, pins] = [new Plots(strip), new Marks(sim, layer, signal)];
  /** @type {import("./instruments.js").Instruments} */
  let instruments = { channels: [] };
  let readings = noReadings();
  const isMidStep = watchMidStep(sim, signal);

  const draw = throttle(async () => signal.aborted || plots.draw(instruments, readings), 100);
  // A call fails only if the figure has, and the figure says so itself.
  const sample = throttle(async () => {
    const [asked, before] = [instruments, readings];
    const taken = asked.channels.length && (await readInstruments(sim, asked).catch(() => undefined));
    if (taken && !isMidStep() && asked === instruments && before === readings) readings = record(readings, taken);
    draw();
  });
  async function follow() {
    const setUp = await Promise.all([sim.describe(), sim.params]).catch(() => undefined);
    instruments = setUp ? instrumentsOf(...setUp) : { channels: [] };
    pins.show(pinsOf(instruments.channels));
    sample();
  }
  function restart() {
    [instruments, readings] = [{ channels: [] }, nextRun(readings)];
    follow();
  }

  sim.addEventListener("load", restart, { signal });
  sim.addEventListener("change", follow, { signal });
  sim.addEventListener("frame", sample, { signal });
  const resizes = new ResizeObserver(draw);
  resizes.observe(box);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    plots.clear();
    strip.remove();
  });
  follow();
}
