// Pins gauges, edits them and records them. They are part of the scene, so they are shared with it.
import { byId, make } from "../dom.js";
import { icon } from "../icons.js";
import { paced } from "../pace.js";
import { isProbing } from "../toolbar.js";
import { mountPlots } from "./plots.js";
import { mainField, quantities } from "./quantities.js";
import { Recorder } from "./recorder.js";

/** @import { Session } from "../session.js" */
/** @import { Gauge } from "../../engine/types.js" */

/** A click this many pixels from a gauge takes it out. */
const reach = 14;

/**
 * @param {Session} session
 * @param {(gauges: Gauge[]) => Gauge[]} change
 */
const edit = (session, change) =>
  session.edit(() => session.sim.show({ gauges: change(session.status?.gauges ?? []) }));

/**
 * Pins a gauge at a place on the screen, or takes out the one that is there.
 * @param {Session} session
 * @param {{ clientX: number, clientY: number }} place
 */
async function toggleAt(session, { clientX, clientY }) {
  const { sim, status } = session;
  if (!status) return;
  const near = status.gauges.findIndex((gauge) => {
    const { x, y } = sim.toClient(gauge.x, gauge.y);
    return Math.hypot(x - clientX, y - clientY) < reach;
  });
  if (near >= 0) return edit(session, (gauges) => gauges.toSpliced(near, 1));
  const { x, y } = sim.toDomain(clientX, clientY);
  if (x < 0 || y < 0 || x > status.extent[0] || y > status.extent[1]) return;
  const field = (await sim.bodyAt(x, y)) >= 0 ? "force" : mainField(status);
  await edit(session, (gauges) => [...gauges, { x: +x.toPrecision(5), y: +y.toPrecision(5), field }]);
}

/**
 * @param {Session} session
 * @param {string[]} choices
 * @param {Gauge} gauge
 * @param {number} index
 */
function editor(session, choices, { field, label }, index) {
  const name = `gauge ${index + 1}`;
  /** @returns {Promise<void>} */
  const change = () =>
    edit(session, (gauges) => gauges.with(index, { ...gauges[index], label: text.value, field: select.value }));
  const remove = () => edit(session, (gauges) => gauges.toSpliced(index, 1));
  const text = make("input", { type: "text", value: label, placeholder: name, maxlength: 80, change });
  const select = make(
    "select",
    { change },
    ...choices.map((choice) => new Option(choice, choice, false, choice === field)),
  );
  Object.assign(text, { ariaLabel: `Label of ${name}` }).dataset.tip = "Names it in the plot and the CSV file.";
  Object.assign(select, { ariaLabel: `Quantity of ${name}` }).dataset.tip = "Force is that on the nearest body.";
  const button = make(
    "button",
    { type: "button", "aria-label": `Remove ${name}`, "data-tip": "Its readings go too.", click: remove },
    icon("remove"),
  );
  return make("div", { class: "gauge" }, text, select, button);
}

/**
 * @param {Session} session
 * @param {Recorder} recorder
 */
function drawPins({ sim, status }, { channels }) {
  const pins = (status?.gauges ?? []).map((gauge, index) => {
    const { x, y } = sim.toClient(gauge.x, gauge.y);
    const pin = make("span", { class: "pin" }, String(index + 1));
    pin.style.translate = `${x}px ${y}px`;
    pin.style.background = channels.find((channel) => channel.number === index + 1)?.color ?? "";
    return pin;
  });
  byId("pins").replaceChildren(...pins);
}

/** @param {Session} session */
export function mountGauges(session) {
  const { sim } = session;
  const recorder = new Recorder();
  const plots = mountPlots(recorder);
  const editors = make("div");
  /** @param {{ clientX: number, clientY: number }} place */
  const pin = (place) => toggleAt(session, place).then(plots.unfold);
  const click = () => pin({ clientX: innerWidth / 2 + 2 * reach * editors.children.length, clientY: innerHeight / 2 });
  const tip = "Plot a value at the middle over time. The Probe tool pins a gauge anywhere.";
  const add = make("button", { type: "button", class: "button", "data-tip": tip, click }, icon("add"), "Add gauge");
  byId("gauges").append(make("h3", {}, "Gauges"), editors, make("div", { class: "row" }, add));
  byId("picture").addEventListener("click", (/** @type {MouseEvent} */ event) => isProbing(sim) && pin(event));

  const sample = paced(() => recorder.sample(sim).then(() => void plots.draw()));
  sim.addEventListener("frame", sample);
  // After the viewport has moved the picture.
  addEventListener("resize", () => requestAnimationFrame(() => drawPins(session, recorder)));

  let [shown, work] = ["", session.work];
  session.watch((status, loaded) => {
    if (!loaded && shown === JSON.stringify(status.gauges)) return;
    if (work?.id !== session.work?.id) recorder.clear();
    [shown, work] = [JSON.stringify(status.gauges), session.work];
    recorder.follow(status);
    // Rebuilding the rows would take the focus from one that has just been edited.
    if (loaded || editors.children.length !== status.gauges.length) {
      editors.replaceChildren(
        ...status.gauges.map((gauge, index) => editor(session, quantities(status), gauge, index)),
      );
    }
    editors.hidden = !status.gauges.length;
    drawPins(session, recorder);
    plots.rebuild();
    sample();
  });
}
