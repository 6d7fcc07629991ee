import { make } from "../dom.js";

/** @param {number} metres */
export function distance(metres) {
  const [value, unit] = Math.abs(metres) >= 10_000 ? [metres / 1000, "km"] : [metres, "m"];
  const digits = Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0;
  return `${value.toLocaleString("en", { maximumFractionDigits: digits }).replace("-", "−")} ${unit}`;
}

/** @param {{ data: Float32Array }} field */
export const rangeOf = ({ data }) => [data.reduce((a, b) => Math.min(a, b)), data.reduce((a, b) => Math.max(a, b))];

/**
 * @typedef {object} Slider
 * @property {string} label
 * @property {string} tip
 * @property {number} position from 0 to 1
 * @property {(position: number) => string} text
 * @property {(position: number) => unknown} choose
 */

/**
 * It looks like a parameter's, but each move would load the scene anew, so it acts only when let go.
 * @param {Slider} options
 */
export function slider({ label, tip, position, text, choose }) {
  const shown = make("span", { class: "eddy-value", "aria-hidden": "true" });
  const input = make("input", { type: "range", name: label, "aria-label": label, min: 0, max: 1, step: 0.005 });
  const show = (/** @type {number} */ at) => {
    shown.textContent = input.ariaValueText = text(at);
    input.style.setProperty("--filled", `${100 * at}%`);
  };
  input.valueAsNumber = position;
  show(position);
  input.addEventListener("input", () => show(input.valueAsNumber));
  input.addEventListener("change", () => choose(input.valueAsNumber));
  return make(
    "label",
    { class: "eddy-control", "data-tip": tip },
    make("span", { part: "label" }, label),
    shown,
    input,
  );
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
