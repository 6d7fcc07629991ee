// Adds, removes and edits bodies. Dragging them is the element's own work.
import { throttle } from "../annotations/throttle.js";
import { byId, make } from "./dom.js";
import { icon } from "./icons.js";
import { control } from "./parameters.js";
import { isProbing } from "./toolbar.js";

/** @import { Session, Status } from "./session.js" */
/** @import { Body, BodyState, Param } from "../engine/types.js" */

const degree = Math.PI / 180;

/** @typedef {Param & { factor: number, read: (body: BodyState) => number }} Property shown in units of `factor` */

/** @type {Property} */
const density = {
  ...{ name: "density", label: "Density", unit: "kg/m³", default: 500, min: 10, max: 2010, whole: true },
  help: "Water has 1000: less floats, and more sinks.",
  factor: 1,
  read: (body) => body.density ?? 500,
};

/** @type {Property} */
const angle = {
  ...{ name: "angle", label: "Angle", unit: "°", default: 0, min: -100, max: 100, whole: true },
  help: "Turns the body clockwise.",
  factor: degree,
  read: (body) => Number((body.angle / degree).toFixed(1)),
};

/** @type {Property} */
const spin = {
  ...{ name: "spin", label: "Spin", unit: "rad/s", default: 0, min: -50, max: 50 },
  help: "Turns its surface clockwise, which drags the fluid round.",
  factor: 1,
  read: (body) => body.spin ?? 0,
};

/**
 * The one property that matters most. A ball that is pinned among floating things has none.
 * @param {Body} body
 * @param {Status["traits"]} traits
 */
function propertyOf({ shape, fixed }, { floats }) {
  if (floats && !fixed) return density;
  if (shape !== "round") return angle;
  return floats ? undefined : spin;
}

/** @type {Record<string, string>} */
const shapeNames = { round: "Ball", box: "Box" };

/**
 * @param {Body} body
 * @param {number} index
 */
const nameOf = ({ shape }, index) => `${shapeNames[shape] ?? "Shape"} ${index + 1}`;

/**
 * A body twice the brush's radius across, at the freest of some places near the middle of the scene.
 * @param {Status} status
 * @param {Body[]} others
 * @param {"box" | "round"} shape
 * @returns {Body}
 */
function newBody({ extent, traits, values }, others, shape) {
  const side = Math.min(Math.max(2 * Number(values.radius), Math.min(...extent) / 10), Math.min(...extent) / 3);
  const places = [0, -1, 1].flatMap((across) =>
    [0, -1, 1].map((down) => ({
      x: Math.min(Math.max(extent[0] / 2 + across * 1.6 * side, side), extent[0] - side),
      y: Math.min(Math.max(extent[1] / 2 + down * 1.6 * side, side), extent[1] - side),
    })),
  );
  const room = (/** @type {(typeof places)[number]} */ place) =>
    Math.min(1.5 * side, ...others.map(({ x = 0, y = 0 }) => Math.hypot(x - place.x, y - place.y)));
  const [place] = places.toSorted((a, b) => room(b) - room(a));
  return { shape, ...place, size: shape === "round" ? side : [side, side, side / 2].slice(0, traits.threeD ? 3 : 2) };
}

/**
 * @param {string} label
 * @param {string} tip
 * @param {string} iconName
 * @param {() => unknown} click
 */
const iconButton = (label, tip, iconName, click) =>
  make("button", { type: "button", "aria-label": label, "data-tip": tip, click }, icon(iconName));

