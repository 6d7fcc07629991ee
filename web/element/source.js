// Where a figure's scene comes from: its attributes, and its child <script>.
import { readScene } from "../document.js";
import { download } from "../engine/download.js";
import { modelAspects, sceneAspects, sceneModels, sceneNames } from "../generated/catalog.js";

/** @import { SceneDocument } from "../engine/types.js" */

/** @param {HTMLElement} host */
export const inlineText = (host) => host.querySelector(':scope > script[type="application/json"]')?.textContent ?? "";

/** @type {(host: HTMLElement) => SceneDocument | undefined} */
function inlineDocument(host) {
  const text = inlineText(host);
  return text.trim() ? readScene(text, "<script>") : undefined;
}

/** @type {(host: HTMLElement, document: SceneDocument | undefined) => SceneDocument} */
function withScene(host, document) {
  const scene = host.getAttribute("scene");
  if (scene !== null) return { ...document, model: undefined, scene };
  if (host.hasAttribute("terrain") && !document?.scene) return { model: "terrain", ...document };
  return document ?? { scene: sceneNames[0] };
}

/**
 * Fetches what the attributes name.
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @returns {Promise<SceneDocument>}
 */
export async function readSource(host, signal) {
  /** @param {string} name */
  const fetched = async (name) => {
    const address = host.getAttribute(name);
    if (address === null) return undefined;
    try {
      return new Uint8Array(await download(new URL(address, host.baseURI), undefined, { signal }));
    } catch (cause) {
      throw new Error(`${name}: ${/** @type {Error} */ (cause).message}`, { cause });
    }
  };
  const state = await fetched("state");
  if (state) return { state };
  const [json, ground] = await Promise.all([fetched("src"), fetched("terrain")]);
  const document = withScene(host, json ? readScene(json, "src") : inlineDocument(host));
  if (!ground) return document;
  const { readTerrain } = await import("../terrain/index.js");
  const name = new URL(String(host.getAttribute("terrain")), host.baseURI).pathname.split("/").pop();
  return { ...document, terrain: await readTerrain(ground, { name }) };
}

/**
 * What can be told of the scene before anything is downloaded, so that its box is ready for it.
 * @param {HTMLElement} host
 * @returns {{ aspect: number, model?: string } | undefined} nothing if the scene is still a mystery
 */
export function foresee(host) {
  try {
    const { scene = "", model = sceneModels[scene], width, height, lattice } = withScene(host, inlineDocument(host));
    const pitch = lattice === "hex" ? Math.sqrt(3) / 2 : 1;
    const aspect = Number(width) / Number(height) / pitch || sceneAspects[scene] || modelAspects[model] / pitch;
    return aspect > 0 && aspect < Infinity ? { aspect, model } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Tells whether a file decides the scene's shape.
 * @param {HTMLElement} host
 */
export const isFetched = (host) => ["src", "state", "terrain"].some((name) => host.hasAttribute(name));
