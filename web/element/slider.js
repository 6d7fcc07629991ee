import { make, quantity } from "./dom.js";

/** @import { Control, ControlParam, OnInput } from "./controls.js" */

/** A slider's positions run from 0 to this. */
const stops = 200;
/** A finger has shown its direction after this many pixels. */
const touchSlop = 8;

/**
 * A range input, with its value in a box where any other can be typed.
 * @param {ControlParam} param
 * @param {OnInput} onInput
 */
export function slider(param, onInput) {
  const { name, label, shownFactor: factor, unit } = { ...param, unit: param.shownUnit || param.unit };
  const input = make("input", { type: "range", name, min: 0, max: stops, part: "slider" });
  // Enter on the slider leads here, so that the box adds no stop for Tab.
  const typed = make("input", { part: "number", tabindex: -1, "aria-label": `Value of ${label}`, autocomplete: "off" });
  const readout = make("span", { class: "eddy-value", part: "value" }, typed, unit ?? "");
  const { valueAt, stopOf } = scaleOf(param);
  let [truth, unanswered, editing] = [Number(param.default), 0, false];

  /** @param {number} value */
  const write = (value) => {
    if (valueAt(input.valueAsNumber) !== value) input.valueAsNumber = Math.min(stopOf(value), stops);
    input.ariaValueText = quantity(value * (factor || 1), unit);
    input.style.setProperty("--filled", `${(100 * input.valueAsNumber) / stops}%`);
    if (editing) return;
    typed.value = quantity(value * (factor || 1));
    typed.style.width = `${typed.value.length + 0.5}ch`;
  };
  /** @param {number} value */
  const send = async (value) => {
    const before = truth;
    truth = value;
    write(value);
    unanswered++;
    try {
      await onInput(value);
    } catch {
      // Whoever refused it has said why.
      if (truth === value) truth = before;
    }
    if (!--unanswered) write(truth);
  };

  onDeliberateInput(
    input,
    () => send(valueAt(input.valueAsNumber)),
    () => write(truth),
  );
  input.onkeydown = ({ key }) => key !== "Enter" || typed.focus();
  typed.onfocus = () => typed.select();
  typed.oninput = () => {
    editing = true;
    typed.style.width = `${typed.value.length + 1}ch`;
  };
  typed.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") editing = false;
    if (event.key === "Enter" || event.key === "Escape") input.focus();
  };
  typed.onblur = () => {
    const value = editing ? readNumber(typed.value, unit) : NaN;
    editing = false;
    if (Number.isFinite(value)) send(value / (factor || 1));
    else write(truth);
  };

  /** @type {Control["show"]} */
  const show = (value) => {
    truth = Number(value);
    // The echo of an earlier move must not pull the thumb back.
    if (!unanswered) write(truth);
  };
  return { input, parts: [input, readout], show };
}

/**
 * Reads a number as people type it: perhaps with its unit, a true minus or a decimal comma. "1,000" is ambiguous.
 * @param {string} text
 */
export function readNumber(text, unit = "") {
  const bare = text.replace(unit, "").replace(/\s/g, "").replace("−", "-");
  return !bare || /^[-+]?[1-9]\d{0,2},\d{3}$/.test(bare) ? NaN : Number(bare.replace(",", "."));
}

/**
 * Browsers move the thumb as soon as a finger lands, also one that goes on to scroll the page.
 * So a finger's input counts only once it moves along the slider, or lifts where it landed.
 * @type {(input: HTMLInputElement, accept: () => void, undo: () => void) => void}
 */
function onDeliberateInput(input, accept, undo) {
  /** @type {{ x: number, y: number, scrolls?: boolean, stop?: number } | undefined} */
  let finger;
  const settle = () => {
    const stop = finger?.scrolls ? undefined : finger?.stop;
    finger = undefined;
    if (stop === undefined) return;
    input.valueAsNumber = stop;
    accept();
  };
  input.oninput = () => {
    if (!finger) return accept();
    finger.stop = input.valueAsNumber;
    undo();
  };
  input.onpointerdown = ({ pointerType, screenX: x, screenY: y }) => {
    finger = pointerType === "touch" ? { x, y } : undefined;
  };
  input.onpointercancel = () => Object.assign(finger ?? {}, { scrolls: true });
  input.onpointermove = ({ screenX, screenY }) => {
    if (!finger || finger.scrolls) return;
    const [across, down] = [Math.abs(screenX - finger.x), Math.abs(screenY - finger.y)];
    if (Math.max(across, down) < touchSlop) return;
    if (across > down) settle();
    else finger.scrolls = true;
  };
  for (const type of ["touchend", "touchcancel"]) input.addEventListener(type, settle, { passive: true });
}

/**
 * Maps a slider's stops to values. A logarithmic one keeps its first stop for `min`, which is often 0.
 * @param {ControlParam} param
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
