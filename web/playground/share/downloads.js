import { byId, make, saveFile } from "../dom.js";
import { icon } from "../icons.js";
import { messageOf } from "../notice.js";
import { canvasOf } from "../picture.js";

/** @import { Session } from "../session.js" */

/**
 * @param {Session} session
 * @param {string} extension
 */
export function fileName({ work }, extension) {
  const stem = (work?.title ?? "").replace(/\.\w+$/, "").toLowerCase();
  return `${stem.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "eddy"}.${extension}`;
}

/** The longer side of a PNG, in pixels, whatever the machine can paint live. */
const pictureSide = 1920;

/** @param {Session["sim"]} sim */
function aspectOf(sim) {
  const { width, height } = canvasOf(sim).getBoundingClientRect();
  return width / height;
}

/**
 * Records a clip behind a progress bar. Cancel, or closing the dialog, stops it.
 * @param {Session["sim"]} sim
 * @param {string} extension
 */
async function record(sim, extension) {
  const stop = new AbortController();
  const { signal } = stop;
  const cancel = () => stop.abort(new Error("The clip was cancelled."));
  byId("cancel").addEventListener("click", cancel, { signal });
  byId("sharing").addEventListener("close", cancel, { signal });
  const onProgress = (/** @type {number} */ share) => byId("progress").setAttribute("value", share);
  const [playing, opener] = [!sim.paused, /** @type {HTMLElement} */ (document.activeElement)];
  onProgress(0);
  byId("recording").hidden = false;
  byId("downloads").disabled = true;
  byId("cancel").focus();
  // The recording has the processor to itself.
  sim.pause();
  try {
    const [{ recordClip }, state] = await Promise.all([import("./clip.js"), sim.save()]);
    return await recordClip(state, extension, aspectOf(sim), { signal, onProgress });
  } finally {
    stop.abort();
    byId("recording").hidden = true;
    byId("downloads").disabled = false;
    opener.focus();
    if (playing) sim.play();
  }
}

/** @param {Session} session */
export function mountDownloads(session) {
  const { sim } = session;
  const sceneText = async () => `${JSON.stringify(await sim.toScene(), null, 2)}\n`;

  /**
   * @param {string} title
   * @param {string} line
   * @param {string} iconName
   * @param {string} extension
   * @param {() => Promise<BlobPart>} contents
   */
  function offer(title, line, iconName, extension, contents) {
    async function click() {
      const [name, status] = [fileName(session, extension), byId("share-status")];
      status.textContent = "";
      try {
        saveFile(name, await contents());
        status.textContent = `Saved ${name}.`;
      } catch (error) {
        status.textContent = messageOf(error);
      }
    }
    const words = make("span", {}, make("b", {}, title), " ", make("span", { class: "hint" }, line));
    byId("downloads").append(make("button", { type: "button", class: "button", click }, icon(iconName), words));
  }

  offer("PNG", "The picture", "image", "png", () =>
    sim.snapshot({ width: Math.ceil(pictureSide * Math.min(aspectOf(sim), 1)) }),
  );
  offer("WebM", "A short clip", "film", "webm", () => record(sim, "webm"));
  offer("GIF", "A clip for any host", "film", "gif", () => record(sim, "gif"));
  offer("Scene JSON", "The set-up, as text to edit or host", "json", "json", sceneText);
  offer("Save state", "This very moment, to go on from", "save", "eddy", () => sim.save());
}
