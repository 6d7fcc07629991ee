// Lays the element's attributes over a scene document. One that is refused spoils none of the others.
import { createWith } from "../engine/create.js";
import { lookKeys, lookValue, numberOrText } from "./values.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { SceneDocument } from "../engine/types.js" */
/** @import { Kit, Overrides, Problems, SetUp } from "./types.js" */

/**
 * Gives the message of a refused call. A fault is no refusal, and is thrown on.
 * @param {any} error
 * @returns {string}
 */
export function refusal(error) {
  if (error.name === "EddyFault") throw error;
  return error.message;
}

/**
 * @param {Kit} kit
 * @param {SceneDocument} document
 * @param {Overrides} overrides
 * @param {SetUp} [kept] parameters and a look that win over both
 * @returns {Promise<{ sim: Simulation, start: SceneDocument, problems: Problems }>} `start` is what a reset opens
 */
export async function openWithOverrides(kit, document, overrides, kept) {
  const entries = Object.entries(overrides).filter(([name]) => !lookKeys.includes(name));
  const params = kept?.params ?? Object.fromEntries(entries.map(([name, text]) => [name, numberOrText(String(text))]));
  const plain = document?.constructor === Object && !document.state;
  // The scene's first actions and its sliders depend on the parameters, so it begins with them if it can.
  const merged = plain && Object.keys(params).length > 0 && { ...document, params: { ...document.params, ...params } };
  const sim = (merged && (await createWith(kit, merged).catch(() => {}))) || (await createWith(kit, document));
  const start = document.state ? sim.toScene() : document;
  if (!kept) return { sim, start, problems: applyOverrides(sim, overrides, start) };
  const { description } = kept;
  sim.show(Object.fromEntries(lookKeys.map((key) => [key, Reflect.get(description, key)])));
  if (description.sliders.length) {
    sim.change(Object.fromEntries(description.sliders.map(({ path, value }) => [path, value])));
  }
  return { sim, start, problems: {} };
}

/**
 * @param {Simulation} sim
 * @param {Overrides} overrides
 * @param {SceneDocument} document gives the value of an attribute that was removed
 */
export function applyOverrides(sim, overrides, document) {
  /** @type {Problems} */
  const problems = {};
  for (const [name, text] of Object.entries(overrides)) {
    try {
      /** @type {any} */
      const own = text === null && sim.settingsOf(document)[name];
      if (lookKeys.includes(name))
        sim.show({ [name]: text === null ? own : lookValue(name, text, () => sim.describe()) });
      else if (own !== undefined) sim.set({ [name]: text === null ? own : numberOrText(text) });
      problems[name] = "";
    } catch (error) {
      problems[name] = refusal(error).replace(/^(params|show)\./, "");
    }
  }
  return problems;
}

/**
 * Begins a scene again, with its own strokes in these colours by turns.
 * @type {(sim: Simulation, colors: string[]) => void}
 */
export function recolor(sim, colors) {
  const colored = [...(sim.toScene().actions ?? []).entries()].filter(([, { color }]) => color);
  sim.change(Object.fromEntries(colored.map(([i], turn) => [`actions.${i}.color`, colors[turn % colors.length]])));
  sim.resize({ afresh: true });
}
