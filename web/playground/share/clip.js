// Records clips. A copy of the simulation runs for them, so they are smooth on any machine and the scene stays as it is.

import { rest } from "../../annotations/throttle.js";
import { createSimulation } from "../../engine.js";

/** @import { Picture } from "../../engine/types.js" */

/**
 * @typedef {object} Format
 * @property {number} side the picture's longer side, in pixels
 * @property {number} rate frames per second
 * @property {number} seconds
 * @property {(rate: number) => Promise<Encoder>} start loads the library
 */

/** @typedef {{ add: (picture: Picture, time: number) => unknown, finish: () => Promise<Blob>, cancel?: () => unknown }} Encoder */

const stepsPerSecond = 60;

/** @type {Record<string, Format>} */
const formats = {
  webm: { side: 960, rate: 30, seconds: 5, start: async (rate) => (await import("./webm.js")).startWebm(rate) },
  gif: { side: 480, rate: 20, seconds: 4, start: async (rate) => (await import("./gif.js")).startGif(rate) },
};

/**
 * Records the seconds that follow a saved state.
 * @param {Uint8Array} state
 * @param {string} extension "webm" or "gif"
 * @param {number} aspect that of the picture on the screen, which a camera or a section need not share with the domain
 * @param {{ signal: AbortSignal, onProgress: (share: number) => void }} watcher
 */
export async function recordClip(state, extension, aspect, { signal, onProgress }) {
  const { side, rate, seconds, start } = formats[extension];
  const encoder = await start(rate);
  const sim = await createSimulation({ state });
  try {
    const { camera, view } = sim.describe();
    const even = (/** @type {number} */ share) => Math.max(2, 2 * Math.round((side / 2) * Math.min(1, share)));
    const look = { width: even(aspect), ...((camera || view === "section") && { height: even(1 / aspect) }) };
    for (let frame = 0; frame < rate * seconds; frame++) {
      signal.throwIfAborted();
      await encoder.add(sim.render(look), frame / rate);
      sim.step(stepsPerSecond / rate);
      onProgress((frame + 1) / (rate * seconds));
      await rest(0);
    }
    return await encoder.finish();
  } catch (error) {
    await encoder.cancel?.();
    throw error;
  } finally {
    sim.dispose();
  }
}
