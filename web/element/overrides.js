// Lays the element's attributes over a scene document. One that is refused spoils none of the others.
import { createWith } from "../engine/create.js";
import { paramNames } from "../generated/catalog.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { SceneDocument } from "../engine/types.js" */
/** @import { Kit, Overrides, Problems } from "./types.js" */

/**
 * Gives the message of a refused call. A fault is no refusal, and is thrown on.
 * @param {any} error
 * @returns {string}
 */
export function refusal(error) {
  if (error.name === "EddyFault") throw error;
  return error.message;
}

/** @type {(kit: Kit, document: SceneDocument) => Promise<Simulation>} */
const create = createWith;

/** @param {string} text */
const numberOrText = (text) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : text);

/** @type {(document: SceneDocument, overrides: Overrides) => SceneDocument} */
function merge(document, overrides) {
  /** @type {any} */
  const merged = { ...document };
  for (const [name, text] of Object.entries(overrides)) {
    if (paramNames.includes(name)) merged.params = { ...merged.params, [name]: numberOrText(String(text)) };
    else merged[name] = text;
  }
  return merged;
}

/**
 * @param {Kit} kit
 * @param {SceneDocument} document
 * @param {Overrides} overrides
 * @returns {Promise<{ sim: Simulation, start: SceneDocument, problems: Problems }>} `start` is what a reset opens
 */
export async function openWithOverrides(kit, document, overrides) {
  if (Object.keys(overrides).length && document?.constructor === Object && !document.state) {
    // The scene's first actions and its sliders depend on the parameters, so it begins with them if it can.
    const sim = await create(kit, merge(document, overrides)).catch(() => {});
    if (sim) return { sim, start: document, problems: Object.fromEntries(Object.keys(overrides).map((n) => [n, ""])) };
  }
  const sim = await create(kit, document);
  const start = document.state ? sim.toScene() : document;
  return { sim, start, problems: await applyOverrides(sim, overrides, kit, start) };
}

/**
 * @param {Simulation} sim
 * @param {Overrides} overrides
 * @param {Kit} kit
 * @param {SceneDocument} document gives the value of an attribute that was removed
 */
export async function applyOverrides(sim, overrides, kit, document) {
  /** @type {Problems} */
  const problems = {};
  for (const [name, text] of Object.entries(overrides)) {
    const isParam = paramNames.includes(name);
    const value = text === null ? await ownValue(name, kit, document) : isParam ? numberOrText(text) : text;
    try {
      if (value !== undefined) sim[isParam ? "set" : "show"]({ [name]: value });
      problems[name] = "";
    } catch (error) {
      problems[name] = refusal(error).replace(/^(params|show)\./, "");
    }
  }
  return problems;
}

/** @type {(name: string, kit: Kit, document: SceneDocument) => Promise<any>} */
async function ownValue(name, kit, document) {
  const plain = await create(kit, document);
  /** @type {Record<string, unknown>} */
  const values = { ...plain.describe(), ...plain.params };
  plain.dispose();
  return values[name];
}
