// Adds, removes and edits bodies. Dragging them is the element's own work.

import { titleOf } from "../annotations/format.js";
import { throttle } from "../annotations/throttle.js";
import { byId, make } from "./dom.js";
import { icon } from "./icons.js";
import { control } from "./settings.js";
import { isProbing } from "./toolbar.js";

/** @import { Session, Status } from "./session.js" */
/** @import { Body, Move, Param } from "../engine/types.js" */

/** @type {Param} */
const density = {
  name: "density",
  label: "Density",
  unit: "kg/m³",
  default: 500,
  min: 10,
  max: 2010,
  whole: true,
  help: "Water has 1000: less floats, and more sinks.",
};

/** @type {Param} */
const angle = {
  name: "angle",
  label: "Angle",
  unit: "°",
  default: 0,
  min: -100,
  max: 100,
  whole: true,
  help: "Turns the body clockwise.",
};

const degree = Math.PI / 180;

/**
 * @param {Body} body
 * @param {number} index
 */
const nameOf = ({ shape }, index) => `${shape === "round" ? "Ball" : titleOf(shape)} ${index + 1}`;

/**
 * A body twice the brush's radius across, at the freest of some places near the middle of the window.
 * @param {Session["sim"]} sim
 * @param {Status} status
 * @param {"box" | "round"} shape
 * @returns {Promise<Body>}
 */
async function newBody(sim, { extent, model, values }, shape) {
  const side = Math.min(Math.max(2 * Number(values.radius), Math.min(...extent) / 10), Math.min(...extent) / 3);
  const [middle, others] = [sim.toDomain(innerWidth / 2, innerHeight / 2), await sim.bodies()];
  const places = [0, -1, 1].flatMap((across) =>
    [0, -1, 1].map((down) => ({
      x: Math.min(Math.max(middle.x + across * 1.6 * side, side), extent[0] - side),
      y: Math.min(Math.max(middle.y + down * 1.6 * side, side), extent[1] - side),
    })),
  );
  const room = (/** @type {typeof middle} */ { x, y }) =>
    Math.min(1.5 * side, ...others.map((body) => Math.hypot(body.x - x, body.y - y)));
  const [place] = places.toSorted((a, b) => room(b) - room(a));
  return {
    shape,
    ...place,
    size: shape === "round" ? side : [side, side, side / 2].slice(0, model === "pool" ? 3 : 2),
  };
}

/**
 * @param {Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountBodies(session) {
  const { sim } = session;
  const list = make("div", { class: "row" });
  let [chosen, count] = [-1, 0];

  /** Numbers the chosen body in the picture. */
  const mark = throttle(async () => {
    const body = chosen < 0 ? undefined : (await sim.bodies())[chosen];
    byId("chosen").hidden = !body;
    if (!body) return;
    const { x, y } = sim.toClient(body.x, body.y);
    byId("chosen").textContent = chosen + 1;
    byId("chosen").style.translate = `${x}px ${y}px`;
  });
  sim.addEventListener("frame", () => chosen >= 0 && mark());
  addEventListener("resize", () => requestAnimationFrame(mark));

  /** @param {number} index -1 for none */
  function choose(index) {
    const { bodies = [], model } = session.status ?? {};
    const body = bodies[index];
    chosen = body ? index : -1;
    for (const [at, button] of [...list.children].entries()) button.ariaPressed = String(at === chosen);
    byId("body").hidden = !body;
    mark();
    if (!body) return;
    const move = (/** @type {Move} */ changes) => session.adjust(sim.moveBody(index, changes)).then(session.refresh);
    const slider =
      model === "pool"
        ? control({ ...density, default: body.density ?? density.default }, (value) => move({ density: +value }))
        : control({ ...angle, default: Math.round(body.angle / degree) }, (value) => move({ angle: +value * degree }));
    byId("body").replaceChildren(
      make("b", {}, nameOf(body, index)),
      slider.element,
      make(
        "button",
        { type: "button", "aria-label": "Remove", "data-tip": "Take this body out.", click: remove },
        icon("remove"),
      ),
      make(
        "button",
        { type: "button", "aria-label": "Done", "data-tip": "Leave it as it is.", click: () => choose(-1) },
        icon("close"),
      ),
    );
  }

  async function remove() {
    const index = chosen;
    choose(-1);
    if (index >= 0) await session.edit(() => sim.removeBody(index));
  }

  /**
   * @param {"box" | "round"} shape
   * @param {string} name
   */
  function adder(shape, name) {
    const click = async () => {
      const body = session.status && (await newBody(sim, session.status, shape));
      if (body) await session.edit(() => sim.addBody(body));
    };
    const tip = `Put a ${name} in the middle, as wide as the brush. Drag it from there.`;
    return make("button", { type: "button", class: "button", "data-tip": tip, click }, icon("add"), `Add ${name}`);
  }

  byId("bodies").append(
    make("h3", {}, "Bodies"),
    list,
    make("div", { class: "row" }, adder("box", "box"), adder("round", "ball")),
  );

  sim.addEventListener("pointerdown", async ({ clientX, clientY }) => {
    if (!session.status?.bodies.length || isProbing(sim)) return;
    const { x, y } = sim.toDomain(clientX, clientY);
    choose(await sim.bodyAt(x, y));
  });

  session.watch(({ bodies, model }, loaded) => {
    byId("bodies").hidden = model === "terrain";
    if (!loaded && bodies.length === count) return;
    const tip = "Change or remove this body. A click on the body itself does the same.";
    const buttons = bodies.map((body, index) =>
      make(
        "button",
        { type: "button", class: "button", "data-tip": tip, click: () => choose(index) },
        nameOf(body, index),
      ),
    );
    list.replaceChildren(...buttons);
    list.hidden = !bodies.length;
    choose(!loaded && bodies.length > count ? bodies.length - 1 : -1);
    count = bodies.length;
  });

  return [{ key: "Delete", does: "Remove the chosen body", run: remove }];
}
