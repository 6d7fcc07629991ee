// The engine: Eddy with no DOM, for a page, a worker or Node.
import { createWith } from "./engine/create.js";
import { loadKit } from "./engine/module.js";
import { sceneNames } from "./generated/catalog.js";

export { readTerrain, writeTerrain } from "./terrain/index.js";

/** @typedef {import("./engine/simulation.js").Simulation} Simulation */
/** @typedef {import("./engine/types.js").SceneDocument} SceneDocument */

/** The built-in scenes' names. */
export const scenes = sceneNames;

/**
 * Starts a simulation of a scene document, or goes on from `{ state }`.
 * @param {SceneDocument} document
 * @returns {Promise<Simulation>}
 */
export async function createSimulation(document) {
  return createWith(await loadKit(document), document);
}
