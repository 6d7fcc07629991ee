// The element's attributes: their names, and what each accepts. The engine checks parameters and the look.
import { paramNames } from "../generated/catalog.js";

export const sourceAttributes = ["scene", "src", "state", "terrain"];
export const overrideAttributes = [...paramNames, "tool", "view", "palette", "overlay"];
const controlGroups = ["tools", "views", "reset", "stats"];

/**
 * @typedef {object} Options the last good value of each attribute that the page's side reads
 * @property {string[] | "all" | "none"} controls
 * @property {string | undefined} color
 * @property {string} pointer
 * @property {string} pointer-target
 * @property {string} touch
 * @property {string} fit
 * @property {number} resolution 0 for auto
 * @property {string} loading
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
    if (text === null) return undefined;
    return /^#[\da-f]{6}$/i.test(text) ? text : refuse('a colour such as "#ff8800"', text);
  },
  pointer: oneOf("drag", "hover", "none"),
  "pointer-target"(text) {
    try {
      if (text) document.createDocumentFragment().querySelector(text);
      return text ?? "";
    } catch {
      return refuse("a CSS selector", String(text));
    }
  },
  touch: oneOf("tap", "always"),
  fit: oneOf("contain", "cover"),
  resolution(text) {
    if (text === null || text === "auto") return 0;
    const width = Number(text);
    const valid = Number.isInteger(width) && width >= 1 && width <= 8192;
    return valid ? width : refuse('"auto" or a whole number of pixels from 1 to 8192', text);
  },
  loading: oneOf("lazy", "eager"),
};

/** The options of an element with no attributes. */
export const defaultOptions = () =>
  /** @type {Options} */ (Object.fromEntries(Object.entries(readers).map(([name, read]) => [name, read(null)])));

/** Every attribute, in the lower case that HTML gives it. */
export const attributeNames = [
  ...sourceAttributes,
  ...overrideAttributes,
  ...Object.keys(readers),
  ...["transparent", "sync", "paused", "poster", "alt"],
].map((name) => name.toLowerCase());
