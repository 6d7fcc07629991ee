// Decides what to open from the page's address.
import { titleOf } from "../annotations/format.js";
import { sceneNames } from "../generated/catalog.js";
import { decodeLink, isLink } from "../link.js";
import { builtIn, newWork } from "./documents.js";
import { findDraft, kindOf, listDrafts, workOf } from "./drafts.js";
import { mention, messageOf, notify } from "./notice.js";

/** @import { Session } from "./session.js" */

/** @returns {Promise<import("./documents.js").Work | undefined>} what the address asks for */
async function asked() {
  const { hash, search } = location;
  const scene = new URLSearchParams(search).get("scene");
  const origin = await decodeLink(hash);
  if (!origin && scene && !sceneNames.includes(scene)) {
    throw new Error(`There is no scene called “${scene.slice(0, 40)}”. Scenes shows all that there are.`);
  }
  if (!origin) return scene ? builtIn(scene) : undefined;
  return newWork(typeof origin.scene === "string" ? titleOf(origin.scene) : "Shared scene", hash, origin);
}

/**
 * Opens what was last built, or else the first scene.
 * @param {Session} session
 * @returns {Promise<boolean>} whether there was something
 */
async function resume(session) {
  const newest = (await listDrafts()).find((draft) => kindOf(draft) !== "watched");
  await session.open(newest ? await workOf(newest) : builtIn(sceneNames[0]));
  return Boolean(newest);
}

/**
 * A history entry outlasts a reload, and a followed link starts a new one. So a reload finds its own
 * draft, while a link always shows what its author shared.
 * @param {Session} session
 */
async function openAddress(session) {
  const own = history.state?.work && (await findDraft(history.state.work));
  const work = own ? await workOf(own) : await asked();
  if (work) await session.open(work);
  else if (await resume(session)) mention("This is what you last built. Reset brings back the original.");
}

/**
 * Opens the first scene, and later any link that is pasted over the address or gone back to.
 * @param {Session} session
 */
export async function openFirst(session) {
  addEventListener("hashchange", () => {
    notify("");
    if (history.state?.work || isLink(location.hash)) openAddress(session);
  });
  try {
    await openAddress(session);
  } catch (error) {
    notify(messageOf(error));
    await resume(session).catch(() => session.open(builtIn(sceneNames[0])));
  }
}
