// Keeps the open work in the browser as it changes, and ties the page's history entry to it.
import { throttle } from "../annotations/throttle.js";
import { openDatabase } from "./database.js";
import { keep, slotOf } from "./drafts.js";
import { messageOf, notify } from "./notice.js";
import { thumbnail } from "./picture.js";

/** @import { Work } from "./documents.js" */

/** Readings come with every frame, and are stored this often. */
const readingsEveryMs = 2000;

/** @param {import("./session.js").Session} session */
export function mountAutosave(session) {
  const { sim } = session;
  /** @type {Map<string, Work>} the newest value of each work that is not yet stored */
  const waiting = new Map();
  let warned = false;
  /** @type {Work | undefined} */
  let last;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {Work} work */
  const bookmark = (work) => history.replaceState({ work: slotOf(work).key }, "", location.pathname + work.address);

  const flush = throttle(async () => {
    for (const work of waiting.values()) {
      waiting.delete(work.id);
      const { key } = slotOf(work);
      await keep(work).catch((error) => {
        if (!warned) notify(`This browser will not keep your work (${messageOf(error)}). Use Share to save it.`);
        warned = true;
      });
      if (slotOf(work).key !== key && work.id === session.work?.id) bookmark(work);
    }
  }, 30);

  function save() {
    if (!session.work || session.work === last) return;
    last = session.work;
    waiting.set(last.id, last);
    flush();
  }

  async function photograph() {
    const id = session.work?.id;
    session.amend(id, { picture: await thumbnail(sim) });
    save();
  }

  session.watch((_, loaded) => {
    const { work } = session;
    if (loaded && work) {
      bookmark(work);
      document.title = `${work.title} · Eddy`;
    }
    save();
    // The set-up is kept at once, and its picture when things have settled.
    clearTimeout(timer);
    timer = setTimeout(photograph, 1000);
  });
  // Opened now, the first change is stored at once. A refusal is told when there is work to lose.
  openDatabase().catch(() => {});
  setInterval(save, readingsEveryMs);
  sim.addEventListener("pause", save);
  document.addEventListener("visibilitychange", save);
}
