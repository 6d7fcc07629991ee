// The gallery: six scenes to start with, the work kept in this browser, and a shelf for each model.
import { titleOf } from "../annotations/format.js";
import { modelNames, models, sceneCaptions, sceneNames } from "../generated/catalog.js";
import { builtIn } from "./documents.js";
import { byId, make } from "./dom.js";
import { deleteDraft, findDraft, kindOf, listDrafts, workOf } from "./drafts.js";
import featured from "./featured.json" with { type: "json" };
import { icon } from "./icons.js";
import { articleOf, scenesOf } from "./models.js";
import { notify } from "./notice.js";
import { thumbnailOf } from "./picture.js";

/** @import { Work } from "./documents.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Session } from "./session.js" */

const best = featured.filter((scene) => sceneNames.includes(scene));

/** @param {string} model */
const shelvedOf = (model) => scenesOf(model).filter((scene) => !best.includes(scene));

/** @type {Map<string, { draft: Draft, restore: () => Promise<void> }>} what was deleted since the page was opened */
const bin = new Map();

/**
 * @param {Session} session
 * @param {Work} work
 */
function choose(session, work) {
  byId("gallery").close();
  notify("");
  return session.open(work);
}

/**
 * @param {{ id: string, title: string, line: string, src: string, current: boolean }} shown
 * @param {() => unknown} click
 */
const tile = ({ id, title, line, src, current }, click) =>
  make(
    "button",
    { type: "button", class: "tile", "aria-label": title, "aria-describedby": id, "aria-current": current, click },
    make("img", { src, alt: "", width: 320, height: 180 }),
    make("b", {}, title),
    make("span", { id, class: "hint" }, line),
  );

/**
 * @param {string} title
 * @param {string} line
 * @param {HTMLElement[]} tiles
 * @param {Node[]} links
 */
function shelf(title, line, tiles, ...links) {
  const heading = make("div", { class: "row" }, make("h3", {}, title), make("p", { class: "hint" }, line), ...links);
  const section = make("section", {}, heading, make("div", { class: "tiles" }, ...tiles));
  const attributes = { type: "button", class: "button", "aria-label": `Go to ${title}` };
  return { section, jump: make("button", { ...attributes, click: () => section.scrollIntoView() }, title) };
}

/**
 * @param {Session} session
 * @param {string} scene
 */
function sceneTile(session, scene) {
  const current = session.status?.scene === scene;
  const shown = { id: `about-${scene}`, title: titleOf(scene), line: sceneCaptions[scene], src: thumbnailOf(scene) };
  return tile({ ...shown, current }, () => choose(session, builtIn(scene)));
}

/**
 * A deleted draft keeps its place, with a button that brings it back.
 * @param {Session} session
 * @param {Draft} draft
 */
function draftTile(session, draft) {
  const { id, work, changed } = draft;
  const src = work.picture ? URL.createObjectURL(work.picture) : "icon.svg";
  byId("gallery").addEventListener("close", () => URL.revokeObjectURL(src), { once: true });
  const line = new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const title = `Your work on ${work.title}`;
  // The open work goes on being stored behind the gallery.
  const open = async () => choose(session, await workOf((await findDraft(id)) ?? draft));
  const opener = tile({ id: `about-${id}`, title, line, src, current: false }, open);
  async function click() {
    const deleted = bin.get(id);
    if (deleted) await deleted.restore().then(() => bin.delete(id));
    else bin.set(id, { draft, restore: await deleteDraft(id) });
    show();
  }
  const button = make("button", { type: "button", click });
  function show() {
    opener.disabled = bin.has(id);
    button.ariaLabel = `${bin.has(id) ? "Bring back" : "Delete"} ${title}`;
    button.replaceChildren(...(bin.has(id) ? [icon("undo"), "Bring back"] : [icon("remove")]));
  }
  show();
  return make("div", { class: "draft" }, opener, button);
}

/** @param {Session} session */
async function shelves(session) {
  const kept = (await listDrafts()).filter((draft) => kindOf(draft) !== "watched");
  // A deleted work that was still open has been stored again if it was changed.
  for (const { id } of kept) bin.delete(id);
  const drafts = [...kept, ...[...bin.values()].map(({ draft }) => draft)].map((draft) => draftTile(session, draft));
  const tilesOf = (/** @type {string[]} */ scenes) => scenes.map((scene) => sceneTile(session, scene));
  const first = shelf("Start here", "Drag on any of them.", tilesOf(best));
  first.section.className = "best";
  const byModel = modelNames.map((model) => {
    const { label, help } = models[model];
    const link = make(
      "a",
      { href: articleOf(model), target: "_blank", "aria-label": `How it works: ${label}` },
      "How it works",
    );
    return shelf(label, help, tilesOf(shelvedOf(model)), link);
  });
  return [first, ...byModel, ...(drafts.length ? [shelf("Your work", "Kept in this browser only.", drafts)] : [])];
}

/**
 * @param {Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountGallery(session) {
  byId("scenes").addEventListener("click", async () => {
    const all = await shelves(session);
    byId("shelves").replaceChildren(...all.map(({ section }) => section));
    byId("jumps").replaceChildren(...all.slice(1).map(({ jump }) => jump));
    byId("gallery").showModal();
  });

  /** @param {number} by */
  const turn = (by) => {
    const index = sceneNames.indexOf(session.status?.scene ?? "") + by;
    return choose(session, builtIn(sceneNames.at(index % sceneNames.length) ?? sceneNames[0]));
  };
  return [
    { key: "n", does: "Next scene", run: () => turn(1) },
    { key: "p", does: "Previous scene", run: () => turn(-1) },
  ];
}
