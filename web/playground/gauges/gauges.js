// Pins gauges and edits them. They are part of the scene, so they are shared with it.
import { Marks, pinsOf } from "../../annotations/marks.js";
import { labelOf, quantities } from "../../annotations/quantities.js";
import { throttle } from "../../annotations/throttle.js";
import { byId, make } from "../dom.js";
import { icon } from "../icons.js";
import { mountCard } from "./card.js";

/** @import { Session, Status } from "../session.js" */
/** @import { Gauge } from "../../engine/types.js" */
/** @typedef {{ clientX: number, clientY: number }} Place */

/** A click this many pixels from a gauge takes it out. */
const reach = 14;

/**
 * @param {Session} session
 * @param {(gauges: Gauge[]) => Gauge[]} change
 */
const edit = (session, change) =>
  session.edit(() => session.sim.show({ gauges: change(session.status?.gauges ?? []) }));

/**
 * @param {Session} session
 * @param {Place} place
 * @returns {number} the index of the gauge there, or -1
 */
const gaugeAt = ({ sim, status }, { clientX, clientY }) =>
  (status?.gauges ?? []).findIndex((gauge) => {
    const { x, y } = sim.toClient(gauge.x, gauge.y);
    return Math.hypot(x - clientX, y - clientY) < reach;
  });

/**
 * @param {Session} session
 * @param {{ x: number, y: number }} point in metres
 */
async function add(session, { x, y }) {
  const { sim, status } = session;
  if (!status || !(x >= 0 && y >= 0 && x <= status.extent[0] && y <= status.extent[1])) return;
  const field = (await sim.bodyAt(x, y)) >= 0 ? "force" : status.mainField;
  await edit(session, (gauges) => [...gauges, { x: +x.toPrecision(5), y: +y.toPrecision(5), field }]);
}

/**
 * The place nearest to the middle of the scene, of a grid of 25, that has no gauge.
 * @param {Status} status
 */
function freePlace({ extent: [width, height], gauges }) {
  const steps = [0, 0.1, -0.1, 0.2, -0.2];
  const places = steps.flatMap((down) =>
    steps.map((across) => ({ x: (0.5 + across) * width, y: (0.5 + down) * height })),
  );
  const isFree = (/** @type {{ x: number, y: number }} */ { x, y }) =>
    gauges.every((gauge) => Math.hypot((gauge.x - x) / width, (gauge.y - y) / height) >= 0.05);
  return places.find(isFree) ?? places[0];
}

/**
 * @param {Session} session
 * @param {Status} status
 * @param {number} index
 */
function editor(session, status, index) {
  const { field, label } = status.gauges[index];
  const name = `gauge ${index + 1}`;
  /** @returns {Promise<void>} */
  const change = () =>
    edit(session, (gauges) => gauges.with(index, { ...gauges[index], label: text.value, field: select.value }));
  function remove() {
    byId("add-gauge").focus();
    return edit(session, (gauges) => gauges.toSpliced(index, 1));
  }
  const text = make("input", { type: "text", value: label, placeholder: name, maxlength: 80, change });
  const options = quantities(status).map((choice) => new Option(labelOf(choice), choice, false, choice === field));
  const select = make("select", { change }, ...options);
  Object.assign(text, { ariaLabel: `Label of ${name}` }).dataset.tip = "Names it in the plot and the CSV file.";
  Object.assign(select, { ariaLabel: `Quantity of ${name}` }).dataset.tip = "Force is that on the nearest body.";
  const button = make(
    "button",
    { type: "button", "aria-label": `Remove ${name}`, "data-tip": "Undo brings it back.", click: remove },
    icon("remove"),
  );
  return make("div", { class: "gauge" }, text, select, button);
}

/**
 * @param {Session} session
 * @returns {(place: Place) => Promise<void>} pins a gauge at a place in the window, or takes out the one that is there
 */
export function mountGauges(session) {
  const { sim } = session;
  const card = mountCard(session);
  const pins = new Marks(sim, byId("pins"));
  const editors = make("div", { class: "editors" });
  const click = () => session.status && add(session, freePlace(session.status)).then(card.unfold);
  const tip = "Plot a value near the middle over time. The Probe tool pins a gauge anywhere.";
  const attributes = { type: "button", id: "add-gauge", class: "button", "data-tip": tip, click };
  const adder = make("button", attributes, icon("add"), "Add gauge");
  byId("gauges").append(make("h3", {}, "Gauges"), editors, make("div", { class: "row" }, adder));

  const sample = throttle(() => session.measure().then(() => void card.draw()));
  sim.addEventListener("frame", sample);
  // After the viewport has moved the picture.
  addEventListener("resize", () => requestAnimationFrame(pins.place));

  let shown = "";
  session.watch((status, loaded) => {
    sample();
    if (!loaded && shown === JSON.stringify(status.gauges)) return;
    shown = JSON.stringify(status.gauges);
    // Rebuilding the rows would take the focus from one that has just been edited.
    if (loaded || editors.children.length !== status.gauges.length) {
      editors.replaceChildren(...status.gauges.map((_, index) => editor(session, status, index)));
    }
    editors.hidden = !status.gauges.length;
    pins.show(pinsOf(status.instruments.channels));
  });

  return async (place) => {
    const near = gaugeAt(session, place);
    if (near >= 0) return edit(session, (gauges) => gauges.toSpliced(near, 1));
    await add(session, sim.toDomain(place.clientX, place.clientY));
    card.unfold();
  };
}
