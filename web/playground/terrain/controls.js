import { readNumber } from "../../element/slider.js";
import { make } from "../dom.js";

/** @param {number} metres */
export function distance(metres) {
  const [value, unit] = Math.abs(metres) >= 1000 ? [metres / 1000, "km"] : [metres, "m"];
  const digits = Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0;
  return `${value.toLocaleString("en", { maximumFractionDigits: digits }).replace("-", "−")} ${unit}`;
}

/**
 * The least and the greatest value, leaving out NaN.
 * @param {Float32Array} values
 */
export function rangeOf(values) {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {string} [tip]
 * @param {string} [name] when the panel is drawn anew, the focus goes to the control with this name
 */
export const button = (label, click, tip, name = label) =>
  make("button", { type: "button", class: "button", name, click, "data-tip": tip }, label);

/**
 * @typedef {object} Slider
 * @property {string} label
 * @property {string} tip
 * @property {number | null} value in metres
 * @property {string} [none] what null is called
 * @property {number[]} [valid] the least and the most that may be typed
 * @property {(share: number) => number | null} valueAt
 * @property {(metres: number) => number} shareOf
 * @property {(metres: any) => unknown} choose
 */

/**
 * A slider for a length, which can also be typed. It looks like a parameter's, but each move would load the scene
 * anew, so it acts only when let go. It shows all the digits of a height.
 * @param {Slider} options
 */
export function slider({ label, tip, value, none = "", valid = [-1e6, 1e6], valueAt, shareOf, choose }) {
  const input = make("input", { type: "range", name: label, "aria-label": label, min: 0, max: 1, step: 0.005 });
  const typed = make("input", { tabindex: -1, "aria-label": `Value of ${label}`, autocomplete: "off" });
  /** @param {number | null} metres */
  const show = (metres) => {
    const [scaled, unit] = (metres ?? 0) >= 10_000 ? [Number(metres) / 1000, "km"] : [Number(metres), "m"];
    typed.value = input.ariaValueText = metres === null ? none : `${Number(scaled.toFixed(2))} ${unit}`;
    typed.style.width = `${Math.max(typed.value.length + 1, 7)}ch`;
    input.style.setProperty("--filled", `${100 * input.valueAsNumber}%`);
  };
  input.valueAsNumber = value === null ? 0 : shareOf(value);
  show(value);
  input.oninput = () => show(valueAt(input.valueAsNumber));
  input.onchange = () => choose(valueAt(input.valueAsNumber));
  input.onkeydown = ({ key }) => key !== "Enter" || typed.focus();
  typed.onfocus = () => typed.select();
  typed.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") show(value);
    if (event.key === "Enter" || event.key === "Escape") input.focus();
  };
  typed.onchange = () => {
    const metres = /km/.test(typed.value) ? 1000 * readNumber(typed.value, "km") : readNumber(typed.value, "m");
    if (none && ["", none].includes(typed.value.trim())) choose(null);
    else if (metres >= valid[0] && metres <= valid[1]) choose(metres);
    else show(value);
  };
  const parts = [make("span", { part: "label" }, label), input, make("span", { class: "eddy-value" }, typed)];
  return make("label", { class: "eddy-control", "data-tip": tip }, ...parts);
}

/**
 * @param {string} label
 * @param {string} tip
 * @param {[string, string][]} choices values and their labels
 * @param {string} chosen
 * @param {(value: any) => unknown} choose
 */
export function menu(label, tip, choices, chosen, choose = () => {}) {
  const options = choices.map(([value, text]) => make("option", { value }, text));
  const select = make("select", { name: label, change: (event) => choose(event.target.value) }, ...options);
  select.value = chosen;
  return make("label", { class: "field", "data-tip": tip }, label, select);
}
