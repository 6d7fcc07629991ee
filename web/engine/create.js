import { Runtime } from "./runtime.js";
import { Simulation } from "./simulation.js";

/**
 * Starts a simulation in an instance of its own, so that a fault stays there and dropping it frees its memory.
 * @param {import("./module.js").Kit} kit what `loadKit` gave for this document
 * @param {import("./types.js").SceneDocument} document
 */
export async function createWith({ module, assets }, document) {
  const runtime = await Runtime.start(module);
  try {
    for (const [name, bytes] of Object.entries(assets)) runtime.call("asset", name, bytes);
    if (document?.state === undefined) {
      runtime.call("open", document);
    } else {
      const other = Object.keys(document).find((key) => key !== "state");
      if (other) throw new Error(`${other}: a saved state holds its whole scene, so give "state" alone`);
      runtime.call("load", document.state);
    }
    return new Simulation(runtime);
  } catch (error) {
    runtime.stop();
    throw error;
  }
}
