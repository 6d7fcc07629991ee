// How much room a figure takes. It depends on no font, so a snippet can keep that room before any script runs.
import { models } from "../generated/catalog.js";
import { offers, readers } from "./attributes.js";

/** @typedef {import("./attributes.js").Options["controls"]} Controls */

/** How many sliders and how many buttons stand in a row, below each width. */
export const columns = [
  { below: 560, cells: 2, buttons: 4 },
  { below: 880, cells: 3, buttons: 7 },
  { below: Infinity, cells: 5, buttons: 11 },
];

/** The heights of the panel's parts, in pixels. Each has a gap above it. */
export const heights = { gap: 8, button: 30, cell: 46, stage: 48, gauges: 150 };

/** @param {Controls} controls whether the buttons for time stand under the picture, where they hide no cell */
export const docksTransport = (controls) => offers(controls, "step") || offers(controls, "stage");

/** @type {(controls: Controls, names: string[]) => string[]} the parameters that are asked for, in that order */
export const offeredParams = (controls, names) =>
  controls === "all" ? names : [controls].flat().filter((name) => names.includes(name));

/** @type {(controls: Controls, model: string, sliders: number, layout: (typeof columns)[number]) => number} */
function heightAt(controls, model, sliders, layout) {
  const { params, tool, overlay } = models[model];
  const count = (/** @type {string} */ group, n = 1) => (offers(controls, group) ? n : 0);
  const cells = count("sliders", sliders) + count("views", 2) + offeredParams(controls, params).length;
  const buttonRows = [count("tools", tool.length), count("views", overlay.length)].map((n) => n / layout.buttons);
  const parts = [
    ...[Number(docksTransport(controls)), ...buttonRows].map((rows) => [rows, heights.button]),
    [cells / layout.cells, heights.cell],
    [count("stage"), heights.stage],
    [count("gauges"), heights.gauges],
  ];
  return parts.reduce((sum, [rows, height]) => sum + Math.ceil(rows) * (height + heights.gap), 0);
}

/**
 * The height of the controls, as terms of a CSS sum.
 * @param {Controls} controls
 * @param {{ model?: string, sliders?: number }} scene with no model, the room of the largest is kept
 * @param {string} unit a hundredth of the figure's width
 */
export function panelHeight(controls, { model, sliders = model ? 0 : 2 }, unit) {
  const candidates = model ? [model] : Object.keys(models);
  const pixels = columns.map((layout) => Math.max(...candidates.map((m) => heightAt(controls, m, sliders, layout))));
  const terms = columns.map(({ below }, i) => {
    const more = pixels[i] - (pixels[i + 1] ?? 0);
    // A steep ramp that is clamped is a step: these pixels count only below that width.
    return more && (below < Infinity ? `clamp(0px, (${below}px - 100${unit}) * 9999, ${more}px)` : `${more}px`);
  });
  return terms.filter(Boolean).reverse();
}

/**
 * A figure's height as a CSS length: in "%" for a `padding-top`, or in "cqw" for a `height`.
 * @param {{ aspect?: number, controls?: string | null, model?: string, sliders?: number }} figure
 *   `controls` is the attribute's text. A scene from a file has no `aspect` and no `model`.
 */
export function roomFor({ aspect = 16 / 9, controls = null, ...scene }, unit = "%") {
  const picture = `${Number((100 / aspect).toFixed(4))}${unit}`;
  const terms = panelHeight(readers.controls(controls), scene, unit);
  return terms.length ? `calc(${[picture, ...terms].join(" + ")})` : picture;
}
