// Decides what to open from the address, and keeps what is built so that a reload finds it.
import { sceneNames } from "../generated/catalog.js";
import { decodeLink } from "../link.js";
import { deleteDraft, keepDraft, listDrafts } from "./drafts.js";
import { titleOf } from "./format.js";
import { mention, messageOf, notify } from "./notice.js";
import { paced } from "./pace.js";
import { thumbnail } from "./picture.js";
import { newWork } from "./session.js";

/** @import { Session } from "./session.js" */
/** @import { SceneDocument } from "../engine/types.js" */

/** @param {string} scene */
export const builtIn = (scene) => newWork(titleOf(scene), `?${new URLSearchParams({ scene })}`, { scene });

/** @returns {Promise<import("./session.js").Work | undefined>} what the address asks for */
async function asked() {
  const { hash, search } = location;
  const scene = new URLSearchParams(search).get("scene");
  const origin = await decodeLink(hash);
  if (!origin) return scene ? builtIn(scene) : undefined;
  return newWork(typeof origin.scene === "string" ? titleOf(origin.scene) : "Shared scene", hash, origin);
}

/**
 * A history entry outlasts a reload, and a followed link starts a new one. So a reload finds its own
 * draft, while a link always shows what its author shared.
 * @param {Session} session
 */
async function openAddress(session) {
  const drafts = await listDrafts();
  const own = drafts.find(({ id }) => id === history.state?.work);
  if (own) return session.open(own.work, own.built);
  const work = await asked();
  if (work) return session.open(work);
  if (!drafts.length) return session.open(builtIn(sceneNames[0]));
  await session.open(drafts[0].work, drafts[0].built);
  mention("This is what you last built. Reset brings back the original.");
}

/**
 * Opens the first scene, and later any link pasted over the address.
 * @param {Session} session
 */
export async function openFirst(session) {
  addEventListener("hashchange", () => {
    notify("");
    if (location.hash.startsWith("#s=")) openAddress(session);
  });
  try {
    await openAddress(session);
  } catch (error) {
    notify(messageOf(error));
    const [draft] = await listDrafts();
    const fresh = () => session.open(builtIn(sceneNames[0]));
    await (draft ? session.open(draft.work, draft.built).catch(fresh) : fresh());
  }
}

/** @param {SceneDocument} [document] the chosen tool is not something built */
const essence = (document) => JSON.stringify({ ...document, tool: undefined });

/** @param {Session} session */
export function mountDrafts(session) {
  let [kept, warned] = ["", false];

  async function keep() {
    const { work, sim } = session;
    const built = await sim.toScene();
    if (!work || work !== session.work || kept === work.id + JSON.stringify(built)) return;
    kept = work.id + JSON.stringify(built);
    // An address opens a scene or a link again, but nothing else would bring back a file.
    if (work.address && essence(built) === essence(work.untouched)) return deleteDraft(work.id).catch(() => {});
    await keepDraft({ id: work.id, work, built, picture: await thumbnail(sim), changed: Date.now() }).catch((error) => {
      if (!warned) notify(`This browser will not keep your work (${messageOf(error)}). Use Share to save it.`);
      warned = true;
    });
  }

  const keepSoon = paced(keep);
  session.watch((_, loaded) => {
    const { work } = session;
    if (loaded && work) {
      history.replaceState({ work: work.id }, "", location.pathname + work.address);
      document.title = `${work.title} · Eddy`;
    }
    keepSoon();
  });
}
