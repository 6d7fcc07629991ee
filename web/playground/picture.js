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
  const [small, canvas] = [new OffscreenCanvas(320, 180), canvasOf(sim)];
  // A tall picture is cropped to its middle, and not squashed.
  const height = Math.max((small.width * canvas.clientHeight) / canvas.clientWidth || 0, small.height);
  small.getContext("2d")?.drawImage(canvas, 0, (small.height - height) / 2, small.width, height);
  return small.convertToBlob({ type: "image/jpeg", quality: 0.8 }).catch(() => undefined);
}

/** @param {string} scene */
export const thumbnailOf = (scene) => `thumbs/${scene}.webp`;
