import { models, paramNames } from "../generated/catalog.js";
import { paramControl } from "./controls.js";
import { make } from "./dom.js";

/** @import { Description, Entry, Param } from "../engine/types.js" */
/** @import { Options } from "./attributes.js" */
/** @import { SetUp } from "./types.js" */

/** @type {(controls: Options["controls"], name: string) => boolean} */
export const offers = (controls, name) => controls === "all" || (controls !== "none" && controls.includes(name));

/**
 * Lays out the controls that are asked for and that a model has, from a maker of each kind.
 * @param {Options["controls"]} controls
 * @param {string} model
 * @param {(key: "tool" | "overlay") => HTMLElement} row
 * @param {(name: string) => HTMLElement} cell
 */
function layOut(controls, model, row, cell) {
  const { params, overlay } = models[model];
  const views = offers(controls, "views");
  const named = controls === "all" ? params : [controls].flat().filter((name) => paramNames.includes(name));
  return [
    ...(offers(controls, "tools") ? [row("tool")] : []),
    ...(views && overlay.length ? [row("overlay")] : []),
    ...[...(views ? ["view", "palette"] : []), ...named.filter((name) => params.includes(name))].map(cell),
  ];
}

/**
 * Unseen stand-ins that take exactly the room of a model's controls.
 * @type {(controls: Options["controls"], model: string) => HTMLElement[]}
 */
const standIns = (controls, model) =>
  layOut(
    controls,
    model,
    (key) => make("div", { class: "row" }, ...models[model][key].map((label) => make("s", { "data-label": label }))),
    () => make("div", { class: "cell" }),
  );

/** The controls under the picture. Their room is kept before the scene arrives, so that the page never shifts. */
export class Panel {
  element = make("div", { class: "panel", part: "controls" });
  #call;
  #layout = "";
  /** @type {((setUp: SetUp) => void)[]} */
  #updates = [];

  /** @param {(name: string, changes: object) => Promise<unknown>} call */
  constructor(call) {
    this.#call = call;
  }

  /**
   * @param {Options["controls"]} controls
   * @param {string[]} expected the models to keep room for
   * @param {SetUp} [setUp]
   */
  show(controls, expected, setUp) {
    const description = setUp?.description;
    const ranges = description?.params.map((param) => [param.name, param.min, param.max, param.logFrom, param.default]);
    const layout = JSON.stringify([controls, expected, ranges]);
    if (layout !== this.#layout) {
      this.#updates = [];
      const layers = expected.map((model) => standIns(controls, model));
      if (description) layers.push(this.#controls(controls, description));
      const filled = layers.filter((layer) => layer.length);
      this.element.replaceChildren(...filled.map((layer) => make("div", { class: "layer" }, ...layer)));
    }
    this.#layout = layout;
    if (setUp) for (const update of this.#updates) update(setUp);
  }

  /** @type {(controls: Options["controls"], description: Description) => HTMLElement[]} */
  #controls(controls, { model, params, tools, overlays, views, palettes }) {
    return layOut(
      controls,
      model,
      (key) => this.#buttons(key, key === "tool" ? tools : overlays),
      (name) => {
        const param = params.find((param) => param.name === name);
        if (param) return this.#param(param);
        return name === "view" ? this.#menu(name, views) : this.#menu("palette", palettes);
      },
    );
  }

  /** @param {Param} param */
  #param(param) {
    const { element, show } = paramControl(param, (value) => this.#call("set", { [param.name]: value }));
    this.#updates.push(({ params }) => show(params[param.name]));
    return element;
  }

  /** @type {(name: "view" | "palette", options: Entry[]) => HTMLElement} */
  #menu(name, options) {
    const choice = { name, label: name, help: "", unit: "", default: "", options };
    const { element, show } = paramControl(choice, (value) => this.#call("show", { [name]: value }));
    this.#updates.push(({ description }) => show(description[name]));
    return element;
  }

  /** @type {(key: "tool" | "overlay", entries: Entry[]) => HTMLElement} */
  #buttons(key, entries) {
    const buttons = entries.map(({ name, label, help }) => {
      const button = make("button", { type: "button", part: `button ${key}`, title: help }, label);
      this.#updates.push(({ description }) => {
        const chosen = [description[key]].flat();
        const toggled = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
        button.ariaPressed = String(chosen.includes(name));
        button.onclick = () => this.#call("show", { [key]: key === "tool" ? name : toggled });
      });
      return button;
    });
    return make("div", { class: `row ${key}`, part: `${key}s`, role: "group", "aria-label": `${key}s` }, ...buttons);
  }
}