/**
 * @param {Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountBodies(session) {
  const { sim } = session;
  const [card, list] = [byId("body"), make("div", { class: "row" })];
  let [chosen, count] = [-1, 0];
  /** @type {((body: BodyState) => void) | undefined} */
  let follow;

  /** Numbers the chosen body in the picture. */
  const mark = throttle(async () => {
    const body = chosen < 0 ? undefined : (await sim.bodies())[chosen];
    const at = body && sim.toClient(body.x, body.y);
    byId("chosen").hidden = !at || Number.isNaN(at.x);
    byId("chosen").textContent = chosen + 1;
    if (at) byId("chosen").style.translate = `${at.x}px ${at.y}px`;
  });
  sim.addEventListener("frame", () => chosen >= 0 && mark());
  addEventListener("resize", () => requestAnimationFrame(mark));

  /** The card is about to go, so the focus moves to the list that leads to it, or else to the picture. */
  function passFocus() {
    if (![card, list].some((part) => part.contains(document.activeElement))) return;
    (byId("panel").hidden ? sim : adders.firstElementChild).focus();
  }

  /**
   * @param {Property} property
   * @param {BodyState} body
   * @param {number} index
   */
  function sliderOf({ factor, read, ...param }, body, index) {
    const { name } = param;
    /** @param {number} value */
    const set = (value) =>
      name === "spin" ? sim.change({ [`bodies.${index}.spin`]: value }) : sim.moveBody(index, { [name]: value });
    const onInput = (/** @type {unknown} */ value) =>
      session.edit(() => set(Number(value) * factor), `${name} ${index}`);
    return control({ ...param, default: read(body) }, onInput);
  }

  /** @param {number} index -1 for none */
  function choose(index) {
    const body = session.status?.bodies[index];
    if (!body) passFocus();
    chosen = body ? index : -1;
    for (const [at, button] of [...list.children].entries()) button.ariaPressed = String(at === chosen);
    card.hidden = !body;
    mark();
    if (!body || !session.status) return;
    const property = propertyOf(body, session.status.traits);
    const slider = property && sliderOf(property, body, index);
    follow = (now) => property && slider?.show(property.read(now));
    card.replaceChildren(
      make("b", {}, nameOf(body, index)),
      slider?.element ?? make("span", { class: "hint pinned" }, "It stays where you put it."),
      iconButton("Remove", "Take this body out.", "remove", remove),
      iconButton("Done", "Leave it as it is.", "close", () => choose(-1)),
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
    const add = async () => session.status && sim.addBody(newBody(session.status, await sim.bodies(), shape));
    const tip = `Put a ${name} in the middle, as wide as the brush. Drag it from there.`;
    const attributes = { type: "button", class: "button", "data-tip": tip, click: () => session.edit(add) };
    return make("button", attributes, icon("add"), `Add ${name}`);
  }
  /** @type {any} */
  const adders = make("div", { class: "row" }, adder("box", "box"), adder("round", "ball"));
  byId("bodies").append(make("h3", {}, "Bodies"), list, adders);

  /** @param {number} index */
  function listed(index) {
    choose(index);
    card.querySelector("input, button").focus();
  }

  sim.addEventListener("pointerdown", async ({ clientX, clientY, button }) => {
    if (button || !session.status?.bodies.length || isProbing(sim)) return;
    const { x, y } = sim.toDomain(clientX, clientY);
    choose(Number.isNaN(x) ? -1 : await sim.bodyAt(x, y));
  });

  let work = "";
  session.watch(({ bodies, traits }, loaded) => {
    byId("bodies").hidden = !traits.bodies;
    // Undo and Restart leave the card open, so that what they did to the body can be seen.
    const same = bodies.length === count && work === session.work?.id;
    if (!same) {
      const tip = "Change or remove this body. A click on the body itself does the same.";
      const attributes = { type: "button", class: "button", "data-tip": tip };
      passFocus();
      list.replaceChildren(
        ...bodies.map((body, index) =>
          make("button", { ...attributes, click: () => listed(index) }, nameOf(body, index)),
        ),
      );
      list.hidden = !bodies.length;
      choose(!loaded && bodies.length > count ? bodies.length - 1 : -1);
    }
    if (chosen >= 0) follow?.(bodies[chosen]);
    [count, work] = [bodies.length, session.work?.id ?? ""];
  });

  return [{ key: "Delete", does: "Remove the chosen body", run: remove }];
}
