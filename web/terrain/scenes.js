import { download } from "../engine/download.js";

/**
 * Opens a scene or a saved state. If Go refuses it for want of a real place's ground, this fetches that and tries again.
 * @param {import("../engine/runtime.js").Runtime} runtime
 * @param {Record<string, string>} groundUrls
 * @param {() => void} open
 */
export async function openWithGround(runtime, groundUrls, open) {
  try {
    open();
  } catch (error) {
    const url = /** @type {Error} */ (error).name !== "EddyFault" && groundUrls[runtime.call("wantedGround")];
    if (!url) throw error;
    runtime.call("ground", {}, new Uint8Array(await download(new URL(url))));
    open();
  }
}
