// What the text of the attributes that go to the engine means.

/** @import { Description } from "../engine/types.js" */

/** The attributes that are keys of `show`. The other overrides are parameters. */
export const lookKeys = ["tool", "view", "palette", "overlay", "range", "section", "camera", "walls"];

/** @param {string} text */
export const numberOrText = (text) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : text);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Description} description the scene's own angle, or one that suits most */
export const tiltOf = ({ tilted }) => tilted ?? { yaw: -0.35, pitch: 0.65 };

/** @type {(name: string, text: string, counts: number[], accepted: string) => number[]} */
function numbers(name, text, counts, accepted) {
  const list = text
    .replaceAll("−", "-")
    .split(/[\s,[\]]+/)
    .filter(Boolean)
    .map(Number);
  if (counts.includes(list.length) && list.every(Number.isFinite)) return list;
  throw new Error(`${name}: expected ${accepted}, got "${text.slice(0, 40)}"`);
}

/** @type {(name: string, text: string, describe: () => Description) => unknown} */
export function lookValue(name, text, describe) {
  if (name === "range") return text === "auto" ? null : numbers(name, text, [2], '"auto" or two numbers, as in "-1 1"');
  if (name === "section") {
    const ends = numbers(name, text, [4], 'the two ends in metres, as in "0 5 20 5"');
    return [ends.slice(0, 2), ends.slice(2)];
  }
  if (name !== "camera") return text;
  if (text === "top") return null;
  if (text === "tilted") return tiltOf(describe());
  // An object that was put in the property comes as JSON.
  if (/^\{("\w+":[-+.\de]+,?)*\}$/.test(text.replace(/\s/g, ""))) return JSON.parse(text);
  const keys = ["yaw", "pitch", "zoom", "x", "y", "exaggeration"];
  const given = numbers(name, text, [1, 2, 3, 5, 6], '"top", "tilted" or "yaw pitch zoom"');
  return Object.fromEntries(given.map((value, i) => [keys[i], value]));
}
