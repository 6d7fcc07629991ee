// The sliders: the scene's own, the six that are always at hand, and the rest in the panel.
import { choiceRow, paramControl, sliderControl } from "../element/controls.js";
import { quantity } from "../element/dom.js";
import { byId, make } from "./dom.js";
import { mention, messageOf } from "./notice.js";

/** @import { Session, Status } from "./session.js" */
/** @import { Control, OnInput } from "../element/controls.js" */
/** @import { Entry, Param } from "../engine/types.js" */
/** @typedef {(status: Status) => void} Follower shows the present values */

const docked = ["dt", "g", "friction", "viscosity", "dissipation", "radius"];

/** @typedef {{ label: string, unit?: string, factor?: number, inverse?: boolean }} Scale how a control shows a value */

/**
 * The engine gives its limits in its own units, which need not be the control's.
 * @param {Scale} scale
 * @param {string} message
 */
function refusalOf({ label, unit, factor, inverse }, message) {
  const [, whole, ...limits] = /expected a (whole )?number from (\S+) to (\S+),/.exec(message) ?? [];
  if (!limits.length) return `${label}: ${message.replace(/^[\w.[\]]+: /, "")}`;
  const shown = limits.map((limit) => (factor || 1) * Number(limit) ** (inverse ? -1 : 1));
  const [low, high] = shown.sort((a, b) => a - b).map((limit) => quantity(limit));
  return `${label} can be ${whole ? "a whole number " : ""}from ${low} to ${`${high} ${unit ?? ""}`.trim()}.`;
}

/**
 * A control puts its true value back when its call is refused, and leaves it to the page to say why.
 * @param {Scale} scale
 * @param {OnInput} onInput
 * @returns {OnInput}
 */
const reporting = (scale, onInput) => async (value) => {
  try {
    await onInput(value);
  } catch (error) {
    mention(refusalOf(scale, messageOf(error)));
    throw error;
  }
};

/**
 * @param {Control} made
 * @param {string} tip takes the place of the browser's own
 */
function withTip(made, tip) {
  made.element.removeAttribute("title");
  made.element.dataset.tip = tip;
  return made;
}

/**
 * The element's control for a parameter, as this page shows it.
 * @param {Param} param
 * @param {OnInput} onInput
 */
export function control(param, onInput) {
  const scale = { label: param.label, unit: param.shownUnit || param.unit, factor: param.shownFactor };
  return withTip(paramControl(param, reporting(scale, onInput)), param.help);
}

/**
 * A row of buttons, each with its tip.
 * @param {string} label
 * @param {Entry[]} entries
 * @param {(name: string, toggled: string[]) => unknown} press
 */
export const choices = (label, entries, press) =>
  choiceRow(label, entries, press, ({ help }) => ({ class: "button", "data-tip": help }));

/**
 * @param {Session} session
 * @param {Status} status
 * @returns {Follower}
 */
function buildParams(session, { params }) {
  const controls = Object.fromEntries(
    params.map((param) => {
      const made = control(param, (value) => session.adjust(session.sim.set({ [param.name]: value })));
      return [param.name, { ...made, why: make("p", { class: "hint why" }) }];
    }),
  );
  const folded = Object.keys(controls).filter((name) => !docked.includes(name));
  const rows = folded.flatMap((name) => [controls[name].element, controls[name].why]);
  byId("sliders").replaceChildren(...docked.map((name) => controls[name].element));
  byId("physics").replaceChildren(make("h3", {}, "Physics"), ...rows);
  byId("physics").hidden = !folded.length;
  return (status) => {
    for (const param of status.params) {
      const { element, show, why } = controls[param.name];
      show(status.values[param.name], param);
      element.dataset.tip = param.idle || param.help;
      Object.assign(why, { textContent: param.idle, hidden: !param.idle });
    }
  };
}

/**
 * Where a body stands in a wind, the two kinds of flow are what there is to compare.
 * @param {Session} session
 * @param {Status} status
 */
function flowOptions({ work }, { traits, bodies, params }) {
  const windy = Object.values(work?.built?.edges ?? {}).some((side) =>
    [side].flat().some(({ type }) => type === "inflow"),
  );
  return (traits.incompressible && windy && bodies.length && params.find(({ name }) => name === "flow")?.options) || [];
}

/**
 * @param {Session} session
 * @param {Status} status
 * @returns {Follower}
 */
function buildLead(session, status) {
  const { sim } = session;
  const sliders = status.sliders.map((slider) => {
    /** @type {OnInput} */
    function move(value) {
      const change = () => sim.change({ [slider.path]: value });
      // Undo leaves parameters as they are, so only a change to the rest of the set-up is a step for it.
      return slider.path.split(" ").every((path) => path.startsWith("params."))
        ? session.adjust(change())
        : session.edit(change, slider.path);
    }
    return withTip(sliderControl(slider, reporting(slider, move)), "Change it while the scene runs.");
  });
  const options = flowOptions(session, status);
  const flow = choices("Kind of flow", options, (flow) => session.adjust(sim.set({ flow })));
  byId("lead").replaceChildren(...sliders.map(({ element }) => element), ...(options.length > 1 ? [flow.element] : []));
  byId("lead").hidden = !byId("lead").children.length;
  return ({ sliders: now, values }) => {
    for (const [index, { show }] of sliders.entries()) show(now[index].value);
    flow.show(String(values.flow));
  };
}

/** @param {Session} session */
export function mountParameters(session) {
  /** @type {Record<string, Follower>} */
  const followers = {};
  let led = "";
  session.watch((status, loaded) => {
    const focused = document.activeElement?.closest("#sliders, #physics, #lead") && document.activeElement;
    // Removing a body takes its slider with it.
    const lead = JSON.stringify([status.sliders.map(({ path }) => path), flowOptions(session, status)]);
    if (loaded) followers.params = buildParams(session, status);
    if (loaded || lead !== led) followers.lead = buildLead(session, status);
    led = lead;
    for (const follow of Object.values(followers)) follow(status);
    // A control that had the focus has been replaced by its twin.
    if (focused && !focused.isConnected) document.getElementsByName(focused.getAttribute("name") ?? "")[0]?.focus();
  });
}
