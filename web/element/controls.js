// The control of one parameter, for the element and the playground alike.
import { lazySheet, make, quantity } from "./dom.js";

/** @import { Entry, Param } from "../engine/types.js" */

/** @typedef {{ element: HTMLElement, show: (value: number | string) => void }} Control */
/** @typedef {(value: number | string) => unknown} OnInput it may return a promise */

/** A slider's positions run from 0 to this. */
const stops = 200;

/**
 * Builds a labelled slider, or a menu for a parameter with choices. `show` sets it without calling `onInput`.
 * @param {Param} param an entry of `describe().params`
 * @param {OnInput} onInput
 * @returns {Control}
 */
export function paramControl(param, onInput) {
  const { parts, show } = param.options ? menu(param, param.options, onInput) : slider(param, onInput);
  const element = make("label", { class: "eddy-control", part: "control", title: param.help }, title(param), ...parts);
  show(param.default);
  return { element, show };
}

/**
 * The label holds the name that scripts and attributes use.
 * @param {Entry} param
 */
function title({ name, label }) {
  const words = label.replace(new RegExp(`\\b${name}\\b`, "i"), name);
  const code = words.split(" ").includes(name) ? [] : [" ", make("var", {}, name)];
  return make("span", { part: "label" }, words, ...code);
}

/**
 * @param {Param} param
 * @param {Entry[]} options
 * @param {OnInput} onInput
 */
function menu({ name }, options, onInput) {
  const items = options.map((option) => make("option", { value: option.name, title: option.help }, option.label));
  const select = make("select", { name, part: "select" }, ...items);
  select.onchange = () => onInput(select.value);
  /** @param {number | string} value */
  const show = (value) => {
    select.value = String(value);
  };
  return { parts: [select], show };
}

/**
 * @param {Param} param
 * @param {OnInput} onInput
 */
function slider(param, onInput) {
  const input = make("input", { type: "range", name: param.name, min: "0", max: `${stops}`, part: "slider" });
  // The slider speaks its own value.
  const readout = make("span", { class: "eddy-value", part: "value", "aria-hidden": "true" });
  const { valueAt, stopOf } = scaleOf(param);
  let unanswered = 0;
  /** @param {number} value */
  const write = (value) => {
    readout.textContent = input.ariaValueText = quantity(value, param.unit);
    input.style.setProperty("--filled", `${(100 * input.valueAsNumber) / stops}%`);
  };
  input.oninput = async () => {
    const value = valueAt(input.valueAsNumber);
    write(value);
    unanswered++;
    try {
      await onInput(value);
    } finally {
      unanswered--;
    }
  };
  /** @param {number | string} value */
  const show = (value) => {
    // The echo of an earlier move must not pull the thumb back.
    if (unanswered) return;
    if (valueAt(input.valueAsNumber) !== value) input.valueAsNumber = stopOf(Number(value));
    write(Number(value));
  };
  return { parts: [readout, input], show };
}

/**
 * Maps a slider's stops to values. A logarithmic one keeps its first stop for `min`, which is often 0.
 * @param {Param} param
 */
export function scaleOf({ min = 0, max = 1, logFrom = 0, whole, default: own }) {
  const first = logFrom > min ? 1 : 0;
  const [from, warp, unwarp] = logFrom ? [Math.max(logFrom, min), Math.log, Math.exp] : [min, Number, Number];
  const perStop = (warp(max) - warp(from)) / (stops - first) || 1;
  /** @param {number} value */
  const stopOf = (value) => (value < from ? 0 : Math.round(first + (warp(value) - warp(from)) / perStop));
  /** @param {number} stop */
  const valueAt = (stop) => {
    if (stop === 0 || stop === stops) return stop ? max : min;
    // The scene's own value can always be found again.
    if (stop === stopOf(Number(own))) return Number(own);
    const value = unwarp(warp(from) + (stop - first) * perStop);
    return whole ? Math.round(value) : Math.min(Math.max(Number(value.toPrecision(3)), min), max);
  };
  return { valueAt, stopOf };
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
.eddy-value { font-variant-numeric: tabular-nums; font-weight: 600; }
.eddy-control :is(input, select) {
  grid-column: 1 / -1; box-sizing: border-box; width: 100%; margin: 0;
  color: inherit; font: inherit; background: none; cursor: pointer; border-radius: 7px;
}
.eddy-control :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.eddy-control input { appearance: none; height: 24px; touch-action: pan-y; }
.eddy-control input::-webkit-slider-runnable-track { ${track} }
.eddy-control input::-moz-range-track { ${track} }
.eddy-control input::-webkit-slider-thumb { ${thumb} margin-top: -6px; }
.eddy-control input::-moz-range-thumb { ${thumb} }
.eddy-control select { height: 26px; margin-top: 2px; padding: 0 4px; border: 1px solid var(--line); }
.eddy-control option { color: CanvasText; background: Canvas; }
@media (forced-colors: active) { .eddy-control input { appearance: auto; } }
`);
