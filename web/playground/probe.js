import { measure } from "../annotations/format.js";
import { labelOf, unitOf } from "../annotations/quantities.js";
import { throttle } from "../annotations/throttle.js";
import { arrows } from "../element/keys.js";
import { byId, make } from "./dom.js";
import { isProbing } from "./toolbar.js";

/** @typedef {{ clientX: number, clientY: number, pointerType: string }} Place a pointer's, or the keyboard's */

const offset = 18;

/**
 * @param {HTMLElement} card
 * @param {Place} place
 */
function placeBeside(card, { clientX, clientY, pointerType }) {
  const { offsetWidth: width, offsetHeight: height } = card;
  const left = clientX + offset + width < innerWidth ? clientX + offset : clientX - offset - width;
  // A finger hides what is below it, and so do the sliders.
  const below = pointerType !== "touch" && clientY + offset + height < byId("stage").getBoundingClientRect().bottom;
  card.style.translate = `${Math.max(left, 4)}px ${Math.max(below ? clientY + offset : clientY - offset - height, 4)}px`;
}

/**
 * With the picture focused, the arrow keys move the probe and Enter clicks with it.
 * @param {import("./session.js").Sim} sim
 * @param {(place: Place | undefined) => void} moved
 * @param {(place: Place) => unknown} click
 */
function listenToKeys(sim, moved, click) {
  const at = { x: 0.5, y: 0.5 };
  sim.addEventListener("keydown", (event) => {
    if (!isProbing(sim) || event.defaultPrevented || !(event.key === "Enter" || event.key in arrows)) return;
    event.preventDefault();
    const [[across, down], stride] = [arrows[event.key] ?? [0, 0], event.shiftKey ? 0.1 : 0.02];
    at.x = Math.min(Math.max(at.x + across * stride, 0), 1);
    at.y = Math.min(Math.max(at.y + down * stride, 0), 1);
    const box = sim.getBoundingClientRect();
    const place = { clientX: box.x + at.x * box.width, clientY: box.y + at.y * box.height, pointerType: "keys" };
    moved(place);
    if (event.key === "Enter" && !event.repeat) click(place);
  });
  sim.addEventListener("focusout", () => moved(undefined));
}

/**
 * Shows the values under the pointer: the main ones in the readout, and with the probe tool all of them beside it.
 * @param {import("./session.js").Session} session
 * @param {(place: Place) => unknown} toggleGauge
 */
export function mountProbe(session, toggleGauge) {
  const { sim } = session;
  const [card, crosshair] = [byId("probe"), byId("crosshair")];
  const brief = byId("readout").appendChild(make("span", { class: "under", hidden: "" }));
  /** What the card shows, for a screen reader. It speaks once after each key. */
  const spoken = byId("picture").appendChild(make("p", { class: "unseen", role: "status" }));
  /** @type {Place | undefined} */
  let pointer;
  let speaks = false;

  const read = throttle(async () => {
    const { status } = session;
    const at = pointer && status && sim.toDomain(pointer.clientX, pointer.clientY);
    const inside = at && at.x >= 0 && at.y >= 0 && at.x <= status.extent[0] && at.y <= status.extent[1];
    const values = inside ? await sim.probe(at.x, at.y) : undefined;
    card.hidden = !values || !pointer || !isProbing(sim);
    brief.hidden = !values || !pointer || isProbing(sim);
    crosshair.hidden = pointer?.pointerType !== "keys" || !isProbing(sim);
    if (!values || !inside || !pointer) return;
    const rowsOf = (/** @type {string[]} */ names) =>
      [...new Set(names)]
        .filter((name) => name in values)
        .map((name) => [labelOf(name), measure(values[name], unitOf(status, name))]);
    const main = [status.mainField, "speed"];
    brief.replaceChildren(...rowsOf(main).map(([name, value]) => make("span", {}, `${name} `, make("b", {}, value))));
    if (card.hidden) return;
    // A mask says nothing where it is not set.
    const telling = (/** @type {string} */ name) => unitOf(status, name) || values[name];
    const place = [
      ["x", measure(at.x, "m")],
      ["y", measure(at.y, "m")],
    ];
    const rows = [...rowsOf([...main, ...status.fields.map(({ name }) => name).filter(telling)]), ...place];
    card.replaceChildren(...rows.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
    placeBeside(card, pointer);
    if (speaks) spoken.textContent = [...rowsOf(main), ...place].map((row) => row.join(" ")).join(", ");
    speaks = false;
  }, 60);

  /** @param {Place} [place] */
  function moved(place) {
    [pointer, speaks] = [place, place?.pointerType === "keys"];
    if (place && speaks) crosshair.style.translate = `${place.clientX}px ${place.clientY}px`;
    if (place && !card.hidden) placeBeside(card, place);
    read();
  }

  for (const type of ["pointerdown", "pointermove"]) byId("picture").addEventListener(type, moved);
  byId("picture").addEventListener("pointerleave", () => moved());
  byId("picture").addEventListener("click", (/** @type {Place} */ event) => isProbing(sim) && toggleGauge(event));
  listenToKeys(sim, moved, toggleGauge);
  sim.addEventListener("frame", () => pointer && read());
}
