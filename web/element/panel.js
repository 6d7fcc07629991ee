import { offers } from "./attributes.js";
import { choiceRow, paramControl, sliderControl } from "./controls.js";
import { make } from "./dom.js";
import { offeredParams, panelHeight } from "./room.js";

/** @import { Description, Entry, Param } from "../engine/types.js" */
/** @import { Controls } from "./room.js" */
/** @import { SetUp } from "./types.js" */

/** The controls under the picture. Their room is kept before the scene arrives, so that the page never shifts. */
export class Panel {
  /** Where the buttons for time go when they leave the picture, and where gauges are plotted. */
  transport = make("div");
  plot = make("div", { class: "plot", part: "plot" });
  #settings = make("div");
  element = make("div", { class: "panel", part: "controls" }, this.transport, this.#settings, this.plot);
  #figure;
  #layout = "";
  /** @type {((setUp: SetUp) => void)[]} */
  #updates = [];

  /** @param {import("./figure.js").Figure} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  /**
   * @param {Controls} controls
   * @param {{ model?: string, sliders?: number }} [expected] the scene to keep room for
   * @param {SetUp} [setUp]
   */
  show(controls, expected, setUp) {
    const description = setUp?.description;
    const room = expected ? panelHeight(controls, expected, "cqw") : [];
    this.element.style.minHeight = room.length ? `calc(${room.join(" + ")})` : "";
    this.plot.hidden = !offers(controls, "gauges");

    const layout = JSON.stringify([
      controls,
      description?.params.map((p) => [p.name, p.min, p.max, p.logFrom, p.default, p.options?.length]),
      description?.sliders.map((slider) => ({ ...slider, value: 0 })),
      [description?.tools, description?.views, description?.overlays].map((list) => list?.map(({ name }) => name)),
    ]);
    if (layout !== this.#layout) {
      this.#updates = [];
      this.#settings.replaceChildren(...(description ? this.#build(controls, description) : []));
    }
    this.#layout = layout;
    if (setUp) for (const update of this.#updates) update(setUp);
  }

  /** @type {(controls: Controls, description: Description) => HTMLElement[]} */
  #build(controls, description) {
    const { params, tools, overlays, views, palettes } = description;
    const names = params.map(({ name }) => name);
    const cells = [
      ...(offers(controls, "sliders") ? description.sliders.map((slider, i) => this.#slider(slider, i)) : []),
      ...(offers(controls, "views") ? [this.#menu("view", views), this.#menu("palette", palettes)] : []),
      ...offeredParams(controls, names).map((name) => this.#param(params[names.indexOf(name)])),
    ];
    const grid = make("div", { class: "cells" }, ...cells);
    grid.style.setProperty("--count", String(cells.length));
    return [
      ...(offers(controls, "tools") ? [this.#buttons("tool", tools)] : []),
      ...(offers(controls, "views") && overlays.length ? [this.#buttons("overlay", overlays)] : []),
      grid,
    ];
  }

  /**
   * Makes a call for a control. A refusal is shown, and passed on so that the control goes back.
   * @type {(name: string, changes: object) => Promise<unknown>}
   */
  #call(name, changes) {
    const call = this.#figure.life.call(name, changes);
    call.catch(this.#figure.complain);
    return call;
  }

  /** @param {Param} param */
  #param(param) {
    const { name } = param;
    const { element, show } = paramControl(param, (value) => this.#call("set", { [name]: value }));
    this.#updates.push(({ params, description }) => {
      const now = description.params.find((other) => other.name === name);
      show(params[name], now);
    });
    return element;
  }

  /** @type {(slider: Description["sliders"][number], index: number) => HTMLElement} */
  #slider(slider, index) {
    const { element, show } = sliderControl(slider, (value) => this.#call("change", { [slider.path]: value }));
    this.#updates.push(({ description }) => show(description.sliders[index].value));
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
    const { element, show } = choiceRow(
      `${key}s`,
      entries,
      (name, toggled) => this.#call("show", { [key]: key === "tool" ? name : toggled }),
      ({ help }) => ({ part: `button ${key}`, title: help }),
    );
    element.classList.add(key);
    element.part.add(`${key}s`);
    this.#updates.push(({ description }) => show(description[key]));
    return element;
  }
}
