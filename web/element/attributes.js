// The element's attributes: their names, and what each accepts. The engine checks parameters and the look.
import { paramNames } from "../generated/catalog.js";
import { splitColors } from "./colors.js";
import { lookKeys } from "./values.js";

export const sourceAttributes = ["scene", "src", "state", "terrain"];
export const overrideAttributes = [...paramNames, ...lookKeys];
export const switchAttributes = ["paused", "transparent"];

/** The groups that an empty `controls` shows, and those that have to be named. */
const usualControls = ["tools", "views", "reset", "stats"];
const controlGroups = [...usualControls, "sliders", "step", "stage", "gauges", "camera"];

/** @type {(controls: Options["controls"], group: string) => boolean} */
export const offers = (controls, group) =>
  controls !== "none" && (controls === "all" ? usualControls : controls).includes(group);

/** What a scene that is made to lie behind a page takes in place of the usual defaults. */
export const backdropDefaults = {
  ...{ transparent: "", alt: "", fit: "fill", idle: "puff" },
  ...{ pointer: "hover", "pointer-target": "html" },
};

/**
 * @typedef {object} Options the last good value of each attribute that the page's side reads
 * @property {string[] | "all" | "none"} controls
 * @property {string[]} color
 * @property {string} pointer
 * @property {string} pointer-target
 * @property {string} touch
 * @property {string} fit
 * @property {number} resolution 0 for auto
 * @property {string} loading
 * @property {string} navigation
 * @property {string} idle
 * @property {string} obstacles
 * @property {number} still how many steps a figure takes before it is shown to a reader who asks for less motion
 */

/** @param {string[]} names */
const listed = (names) => names.map((name) => `"${name}"`).join(", ");

/** @type {(accepted: string, text: string) => never} */
const refuse = (accepted, text) => {
  throw new Error(`expected ${accepted}, got "${text.slice(0, 40)}"`);
};

/** @type {(...choices: string[]) => (text: string | null) => string} the first is the default */
const oneOf =
  (...choices) =>
  (text) => {
    const choice = text?.toLowerCase() ?? choices[0];
    return choices.includes(choice) ? choice : refuse(`one of ${listed(choices)}`, String(text));
  };

/** @param {string | null} text */
function selector(text) {
  try {
    if (text) document.createDocumentFragment().querySelector(text);
    return text ?? "";
  } catch {
    return refuse("a CSS selector", String(text));
  }
}

/** @type {(text: string, least: number, most: number, accepted: string) => number} */
function whole(text, least, most, accepted) {
  const value = Number(text || NaN);
  return Number.isInteger(value) && value >= least && value <= most
    ? value
    : refuse(`${accepted} from ${least} to ${most}`, text);
}

/** @type {{ [K in keyof Options]: (text: string | null) => Options[K] }} */
export const readers = {
  controls(text) {
    if (text === null) return [];
    const known = [...controlGroups, ...paramNames];
    const words = text.split(/[\s,]+/).filter(Boolean);
    if (!words.length) return "all";
    if (words.join() === "none") return "none";
    const find = (/** @type {string} */ word) => known.find((name) => name.toLowerCase() === word.toLowerCase());
    return [...new Set(words.map((word) => find(word) ?? refuse(`"none", or a list of ${listed(known)}`, word)))];
  },
  color(text) {
    const colors = splitColors(text ?? "");
    const wrong = colors.find((color) => !CSS.supports("color", color));
    return wrong ? refuse('CSS colours, such as "#ff8800 teal var(--accent)"', wrong) : colors;
  },
  pointer: oneOf("drag", "hover", "none"),
  "pointer-target": selector,
  obstacles: selector,
  touch: oneOf("tap", "always"),
  fit: oneOf("contain", "cover", "fill"),
  resolution: (text) =>
    text === null || text === "auto" ? 0 : whole(text, 1, 8192, '"auto" or a whole number of pixels'),
  still: (text) => whole(text ?? "150", 0, 5000, "a whole number of steps"),
  navigation: oneOf("auto", "always", "none"),
  idle: oneOf("rest", "puff"),
  loading: oneOf("lazy", "eager"),
};

/** The options of an element with no attributes. */
export const defaultOptions = () =>
  /** @type {Options} */ (Object.fromEntries(Object.entries(readers).map(([name, read]) => [name, read(null)])));

/** Every attribute, spelt as the docs spell it. */
export const attributes = [
  ...sourceAttributes,
  ...overrideAttributes,
  ...Object.keys(readers),
  ...switchAttributes,
  ...["sync", "poster", "alt", "map"],
];

/** Every attribute, in the lower case that HTML gives it. */
export const attributeNames = attributes.map((name) => name.toLowerCase());
