/** @import { Account, Hints, Kind, Terrain } from "../../terrain/types.js" */
/** @import { Settings } from "./settings.js" */
import { make } from "../dom.js";
import { button, distance, menu, slider } from "./controls.js";

/** @typedef {{ reread: (changes: Hints) => unknown, resize: (changes: Partial<Terrain>) => unknown }} Changes */

const kinds = {
  heights: "Measured heights",
  grey: "Grey height map",
  terrarium: "Terrarium tile",
  mapbox: "Mapbox Terrain-RGB tile",
  gsi: "GSI tile of Japan",
};
const lengthUnits = { metres: "Metres", feet: "Feet", "us-feet": "US survey feet" };
const heightUnits = {
  ...lengthUnits,
  decimetres: "Decimetres",
  centimetres: "Centimetres",
  millimetres: "Millimetres",
  kilometres: "Kilometres",
};
const mapUnits = { ...lengthUnits, kilometres: "Kilometres", degrees: "Degrees", mercator: "Web Mercator" };

/**
 * Says what a file was taken to be.
 * @param {string} name
 * @param {Settings} settings
 */
export const fileAccount = (name, { terrain, hints }) => [
  make("p", { class: "terrain-name" }, name),
  make("p", { class: "hint" }, summary(terrain, /** @type {Account} */ (terrain.source), hints)),
];

/**
 * Lets the user say what a file is.
 * @param {Settings} settings
 * @param {Changes} [changes] absent if the browser had no room to keep the file
 */
export function fileControls({ terrain }, changes) {
  if (!changes) return [make("p", { class: "hint" }, "Open the file again to crop it or change its scale.")];
  const source = /** @type {Account} */ (terrain.source);
  const { reread, resize } = changes;
  const choices = source.kinds.map((kind) => /** @type {[string, string]} */ ([kind, kinds[kind]]));
  const controls = [
    choices.length > 1 &&
      menu("Read as", "What the file's values mean.", choices, source.kind, (kind) => reread({ kind })),
    unitMenus(source, reread),
    !terrain.cellX &&
      lengthSlider("Width", "How far it is from west to east.", terrain.span ?? 0, 10, 1e6, (span) => resize({ span })),
    terrain.relief &&
      lengthSlider("Height", "From the darkest point to the lightest.", terrain.relief, 1, 1e4, (relief) =>
        resize({ relief }),
      ),
  ];
  return controls.filter((control) => control instanceof Node);
}

/**
 * Buttons that read a refused picture after all.
 * @param {Kind[]} choices
 * @param {(hints: Hints) => unknown} open
 */
export function anywayControls(choices, open) {
  const buttons = choices.map((kind) => button(kinds[kind], () => open({ kind })));
  return make("span", { class: "terrain-anyway" }, make("span", {}, "Read it anyway, as:"), ...buttons);
}

/**
 * @param {Settings["terrain"]} terrain
 * @param {Account} source
 * @param {Hints} hints
 */
function summary({ cellX, cellY = 0, width, height }, source, { crop }) {
  const files = source.tiles ? `${source.tiles} tiles of ` : "";
  const part = crop ? `, cropped to ${width} × ${height}` : "";
  const cells = `${files}${source.format}, ${source.width} × ${source.height} cells${part}`;
  const extent = cellX ? `, ${distance(cellX * width)} × ${distance(cellY * height)}` : "";
  const doubt = source.cellUnit?.endsWith("feet") && source.kind === "heights" && !source.heightUnit;
  return `${cells}${extent}.${doubt ? " It does not name the unit of its heights: they may be feet too." : ""}`;
}

/**
 * @param {Account} source
 * @param {Changes["reread"]} reread
 */
function unitMenus({ kind, cellUnit, heightUnit = "metres" }, reread) {
  const menus = [
    cellUnit &&
      menu("Cells in", "The unit of the file's map.", Object.entries(mapUnits), cellUnit, (cellUnit) =>
        reread({ cellUnit }),
      ),
    kind === "heights" &&
      menu("Heights in", "The unit of the file's values.", Object.entries(heightUnits), heightUnit, (heightUnit) =>
        reread({ heightUnit }),
      ),
  ].filter((control) => control instanceof Node);
  return menus.length > 0 && make("div", { class: "terrain-pair" }, ...menus);
}

/**
 * A logarithmic slider.
 * @param {string} label
 * @param {string} tip
 * @param {number} metres
 * @param {number} least
 * @param {number} most
 * @param {(metres: number) => unknown} choose
 */
function lengthSlider(label, tip, metres, least, most, choose) {
  const valueAt = (/** @type {number} */ share) => Number((least * (most / least) ** share).toPrecision(3));
  const shareOf = (/** @type {number} */ length) => Math.log(length / least) / Math.log(most / least);
  return slider({ label, tip, value: metres, valid: [0.01, most], valueAt, shareOf, choose });
}
