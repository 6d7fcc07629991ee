// The tabs that switch between the models, and the link to each one's article.
import { rest } from "../annotations/throttle.js";
import { loadModule } from "../engine/module.js";
import { modelNames, models, sceneModels, sceneNames } from "../generated/catalog.js";
import { builtIn } from "./documents.js";
import { byId, make } from "./dom.js";
import { kindOf, listDrafts, workOf } from "./drafts.js";
import { mention, notify } from "./notice.js";

/** The running scene has the machine to itself for this long before each further download. */
const settleMs = 1000;

/** @param {string} model */
export const scenesOf = (model) => sceneNames.filter((scene) => sceneModels[scene] === model);

/** @param {string} model */
export const articleOf = (model) => `articles/${model}/index.html`;

/** @param {import("./drafts.js").Draft} draft */
const modelOf = ({ built }) => built.model ?? sceneModels[built.scene ?? ""];

/** Fetches the other models once the first is running, so that a tab opens at once. A failure is told when it is used. */
async function fetchWhenIdle() {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  for (const model of modelNames) {
    await rest(settleMs);
    await new Promise((idle) => (globalThis.requestIdleCallback ?? setTimeout)(idle));
    await loadModule(model).catch(() => {});
  }
}

/**
 * Each tab goes back to what was last open in it, or after a reload to what was last built there.
 * @param {import("./session.js").Session} session
 */
export function mountModels(session) {
  /** @type {Map<string, import("./documents.js").Work>} */
  const last = new Map();

  /** @param {string} model */
  async function visit(model) {
    if (model === session.status?.model) return;
    notify("");
    const work = last.get(model);
    if (work) return session.open(work);
    const draft = (await listDrafts()).find((draft) => kindOf(draft) !== "watched" && modelOf(draft) === model);
    await session.open(draft ? await workOf(draft) : builtIn(scenesOf(model)[0]));
    if (draft) mention("This is what you last built here. Reset brings back the original.");
  }

  const tabs = modelNames.map((model) => {
    // A phone has room for one word.
    const [first, ...more] = models[model].label.split(" ");
    const words = make("span", {}, first, make("span", { class: "wide" }, ...more.map((word) => ` ${word}`)));
    const attributes = {
      type: "button",
      value: model,
      "aria-label": models[model].label,
      "data-tip": models[model].help,
    };
    return make("button", { ...attributes, click: () => visit(model) }, words);
  });
  byId("models").append(...tabs);
  session.sim.addEventListener("load", fetchWhenIdle, { once: true });
  session.watch(({ model }) => {
    if (session.work) last.set(model, session.work);
    for (const tab of tabs) tab.ariaPressed = String(tab.value === model);
    byId("article").href = articleOf(model);
  });
}
