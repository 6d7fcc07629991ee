import { measure } from "../annotations/format.js";
import { mainField, unitOf } from "../annotations/quantities.js";
import { throttle } from "../annotations/throttle.js";
import { byId, make } from "./dom.js";
import { isProbing } from "./toolbar.js";

const offset = 18;

/**
 * @param {HTMLElement} card
 * @param {PointerEvent} pointer
 */
function placeBeside(card, { clientX, clientY, pointerType }) {
  const { offsetWidth: width, offsetHeight: height } = card;
  const left = clientX + offset + width < innerWidth ? clientX + offset : clientX - offset - width;
  // A finger hides what is below it, and so do the sliders.
  const below = pointerType === "mouse" && clientY + offset + height < byId("stage").getBoundingClientRect().bottom;
  card.style.translate = `${Math.max(left, 4)}px ${Math.max(below ? clientY + offset : clientY - offset - height, 4)}px`;
}

/**
 * Shows the values under the pointer: the main ones in the readout, and with the probe tool all of them beside it.
 * @param {import("./session.js").Session} session
 * @param {(place: { clientX: number, clientY: number }) => unknown} toggleGauge
 */
export function mountProbe(session, toggleGauge) {
  const { sim } = session;
  const card = byId("probe");
  const brief = byId("readout").appendChild(make("span", { class: "under", hidden: "" }));
  /** @type {PointerEvent | undefined} */
  let pointer;

  const read = throttle(async () => {
    const { status } = session;
    const at = pointer && status && sim.toDomain(pointer.clientX, pointer.clientY);
    const inside = at && at.x >= 0 && at.y >= 0 && at.x <= status.extent[0] && at.y <= status.extent[1];
    const values = inside ? await sim.probe(at.x, at.y) : undefined;
    card.hidden = !values || !pointer || !isProbing(sim);
    brief.hidden = !values || !pointer || isProbing(sim);
    if (!values || !inside || !pointer) return;
    const text = (/** @type {string} */ name) => measure(values[name], unitOf(status, name));
    const measured = (/** @type {string[]} */ names) => names.filter((name) => name in values);
    const main = measured([mainField(status), "speed"]);
    brief.replaceChildren(...main.map((name) => make("span", {}, `${name} `, make("b", {}, text(name)))));
    if (card.hidden) return;
    const all = measured([...new Set([...main, ...status.fields.map(({ name }) => name)])]);
    const rows = [...all.map((name) => [name, text(name)]), ["x", measure(at.x, "m")], ["y", measure(at.y, "m")]];
    card.replaceChildren(...rows.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
    placeBeside(card, pointer);
  }, 60);

  for (const type of ["pointerdown", "pointermove", "pointerleave"]) {
    byId("picture").addEventListener(type, (/** @type {PointerEvent} */ event) => {
      pointer = type === "pointerleave" ? undefined : event;
      if (pointer && !card.hidden) placeBeside(card, pointer);
      read();
    });
  }
  byId("picture").addEventListener("click", (/** @type {MouseEvent} */ event) => isProbing(sim) && toggleGauge(event));
  sim.addEventListener("frame", () => pointer && read());
}
