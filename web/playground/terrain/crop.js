/** @import { Place } from "../../terrain/types.js" */
import { byId, make } from "../dom.js";
import { button } from "./controls.js";

/** A drag of fewer pixels than this either way is a slip. */
const leastDrag = 12;

/** @type {Record<string, number[]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const clamp = (/** @type {number} */ share) => Math.min(Math.max(share, 0), 1);

/**
 * Lets the user drag a box on the ground, or set one with the arrow keys.
 * @param {import("../session.js").Sim} sim
 * @param {number[]} extent
 * @param {AbortSignal} signal cancels it
 * @returns {Promise<Place | undefined>} in shares of the ground, from the south-west; nothing if it is cancelled
 */
export function chooseBox(sim, [width, height], signal) {
  /** Two opposite corners, in shares of the ground from the north-west. */
  let [start, end] = [
    [0.3, 0.3],
    [0.7, 0.7],
  ];
  /** @type {PointerEvent | undefined} */
  let press;
  const shade = make("div");
  const sheet = make("div", { class: "terrain-crop", tabindex: 0, role: "application" }, shade);
  sheet.ariaLabel = "Box to crop. The arrow keys move it, with Shift they resize it, and Enter floods it.";
  const card = make("div", { class: "card terrain-asking" }, make("p", {}, "Drag a box around the part to flood."));

  function draw() {
    const corners = [start, [end[0], start[1]], end, [start[0], end[1]], start];
    const hole = corners.map(([x, y]) => sim.toClient(x * width, y * height)).map(({ x, y }) => `${x}px ${y}px`);
    shade.style.clipPath = `polygon(evenodd, 0 0, 100% 0, 100% 100%, 0 100%, 0 0, ${hole.join()})`;
  }

  /** @param {PointerEvent} event */
  function shareAt({ clientX, clientY }) {
    const { x, y } = sim.toDomain(clientX, clientY);
    return [clamp(x / width), clamp(y / height)];
  }

  return new Promise((resolve) => {
    // The picture may still be moving into the room that the panel has left.
    let frame = requestAnimationFrame(function follow() {
      draw();
      frame = requestAnimationFrame(follow);
    });
    /** @param {Place} [box] */
    function finish(box) {
      cancelAnimationFrame(frame);
      sheet.remove();
      card.remove();
      resolve(box);
    }
    function accept() {
      const [across, down] = [0, 1].map((axis) => Math.abs(end[axis] - start[axis]));
      const corner = { left: Math.min(start[0], end[0]), bottom: 1 - Math.max(start[1], end[1]) };
      if (across > 0 && down > 0) finish({ ...corner, width: across, height: down });
    }
    sheet.onpointerdown = (event) => {
      press = event;
      sheet.setPointerCapture(event.pointerId);
    };
    /** @param {PointerEvent} event */
    function stretch({ pointerId, clientX, clientY }) {
      if (press?.pointerId !== pointerId) return false;
      return Math.min(Math.abs(clientX - press.clientX), Math.abs(clientY - press.clientY)) >= leastDrag;
    }
    sheet.onpointermove = (event) => {
      if (press && stretch(event)) [start, end] = [shareAt(press), shareAt(event)];
    };
    sheet.onpointerup = (event) => {
      if (stretch(event)) accept();
      press = undefined;
    };
    sheet.onkeydown = card.onkeydown = (event) => {
      const step = arrows[event.key]?.map((sign) => sign / 20);
      if (step) {
        const shifted = (/** @type {number[]} */ corner) => corner.map((share, axis) => clamp(share + step[axis]));
        [start, end] = [event.shiftKey ? start : shifted(start), shifted(end)];
      } else if (event.key === "Escape") finish();
      else if (event.key === "Enter" && event.target === sheet) accept();
      else return;
      event.stopPropagation();
    };
    signal.onabort = () => finish();
    card.append(
      make(
        "div",
        { class: "row" },
        button("Flood this box", accept),
        button("Cancel", () => finish()),
      ),
    );
    byId("picture").after(sheet);
    byId("stage").append(card);
    sheet.focus();
  });
}
