import { titleOf } from "../annotations/format.js";
import { sceneCaptions, sceneModels, sceneNames } from "../generated/catalog.js";
import { builtIn } from "./documents.js";
import { byId, make } from "./dom.js";
import { deleteDraft, kindOf, listDrafts, workOf } from "./drafts.js";
import { icon } from "./icons.js";
import { notify } from "./notice.js";
import { thumbnailOf } from "./picture.js";

/** @import { Work } from "./documents.js" */
/** @import { Session } from "./session.js" */

const models = [...new Set(sceneNames.map((scene) => sceneModels[scene]))];

/** @param {string} model people come to the terrain for its water */
const modelTitle = (model) => (model === "terrain" ? "Water" : titleOf(model));

/** @param {string} model */
const scenesOf = (model) => sceneNames.filter((scene) => sceneModels[scene] === model);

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
 * @param {HTMLElement[]} tiles
 */
const shelf = (title, tiles) => make("section", {}, make("h3", {}, title), make("div", { class: "tiles" }, ...tiles));

/**
 * @param {Session} session
 * @param {string} scene
 */
function sceneTile(session, scene) {
  const current = session.status?.scene === scene;
  const shown = {
    id: `about-${scene}`,
    title: titleOf(scene),
    line: sceneCaptions[scene],
    src: thumbnailOf(scene),
    current,
  };
  return tile(shown, () => choose(session, builtIn(scene)));
}

/**
 * @param {Session} session
 * @param {import("./drafts.js").Draft} draft
 */
function draftTile(session, draft) {
  const { id, work, changed } = draft;
  const src = work.picture ? URL.createObjectURL(work.picture) : "icon.svg";
  byId("gallery").addEventListener("close", () => URL.revokeObjectURL(src), { once: true });
  const line = new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const title = `Your work on ${work.title}`;
  const click = () => deleteDraft(id).then(() => both.remove());
  /** @type {HTMLElement} */
  const both = make(
    "div",
    { class: "draft" },
    tile({ id: `about-${id}`, title, line, src, current: false }, async () => choose(session, await workOf(draft))),
    make("button", { type: "button", "aria-label": `Delete ${title}`, click }, icon("remove")),
  );
  return both;
}

/**
 * The tabs that switch between the models. Each goes back to what was last open in it.
 * @param {Session} session
 */
function mountModels(session) {
  /** @type {Map<string, Work>} */
  const last = new Map();
  /** @param {string} model */
  async function visit(model) {
    if (model === session.status?.model) return;
    const work = last.get(model) ?? builtIn(scenesOf(model)[0]);
    await choose(session, work);
  }
  const tabs = models.map((model) => {
    const tip = `${scenesOf(model).slice(0, 3).map(titleOf).join(", ")} and more.`;
    return make("button", { type: "button", "data-tip": tip, click: () => visit(model) }, modelTitle(model));
  });
  byId("models").append(...tabs);
  session.watch(({ model }) => {
    if (session.work) last.set(model, session.work);
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(models[index] === model);
  });
}

/**
 * @param {Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountGallery(session) {
  mountModels(session);
  byId("scenes").addEventListener("click", async () => {
    const drafts = (await listDrafts())
      .filter((draft) => kindOf(draft) !== "watched")
      .map((draft) => draftTile(session, draft));
    const shelves = models.map((model) =>
      shelf(
        modelTitle(model),
        scenesOf(model).map((scene) => sceneTile(session, scene)),
      ),
    );
    byId("shelves").replaceChildren(...shelves, drafts.length ? shelf("Kept in this browser", drafts) : "");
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
