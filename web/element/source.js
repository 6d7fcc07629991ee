// Where a figure's scene comes from: its attributes, and its child <script>.
import { readScene } from "../document.js";
import { models, sceneModels, sceneNames, sceneSizes } from "../generated/catalog.js";
import { decodeLink } from "../link.js";
import { checkSize } from "../terrain/limits.js";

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
 * Fetches the file that an attribute names, if it is there.
 * @param {HTMLElement} host
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function fetchFile(host, name, signal) {
  const address = host.getAttribute(name);
  if (address === null) return undefined;
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    checkSize(Number(response.headers.get("Content-Length")));
    return { url: response.url, bytes: new Uint8Array(await response.arrayBuffer()) };
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message.replace(/^terrain: /, "");
    throw new Error(`${name}: could not download "${address}": ${reason}`, { cause });
  }
}

/**
 * The document in `src`, which is a share link or a file's address, or else in the child.
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 */
async function readDocument(host, signal) {
  const shared = await decodeLink(host.getAttribute("src")?.replace(/^[^#]*/, "") ?? "");
  if (shared) return shared;
  const json = await fetchFile(host, "src", signal);
  return json ? readScene(json.bytes, "src") : inlineDocument(host);
}

/**
 * Gives the scene document that the attributes name.
 * @param {HTMLElement} host
 * @param {AbortSignal} signal
 * @returns {Promise<SceneDocument>}
 */
export async function readSource(host, signal) {
  const state = await fetchFile(host, "state", signal);
  if (state) return { state: state.bytes };
  const [given, ground] = await Promise.all([readDocument(host, signal), fetchFile(host, "terrain", signal)]);
  const document = withScene(host, given);
  if (!ground) return document;
  const { readTerrain } = await import("../engine.js");
  return { ...document, terrain: { ...(await readTerrain(ground.bytes, { name: ground.url, signal })), flood: true } };
}

/**
 * What can be told of the scene before anything is downloaded, so that its room is ready for it.
 * @param {HTMLElement} host
 * @returns {{ aspect?: number, model?: string }}
 */
export function foresee(host) {
  const has = (/** @type {string} */ name) => host.hasAttribute(name);
  try {
    const document = withScene(host, has("src") ? {} : inlineDocument(host));
    const { scene = "", model = sceneModels[scene], lattice } = document;
    if (has("state") || !Object.hasOwn(models, model)) return {};
    const [across, down, ownPitch] = sceneSizes[scene] ?? models[model].size;
    const pitch = lattice ? (lattice === "hex" ? Math.sqrt(3) / 2 : 1) : ownPitch;
    const aspect = (document.width ?? across) / (document.height ?? down) / pitch;
    return has("src") || has("terrain") || !(aspect > 0 && aspect < Infinity) ? { model } : { model, aspect };
  } catch {
    // Loading will say what is wrong.
    return {};
  }
}
