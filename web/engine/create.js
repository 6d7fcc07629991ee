import { openWithGround } from "../terrain/scenes.js";
import { Runtime } from "./runtime.js";
import { Simulation } from "./simulation.js";

/**
 * Starts a simulation in an instance of its own, so that a fault stays there and dropping it frees its memory.
 * @param {WebAssembly.Module} module
 * @param {import("./types.js").SceneDocument} document
 * @param {Record<string, string>} groundUrls those of web/terrain/grounds.js, which a worker cannot work out
 */
export async function createWith(module, document, groundUrls) {
  const runtime = await Runtime.start(module);
  try {
    if (document?.state === undefined) {
      await openWithGround(runtime, groundUrls, () => runtime.call("open", document));
    } else {
      const other = Object.keys(document).find((key) => key !== "state");
      if (other) throw new Error(`${other}: a saved state holds its whole scene, so give "state" alone`);
      await openWithGround(runtime, groundUrls, () => runtime.call("load", document.state));
    }
    return new Simulation(runtime);
  } catch (error) {
    runtime.stop();
    throw error;
  }
}
