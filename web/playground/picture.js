/** @import { Sim } from "./session.js" */

/**
 * @param {Sim} sim
 * @returns {HTMLCanvasElement} the picture, whose box is the domain
 */
export const canvasOf = (sim) => /** @type {HTMLCanvasElement} */ (sim.shadowRoot?.querySelector("canvas"));

/**
 * @param {Sim} sim
 * @returns {Promise<Blob | undefined>} a small copy of what is on the screen
 */
export async function thumbnail(sim) {
  const small = new OffscreenCanvas(320, 180);
  small.getContext("2d")?.drawImage(canvasOf(sim), 0, 0, small.width, small.height);
  return small.convertToBlob({ type: "image/jpeg", quality: 0.8 }).catch(() => undefined);
}

/** @param {string} scene */
export const thumbnailOf = (scene) => `thumbs/${scene}.webp`;
