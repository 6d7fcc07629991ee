import { paramNames } from "../generated/catalog.js";
import { controlGroups } from "./attributes.js";
import { paramControl } from "./controls.js";
import { make } from "./dom.js";

/** @import { Description, Entry } from "../engine/types.js" */
/** @import { Options } from "./attributes.js" */
/** @import { SetUp } from "./types.js" */

/** @type {(controls: Options["controls"], name: string) => boolean} */
export const offers = (controls, name) => controls === "all" || (controls !== "none" && controls.includes(name));

/** The controls under the picture. Every row and cell has a fixed height, and is there, empty, before the scene is. */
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
   * @param {string[]} expected the parameters that the scene is thought to have, until it is there
   * @param {SetUp} [setUp]
   */
  show(controls, expected, setUp) {
    const description = setUp?.description;
    const all = description?.params.map(({ name }) => name) ?? expected;
    const names = controls === "all" ? all : [controls].flat().filter((name) => paramNames.includes(name));
    const ranges = description?.params.map((param) => [param.min, param.max, param.logFrom, param.default]);
    const layout = JSON.stringify([controlGroups.map((g) => offers(controls, g)), names, description?.model, ranges]);
    if (layout !== this.#layout) this.#build(controls, names, description);
    this.#layout = layout;
    if (setUp) for (const update of this.#updates) update(setUp);
  }

  /** @type {(controls: Options["controls"], names: string[], description?: Description) => void} */
  #build(controls, names, description) {
    this.#updates = [];
    const rows = [];
    const cells = names.map((name) => this.#param(description?.params.find((param) => param.name === name)));
    if (offers(controls, "tools")) rows.push(this.#buttons("tool", "Tool", description?.tools));
    if (offers(controls, "views")) {
      cells.unshift(
        this.#menu("view", "View", description?.views),
        this.#menu("palette", "Palette", description?.palettes),
      );
      rows.push(this.#buttons("overlay", "Overlay", description?.overlays));
    }
    this.element.replaceChildren(...rows, ...cells);
  }

  /** @param {import("../engine/types.js").Param} [param] */
  #param(param) {
    if (!param) return make("div", { class: "cell" });
    const { element, show } = paramControl(param, (value) => this.#call("set", { [param.name]: value }));
    this.#updates.push(({ params }) => show(params[param.name]));
    return element;
  }

  /** @type {(name: "view" | "palette", label: string, options?: Entry[]) => HTMLElement} */
  #menu(name, label, options) {
    if (!options) return this.#param();
    const choice = { name, label, help: "", unit: "", default: "", options };
    const { element, show } = paramControl(choice, (value) => this.#call("show", { [name]: value }));
    this.#updates.push(({ description }) => show(description[name]));
    return element;
  }

  /** @type {(key: "tool" | "overlay", label: string, entries?: Entry[]) => HTMLElement} */
  #buttons(key, label, entries = []) {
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
    return make("div", { class: `row ${key}`, part: `${key}s`, role: "group", "aria-label": label }, ...buttons);
  }
}
