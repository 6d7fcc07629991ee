// The controls that the element and the playground share.
import { lazySheet, make } from "./dom.js";
import { slider } from "./slider.js";

/** @import { Description, Entry, Param } from "../engine/types.js" */

/** @typedef {Omit<Param, "idle"> & { idle?: string }} ControlParam */
/** @typedef {{ element: HTMLElement, show: (value: number | string, param?: ControlParam) => void }} Control */
/** @typedef {(value: number | string) => unknown} OnInput if it gives a promise that rejects, the true value returns */

/**
 * Builds a labelled slider, or a menu for a parameter with choices. `show` sets it without calling `onInput`.
 * @param {ControlParam} param an entry of `describe().params`
 * @param {OnInput} onInput
 * @returns {Control}
 */
export function paramControl(param, onInput) {
  const { input, parts, show } = param.options ? menu(param, param.options, onInput) : slider(param, onInput);
  const heading = title(param);
  const element = make("label", { class: "eddy-control", part: "control", title: param.help }, heading, ...parts);
  input.ariaLabel = heading.textContent;
  /** @type {Control["show"]} */
  const update = (value, now) => {
    show(value);
    if (!now) return;
    element.classList.toggle("inactive", Boolean(now.idle));
    // A page that has tips of its own removes the title.
    if (element.hasAttribute("title")) element.title = now.idle || now.help;
  };
  update(param.default, param);
  return { element, show: update };
}

/**
 * The control of one of a scene's own sliders. `onInput` and `show` deal in the value at its path.
 * @param {Description["sliders"][number]} entry of `describe().sliders`
 * @param {OnInput} onInput
 * @returns {Control}
 */
export function sliderControl({ label, path, min, max, unit = "", factor, inverse, log, value }, onInput) {
  const times = factor || 1;
  const shown = (/** @type {number} */ raw) => Number((inverse ? times / raw : times * raw).toPrecision(12));
  const raw = (/** @type {number} */ seen) => (inverse ? times / seen : seen / times);
  const param = { name: "", label, help: "", unit, default: shown(value), min, max, logFrom: log ? min : 0 };
  const { element, show } = paramControl(param, (seen) => onInput(raw(Number(seen))));
  element.querySelector("input")?.setAttribute("name", path);
  return { element, show: (now) => show(shown(Number(now))) };
}

/**
 * The label holds the name that scripts and attributes use.
 * @param {Entry} param
 */
function title({ name, label }) {
  const words = name ? label.replace(new RegExp(`\\b${name}\\b`, "i"), name) : label;
  const code = !name || words.split(" ").includes(name) ? [] : [" ", make("var", {}, name)];
  return make("span", { part: "label" }, words, ...code);
}

/**
 * @param {Entry} param
 * @param {Entry[]} options
 * @param {OnInput} onInput
 */
function menu({ name }, options, onInput) {
  const items = options.map((option) => make("option", { value: option.name, title: option.help }, option.label));
  const input = make("select", { name, part: "select" }, ...items);
  let truth = "";
  /** @param {number | string} value */
  const show = (value) => {
    truth = input.value = String(value);
  };
  input.onchange = () => Promise.resolve(onInput(input.value)).catch(() => show(truth));
  return { input, parts: [input], show };
}

/**
 * A row of buttons of which one, or any number, are pressed.
 * @param {string} label
 * @param {Entry[]} entries
 * @param {(name: string, toggled: string[]) => unknown} press `toggled` is the choice with that name put in or taken out
 * @param {(entry: Entry) => Record<string, string>} attributes of each button
 */
export function choiceRow(label, entries, press, attributes) {
  /** @type {string[]} */
  let chosen = [];
  const buttons = entries.map((entry) => {
    const { name } = entry;
    const click = () => {
      chosen = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
      return press(name, chosen);
    };
    return make("button", { type: "button", value: name, click, ...attributes(entry) }, entry.label);
  });
  return {
    element: make("div", { class: "row", role: "group", "aria-label": label }, ...buttons),
    /** @param {string | string[]} names */
    show(names) {
      chosen = [names].flat();
      for (const button of buttons) button.ariaPressed = String(chosen.includes(button.value));
    },
  };
}

/**
 * A button that runs the next stage of a step, and the line that says what that stage did.
 * @param {import("./eddy-sim.js").EddySim} sim
 * @param {(error: Error) => void} onError
 */
export function stageControl(sim, onError) {
  const click = () => sim.nextStage().catch(onError);
  const button = make("button", { type: "button", class: "next", part: "button next", click }, "Next stage");
  const line = make("p", { class: "eddy-stage", part: "explanation", role: "status" });
  const invite = () => line.replaceChildren("A step has several stages. Run them one at a time to see what each does.");
  sim.addEventListener("stage", ({ detail }) => {
    if (!detail) return invite();
    const count = detail.iteration ? `, iteration ${detail.iteration}` : "";
    line.replaceChildren(make("b", {}, `${detail.label}${count}.`), ` ${detail.help}`);
  });
  invite();
  return { button, line };
}

const track = `height: 4px; border-radius: 2px;
  background: linear-gradient(90deg, var(--accent) var(--filled), var(--line) 0);`;
const thumb = `appearance: none; box-sizing: border-box; width: 16px; height: 16px; border-radius: 50%;
  border: 2px solid var(--accent); background: #fff; box-shadow: 0 1px 3px #0005;`;

/** Gives the controls' style sheet. They take their colours from `color` and `--eddy-accent`. */
export const controlSheet = lazySheet(`
.eddy-control {
  --accent: var(--eddy-accent, #2f7df6);
  --line: color-mix(in srgb, currentColor 20%, transparent);
  display: grid; grid-template: 18px 28px / minmax(0, 1fr) auto; gap: 0 8px; align-items: center;
  line-height: 18px; white-space: nowrap;
}
.eddy-control span { overflow: hidden; text-overflow: ellipsis; }
.eddy-control span:first-child::first-letter { text-transform: uppercase; }
.eddy-control var { opacity: .75; }
.eddy-control.inactive > :not(span) { opacity: .4; }
.eddy-control.inactive > span { font-style: italic; }
.eddy-value { grid-area: 1 / 2; font-variant-numeric: tabular-nums; font-weight: 600; }
.eddy-value input {
  all: unset; margin-right: .3em; border-radius: 3px; text-align: right; cursor: text; outline-offset: -2px;
  text-decoration: underline dotted color-mix(in srgb, currentColor 45%, transparent); text-underline-offset: 2px;
}
.eddy-value input:focus { background: var(--line); outline: none; }
.eddy-control > :is(input, select) {
  grid-area: 2 / 1 / auto / -1; box-sizing: border-box; width: 100%; margin: 0;
  color: inherit; font: inherit; background: none; cursor: pointer; border-radius: 7px;
}
.eddy-control > :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.eddy-control > input { appearance: none; height: 24px; touch-action: pan-y; }
.eddy-control > input::-webkit-slider-runnable-track { ${track} }
.eddy-control > input::-moz-range-track { ${track} }
.eddy-control > input::-webkit-slider-thumb { ${thumb} margin-top: -6px; }
.eddy-control > input::-moz-range-thumb { ${thumb} }
.eddy-control select { height: 26px; margin-top: 2px; padding: 0 4px; border: 1px solid var(--line); }
.eddy-control option { color: CanvasText; background: Canvas; }
@media (forced-colors: active) { .eddy-control > input { appearance: auto; } }
`);
