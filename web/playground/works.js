// Decides what to open from the address, and keeps what is built so that a reload finds it.
import { sceneNames } from "../generated/catalog.js";
import { decodeLink } from "../link.js";
import { deleteDraft, findDraft, keepDraft, newestDraft } from "./drafts.js";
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
  const own = history.state?.work && (await findDraft(history.state.work));
  if (own) return session.open(own.work, own.built);
  const work = await asked();
  if (work) return session.open(work);
  const newest = await newestDraft();
  if (!newest) return session.open(builtIn(sceneNames[0]));
  await session.open(newest.work, newest.built);
  mention("This is what you last built. Reset brings back the original.");
}

/**
 * Opens the first scene, and later any link that is pasted over the address or gone back to.
 * @param {Session} session
 */
export async function openFirst(session) {
  addEventListener("hashchange", () => {
    notify("");
    if (history.state?.work || location.hash.startsWith("#s=")) openAddress(session);
  });
  try {
    await openAddress(session);
  } catch (error) {
    notify(messageOf(error));
    const draft = await newestDraft();
    const fresh = () => session.open(builtIn(sceneNames[0]));
    await (draft ? session.open(draft.work, draft.built).catch(fresh) : fresh());
  }
}

/** @param {SceneDocument} [document] the chosen tool is not something built */
const essence = (document) => JSON.stringify({ ...document, tool: undefined });

/**
 * @param {import("./session.js").Work} work
 * @param {SceneDocument} built
 */
function keep(work, built) {
  // An address opens a scene or a link again, but nothing else would bring back a file.
  if (work.address && essence(built) === essence(work.untouched)) return deleteDraft(work.id).catch(() => {});
  // A saved state is megabytes, too much to write at each move of a slider.
  const origin = (work.origin.state && work.untouched) || work.origin;
  return keepDraft({ id: work.id, work: { ...work, origin }, built, changed: Date.now() });
}

/** @param {Session} session */
export function mountDrafts(session) {
  const { sim } = session;
  let warned = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const keepSoon = paced(async () => {
    const [work, built] = await session.setUp();
    if (!work) return;
    await keep(work, built).catch((error) => {
      if (!warned) notify(`This browser will not keep your work (${messageOf(error)}). Use Share to save it.`);
      warned = true;
    });
  }, 50);

  async function photograph() {
    if (session.work) session.work.picture = await thumbnail(sim);
    keepSoon();
  }

  session.watch((_, loaded) => {
    const { work } = session;
    if (loaded && work) {
      history.replaceState({ work: work.id }, "", location.pathname + work.address);
      document.title = `${work.title} · Eddy`;
    }
    keepSoon();
    // The set-up is kept at once, and its picture when things have settled.
    clearTimeout(timer);
    timer = setTimeout(photograph, 1000);
  });
}
