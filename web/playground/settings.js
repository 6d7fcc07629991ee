// The sliders, and the panel that holds the rest.
import { controlSheet, paramControl } from "../element/controls.js";
import { byId, make } from "./dom.js";

/** @import { Session, Status } from "./session.js" */
/** @import { Entry, Param } from "../engine/types.js" */

/** The sliders that are always at hand. */
const docked = ["dt", "g", "friction", "viscosity", "dissipation", "radius"];

/**
 * The element's control for a parameter, explained by the page's own tip.
 * @param {Param} param
 * @param {import("../element/controls.js").OnInput} onInput
 */
export function control(param, onInput) {
  const made = paramControl(param, onInput);
  made.element.removeAttribute("title");
  made.element.dataset.tip = param.help;
  return made;
}

/**
 * @param {string} title
 * @param {Entry[]} entries
 * @param {(name: string, on: boolean) => unknown} press
 */
function choices(title, entries, press) {
  const buttons = entries.map(({ name, label, help }) => {
    /** @returns {unknown} */
    const click = () => press(name, button.ariaPressed !== "true");
    const button = make("button", { type: "button", class: "button", value: name, "data-tip": help, click }, label);
    return button;
  });
  const row = make("div", { class: "row", role: "group", "aria-label": title }, ...buttons);
  return {
    nodes: entries.length ? [make("h3", {}, title), row] : [],
    /** @param {string[]} chosen */
    show(chosen) {
      for (const button of buttons) button.ariaPressed = String(chosen.includes(button.value));
    },
  };
}

/**
 * @param {Session} session
 * @param {Status} status
 * @returns {(status: Status) => void} shows the present choices
 */
function buildLook(session, { views, palettes, overlays }) {
  const { sim } = session;
  const several = (/** @type {Entry[]} */ entries) => (entries.length > 1 ? entries : []);
  const view = choices("View", several(views), (view) => session.adjust(sim.show({ view })));
  const palette = choices("Palette", several(palettes), (palette) => session.adjust(sim.show({ palette })));
  /** @type {(name: string, on: boolean) => Promise<void>} */
  const toggle = async (name, on) => {
    const others = (await sim.describe()).overlay.filter((other) => other !== name);
    await sim.show({ overlay: on ? [...others, name] : others });
  };
  const overlay = choices("Overlays", overlays, (name, on) => session.adjust(toggle(name, on)));
  byId("look").replaceChildren(...view.nodes, ...palette.nodes, ...overlay.nodes);
  return (status) => {
    view.show([status.view]);
    palette.show([status.palette]);
    overlay.show(status.overlay);
  };
}

/**
 * @param {Session} session
 * @param {Status} status
 * @returns {(status: Status) => void} shows the present values
 */
function buildParams(session, { params }) {
  const controls = Object.fromEntries(
    params.map((param) => [
      param.name,
      control(param, (value) => session.adjust(session.sim.set({ [param.name]: value }))),
    ]),
  );
  const elementsOf = (/** @type {string[]} */ names) => names.map((name) => controls[name].element);
  const folded = Object.keys(controls).filter((name) => !docked.includes(name));
  const focused = document.activeElement?.getAttribute("name") ?? "";
  byId("sliders").replaceChildren(...elementsOf(docked));
  byId("physics").replaceChildren(make("h3", {}, "Physics"), ...elementsOf(folded));
  byId("physics").hidden = !folded.length;
  controls[focused]?.element.focus();
  return ({ values }) => {
    for (const [name, { show }] of Object.entries(controls)) show(values[name]);
  };
}

/** @param {boolean} open */
export function showPanel(open) {
  if (!open && byId("panel").contains(document.activeElement)) byId("more").focus();
  byId("panel").hidden = !open;
  byId("more").ariaExpanded = String(open);
}

/**
 * @param {Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountSettings(session) {
  document.adoptedStyleSheets = [controlSheet()];
  byId("more").addEventListener("click", () => showPanel(byId("panel").hidden));
  byId("fold").addEventListener("click", () => showPanel(false));

  /** @type {((status: Status) => void)[]} */
  let followers = [];
  session.watch((status, loaded) => {
    if (loaded) followers = [buildParams(session, status), buildLook(session, status)];
    for (const follow of followers) follow(status);
  });

  /**
   * @param {"view" | "palette"} key
   * @param {"views" | "palettes"} list
   */
  async function next(key, list) {
    const description = await session.sim.describe();
    const names = description[list].map(({ name }) => name);
    await session.sim.show({ [key]: names[(names.indexOf(description[key]) + 1) % names.length] });
  }
  return [
    { key: "v", does: "Next view", run: () => session.adjust(next("view", "views")) },
    { key: "c", does: "Next palette", run: () => session.adjust(next("palette", "palettes")) },
    { key: "Escape", does: "Fold the settings away", run: () => showPanel(false) },
  ];
}
