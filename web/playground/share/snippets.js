// The texts that people paste elsewhere.

import { roomFor } from "../../element/room.js";
import { essenceOf } from "../documents.js";

/** @import { Description, SceneDocument } from "../../engine/types.js" */
/** @typedef {Parameters<typeof roomFor>[0]} Room */

/** The keys of a scene document that are also attributes of the element. */
const lookKeys = /** @type {const} */ (["tool", "view", "palette", "overlay", "range", "walls"]);

/** A host that strips styles leaves an iframe this wide, and a little higher than it needs to be. */
const plainFrame = { width: 720, controls: 230 };

/** @param {string} text */
const escapeAttribute = (text) => text.replace(/[&"<>{\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {Record<string, unknown>} values */
const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeAttribute([value].flat().join(" "))}"`)
    .join("");

/** @param {string} file one of Eddy's, beside this page */
export const addressOf = (file) => new URL(file, location.href).href;

/** @type {(a: unknown, b: unknown) => boolean} */
const differs = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

/**
 * Says a built-in scene with other parameters or another look in attributes, which are easy to edit by hand.
 * @param {SceneDocument} scene
 * @param {import("../documents.js").Work} work
 * @returns {Record<string, unknown> | undefined} nothing if more than that has changed
 */
export function asAttributes(scene, { address, origin, untouched = {} }) {
  const changed = lookKeys.filter((key) => differs(scene[key], untouched[key]));
  const look = Object.fromEntries(changed.map((key) => [key, scene[key]]));
  const { params = {}, camera } = scene;
  const rest = (/** @type {SceneDocument} */ document) => ({ ...document, ...look, params });
  // An attribute can neither take a key away, nor say where a camera looks.
  const unsayable =
    changed.some((key) => !scene[key]) || (camera && (!origin.camera || differs(camera, untouched.camera)));
  if (!address.startsWith("?") || unsayable || essenceOf(rest(scene)) !== essenceOf(rest(untouched))) return undefined;
  const moved = Object.entries(params).filter(([name, value]) => value !== untouched.params?.[name]);
  return { scene: scene.scene, ...Object.fromEntries(moved), ...look, ...(camera && { camera: "tilted" }) };
}

/**
 * The controls that a shared figure gets: its scene's own, and those that every scene has.
 * @param {Description} description
 */
export function controlsFor({ sliders, gauges, camera }) {
  const own = [sliders.length && "sliders", gauges.length && "gauges", camera && "camera"].filter(Boolean);
  return ["tools reset", ...own, "dt g friction viscosity dissipation radius"].join(" ");
}

/**
 * Embeds a scene. Markdown passes HTML through only from a tag that is alone on its line, and up to a blank line.
 * The empty div holds the figure's room until the script has run.
 * @param {Record<string, unknown>} values the element's attributes
 * @param {Room} room
 * @param {SceneDocument} [scene] goes inside the element
 */
export function snippet(values, room, scene) {
  // With no "<" left, a caption can neither close the script nor open a comment. Liquid and Hugo take "{{" and "{%".
  const json = JSON.stringify(scene ?? "").replace(
    /<|\{(?=[{%])/g,
    (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`,
  );
  return [
    `<script${attributes({ type: "module", src: addressOf("eddy.js") })}></script>`,
    `<eddy-sim${attributes(values)}>`,
    `<div${attributes({ style: `padding-top:${roomFor(room)}` })}></div>`,
    ...(scene ? [`<script type="application/json">${json}</script>`] : []),
    "</eddy-sim>",
  ].join("\n");
}

/**
 * An iframe whose height follows its width as the figure's does, so that it has no empty bands.
 * @param {Record<string, string>} query the element's attributes
 * @param {string} fragment
 * @param {Room} room
 * @param {string} caption
 */
export function iframe(query, fragment, room, caption) {
  const { width, controls } = plainFrame;
  const rest = `?${new URLSearchParams(query)}`.replace(/\?$/, "") + fragment;
  const values = {
    src: addressOf(`embed.html${rest}`),
    title: caption || "Fluid simulation",
    width,
    height: Math.round(width / (room.aspect ?? 16 / 9)) + (room.controls ? controls : 0),
    loading: "lazy",
    style: `display:block;width:100%;height:${roomFor(room, "cqw")};border:0`,
  };
  return `<div style="container-type:inline-size">\n<iframe${attributes(values)}></iframe>\n</div>`;
}
