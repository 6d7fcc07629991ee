// Each attribute is also a property.
import { paramNames } from "../generated/catalog.js";
import { attributes, switchAttributes } from "./attributes.js";
import { setAttribute } from "./dom.js";
import { numberOrText } from "./values.js";

/**
 * @typedef {"src" | "state" | "terrain" | "tool" | "view" | "palette" | "pointer" | "pointerTarget" | "touch" | "fit"
 *   | "loading" | "sync" | "poster" | "alt" | "walls" | "map" | "obstacles" | "navigation" | "idle"} TextProperty
 * @typedef {Record<TextProperty, string | null>
 *   & Record<"overlay" | "color", string | string[] | null>
 *   & Record<"paused" | "transparent", boolean>
 *   & Record<"resolution" | "still" | "dt" | "g" | "friction" | "viscosity" | "dissipation" | "radius", number | string | null>
 *   & { controls: string | string[] | boolean | null, range: string | number[] | null, section: string | number[][] | null }
 *   & Partial<Record<"swirl" | "tolerance" | "iterations" | "overRelaxation" | "pipeDepth" | "roughness" | "rain"
 *     | "erosion" | "diffusion" | "lightness" | "tilt", number | string | null>>
 *   & Partial<Record<"advection" | "solver" | "flow" | "waves" | "transfer" | "volume", string | null>>
 *   & { camera: string | Record<string, number> | null }} Properties
 */

/** @param {string} attribute */
const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {unknown} value
 * @returns {string | null} the attribute's text
 */
function textOf(value) {
  if (value === undefined || value === null || value === false) return null;
  if (Array.isArray(value)) return value.flat().join(" ");
  if (value === true) return "";
  return Object.getPrototypeOf(value) === Object.prototype ? JSON.stringify(value) : String(value);
}

/** @param {HTMLElement} prototype gets a property for each attribute that it has none for */
export function reflectAttributes(prototype) {
  for (const name of attributes.filter((name) => !Object.hasOwn(prototype, name))) {
    const isSwitch = switchAttributes.includes(name);
    Object.defineProperty(prototype, propertyOf(name), {
      configurable: true,
      get() {
        const text = this.getAttribute(name);
        if (isSwitch) return text !== null;
        return text !== null && paramNames.includes(name) ? numberOrText(text) : text;
      },
      set(value) {
        if (isSwitch) this.toggleAttribute(name, value === "" || Boolean(value));
        else setAttribute(this, name, textOf(value));
      },
    });
  }
}

/**
 * Takes up what a script has set before the element was defined.
 * @param {HTMLElement} element
 */
export function upgradeProperties(element) {
  for (const name of attributes.map(propertyOf).filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

/**
 * Whether two scene documents say the same. Typed arrays, which may be large, have to be the very same.
 * @type {(a: any, b: any) => boolean}
 */
export function sameDocument(a, b) {
  if (Object.is(a, b)) return true;
  if (![a, b].every((value) => Array.isArray(value) || value?.constructor === Object)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameDocument(a[key], b[key]));
}
