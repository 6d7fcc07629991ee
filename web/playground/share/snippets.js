// The texts that people paste elsewhere.

/** @import { SceneDocument } from "../../engine/types.js" */

/** The keys of a scene document that are also attributes of the element. */
const lookKeys = /** @type {const} */ (["tool", "view", "palette", "overlay"]);

/** The room that the element's controls take in a frame 720 pixels wide. */
const controlsHeight = 168;

/** @param {string} text */
const escapeAttribute = (text) => text.replace(/[&"<>\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {Record<string, unknown>} values */
const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeAttribute([value].flat().join(" "))}"`)
    .join("");

/** @param {string} file one of Eddy's, beside this page */
export const addressOf = (file) => new URL(file, location.href).href;

/**
 * Says a built-in scene with other parameters or another look in attributes, which are easy to edit by hand.
 * @param {SceneDocument} scene
 * @param {import("../documents.js").Work} work
 * @returns {Record<string, unknown> | undefined} nothing if more than that has changed
 */
export function asAttributes(scene, { address, untouched = {} }) {
  const differs = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) !== JSON.stringify(b);
  const look = Object.fromEntries(
    lookKeys.filter((key) => differs(scene[key], untouched[key])).map((key) => [key, scene[key]]),
  );
  if (!address.startsWith("?") || differs(scene, { ...untouched, ...look, params: scene.params })) return undefined;
  const params = Object.entries(scene.params ?? {}).filter(([name, value]) => value !== untouched.params?.[name]);
  return { scene: scene.scene, ...Object.fromEntries(params), ...look };
}

/**
 * The two lines that embed a scene.
 * @param {Record<string, unknown>} values the element's attributes
 * @param {SceneDocument} [scene] goes inside the element
 */
export function snippet(values, scene) {
  // With no "<" left, a caption can neither close the script nor open a comment.
  const child = scene
    ? `<script type="application/json">${JSON.stringify(scene).replaceAll("<", "\\u003c")}</script>`
    : "";
  const script = `<script${attributes({ type: "module", src: addressOf("eddy.js") })}></script>`;
  return `${script}\n<eddy-sim${attributes(values)}>${child}</eddy-sim>`;
}

/**
 * @param {Record<string, string>} query the element's attributes
 * @param {string} fragment
 * @param {{ caption: string, extent: number[] }} description
 */
export function iframe(query, fragment, { caption, extent }) {
  const height = Math.round(Math.min((720 * extent[1]) / extent[0], 720)) + ("controls" in query ? controlsHeight : 0);
  const rest = `?${new URLSearchParams(query)}`.replace(/\?$/, "") + fragment;
  const values = { src: addressOf(`embed.html${rest}`), title: caption || "Fluid simulation", width: 720, height };
  return `<iframe${attributes({ ...values, loading: "lazy", style: "max-width: 100%; border: 0" })}></iframe>`;
}
