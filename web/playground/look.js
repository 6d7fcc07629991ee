// How the scene is shown: its view, palette and overlays, the colour scale, the section's line and the walls.
import { byId, make } from "./dom.js";
import { mention } from "./notice.js";
import { choices, control } from "./parameters.js";

/** @import { Session, Status } from "./session.js" */
/** @import { Entry, Pair, Shown } from "../engine/types.js" */
/** @typedef {{ nodes: Node[], follow: (status: Status) => void }} Part */
/** @typedef {(changes: Shown) => Promise<void>} Show */

/**
 * @param {string} title
 * @param {Entry[]} entries
 * @param {"view" | "palette" | "overlay"} key
 * @param {(name: string, toggled: string[]) => unknown} press
 * @returns {Part}
 */
function chooser(title, entries, key, press) {
  const row = choices(title, entries, press);
  const offered = entries.length > (key === "overlay" ? 0 : 1);
  return { nodes: offered ? [make("h3", {}, title), row.element] : [], follow: (status) => row.show(status[key]) };
}

/**
 * Holds the colour scale still, so that two moments or two runs can be compared.
 * @param {Session} session
 * @param {Show} show
 * @returns {Part}
 */
function scaleLock(session, show) {
  async function click() {
    if (session.status?.range) return show({ range: null });
    const { legend } = await session.sim.render({ width: 64 });
    if (!legend || legend.min === legend.max) return mention("This view has no scale to fix yet.");
    return show({ range: [Number(legend.min.toPrecision(3)), Number(legend.max.toPrecision(3))] });
  }
  /**
   * @param {number} end
   * @param {number} value
   */
  function type(end, value) {
    const [low, high] = (session.status?.range ?? [0, 1]).with(end, value);
    if (low < high) return show({ range: [low, high] });
    mention("The scale needs two numbers, the lower one first.");
    return session.refresh();
  }
  const ends = ["Low", "High"].map((name, end) =>
    make("input", {
      type: "number",
      step: "any",
      "aria-label": `${name} end of the scale`,
      change: (event) => type(end, event.target.valueAsNumber),
    }),
  );
  const lock = make("button", { type: "button", class: "button", click }, "Fix the scale");
  const tip = "Holds the colours' scale still, so that you can compare.";
  const row = make("div", { class: "row range", "data-tip": tip }, lock, ...ends);
  /** @param {Status} status */
  function follow({ range, view, views }) {
    // A model's first view is a picture of the fluid, and not of a quantity.
    row.hidden = view === views[0].name || view === "section";
    lock.ariaPressed = String(Boolean(range));
    for (const [index, end] of ends.entries()) {
      end.hidden = !range;
      // A late report must not overwrite what is being typed.
      if (range && end !== document.activeElement) end.valueAsNumber = range[index];
    }
  }
  return { nodes: [row], follow };
}

/**
 * Slides the line that the section cuts along, and turns it to run across or down the map.
 * @param {Status} status
 * @param {Show} show
 * @returns {Part}
 */
function sectionLine({ extent: [width, height] }, show) {
  let line = { across: true, share: 0.5 };
  /** @param {Partial<typeof line>} changes */
  function move(changes) {
    const { across, share } = { ...line, ...changes };
    /** @type {(end: number) => Pair} */
    const point = (end) => (across ? [end * width, share * height] : [share * width, end * height]);
    return show({ section: [point(0), point(1)] });
  }
  const directions = [
    { name: "across", label: "Left to right", help: "Cut along a row of the map." },
    { name: "down", label: "Top to bottom", help: "Cut along a column of the map." },
  ];
  const direction = choices("Direction of the cut", directions, (name) => move({ across: name === "across" }));
  const param = { name: "", label: "Place of the cut", help: "Slides the cut over the map.", unit: "%", default: 50 };
  const place = control({ ...param, min: 0, max: 100 }, (percent) => move({ share: Number(percent) / 100 }));
  /** @param {Status} status */
  function follow({ view, section }) {
    const [[x0, y0], [x1, y1]] = section ?? [
      [0, height / 2],
      [width, height / 2],
    ];
    const across = Math.abs(x1 - x0) >= Math.abs(y1 - y0);
    line = { across, share: across ? (y0 + y1) / 2 / height : (x0 + x1) / 2 / width };
    direction.element.hidden = place.element.hidden = view !== "section";
    direction.show(y0 === y1 ? "across" : x0 === x1 ? "down" : []);
    place.show(100 * line.share);
  }
  return { nodes: [direction.element, place.element], follow };
}

/**
 * @param {Show} show
 * @returns {Part}
 */
function wallColor(show) {
  const looks = [
    { name: "own", label: "Plain", help: "Walls in the palette's colour." },
    { name: "none", label: "Hidden", help: "Walls still stop the fluid, and are not painted." },
  ];
  const row = choices("Walls", looks, (name) => show({ walls: name === "none" ? name : null }));
  const input = make("input", {
    type: "color",
    value: "#f2f4f8",
    input: (event) => show({ walls: event.target.value }),
  });
  const swatch = make("label", { class: "swatch row", "data-tip": "Paint the walls in any colour." }, input, "Paint");
  row.element.append(swatch);
  /** @param {Status} status */
  function follow({ walls }) {
    const painted = walls?.startsWith("#");
    row.show(walls || "own");
    swatch.classList.toggle("any", !painted);
    if (walls && painted) input.value = walls;
  }
  return { nodes: [make("h3", {}, "Walls"), row.element], follow };
}

/**
 * @param {Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountLook(session) {
  /** @type {Show} */
  const show = (changes) => session.adjust(session.sim.show(changes));
  // A scale that suits one quantity means nothing for the next.
  const showView = (/** @type {string} */ view) => show(view === session.status?.view ? {} : { view, range: null });
  const showPalette = (/** @type {string} */ palette) => show({ palette });

  /** @type {Part[]} */
  let parts = [];
  let built = "";
  session.watch((status) => {
    const { model, extent, views, palettes, overlays, traits } = status;
    const offer = JSON.stringify([model, extent, views, palettes, overlays]);
    if (built !== offer) {
      parts = [
        chooser("View", views, "view", showView),
        scaleLock(session, show),
        sectionLine(status, show),
        chooser("Palette", palettes, "palette", showPalette),
        chooser("Overlays", overlays, "overlay", (_, overlay) => show({ overlay })),
        ...(traits.walls ? [wallColor(show)] : []),
      ];
      byId("look").replaceChildren(...parts.flatMap(({ nodes }) => nodes));
    }
    built = offer;
    for (const { follow } of parts) follow(status);
  });

  /** @param {"view" | "palette"} key */
  async function next(key) {
    const description = await session.sim.describe();
    const names = description[`${key}s`].map(({ name }) => name);
    return names[(names.indexOf(description[key]) + 1) % names.length];
  }
  return [
    { key: "v", does: "Next view", run: () => next("view").then(showView) },
    { key: "c", does: "Next palette", run: () => next("palette").then(showPalette) },
  ];
}
