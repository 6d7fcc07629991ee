// Where a figure's scene comes from: its attributes, and its child <script>.
import { readScene } from "../document.js";
import { fetchBytes } from "../engine/download.js";
import { models, sceneModels, sceneNames, sceneSizes, sceneSliderCounts } from "../generated/catalog.js";
import { decodeLink } from "../link.js";
import { checkSize } from "../terrain/limits.js";
import { sourceAttributes } from "./attributes.js";

/** @import { SceneDocument } from "../engine/types.js" */

/** @param {HTMLElement} host */
export const inlineText = (host) => inlineScript(host)?.textContent ?? "";

/**
 * Markdown may wrap the child in a paragraph. One in a label is the page's own.
 * @param {HTMLElement} host
 */
const inlineScript = (host) => host.querySelector('script[type="application/json"]:not([data-at] *)');

/** @param {HTMLElement} host */
export const declaresScene = (host) =>
  Boolean(inlineText(host).trim()) || sourceAttributes.some((name) => host.hasAttribute(name));

/** @type {(host: HTMLElement) => SceneDocument | undefined} */
function inlineDocument(host) {
  const text = inlineText(host);
  if (/^\s*\{\s*(&quot;|&ldquo;|“)/.test(text)) {
    throw new Error("<script>: its quotes were changed, as Markdown does unless <eddy-sim …> is alone on its line");
  }
  return text.trim() ? readScene(text, "<script>") : undefined;
}

/**
 * Whether a document is no change to be laid over this built-in scene: it is of another model, or is a whole scene as
 * `toScene` writes one.
 * @type {(document: SceneDocument, scene: string) => boolean}
 */
function isOtherScene({ scene: own, model, version, width, height, cellSize, params }, scene) {
  const whole = version && model && width && height && cellSize && params;
  return own !== scene && Boolean(whole || (model && model !== sceneModels[scene]));
}

/** @type {(host: HTMLElement, document: SceneDocument | undefined) => SceneDocument} */
function withScene(host, document) {
  const scene = host.getAttribute("scene");
  if (scene !== null && document && isOtherScene(document, scene)) return { scene };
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
    /** @type {(loaded: number, response: Response) => void} */
    const limit = (loaded, { headers }) => checkSize(Math.max(loaded, Number(headers.get("Content-Length"))));
    const { url, bytes } = await fetchBytes(address, limit, { signal });
    return { url, bytes: new Uint8Array(bytes) };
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
 * @param {SceneDocument} [assigned] the one in the `scene` property, which wins over them
 * @returns {Promise<SceneDocument>}
 */
export async function readSource(host, signal, assigned) {
  if (assigned) return assigned;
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
 * @param {SceneDocument} [assigned]
 * @returns {{ aspect?: number, model?: string, sliders?: number }}
 */
export function foresee(host, assigned) {
  const has = (/** @type {string} */ name) => !assigned && host.hasAttribute(name);
  try {
    const document = assigned ?? withScene(host, has("src") ? {} : inlineDocument(host));
    const { scene = "", model = sceneModels[scene], lattice } = document;
    if (has("state") || !Object.hasOwn(models, model)) return {};
    const [across, down, ownPitch] = sceneSizes[scene] ?? models[model].size;
    const pitch = lattice ? (lattice === "hex" ? Math.sqrt(3) / 2 : 1) : ownPitch;
    const aspect = (document.width ?? across) / (document.height ?? down) / pitch;
    const sliders = has("src") ? undefined : (document.sliders?.length ?? sceneSliderCounts[scene] ?? 0);
    const shaped = !has("src") && !has("terrain") && aspect > 0 && aspect < Infinity;
    return { model, sliders, aspect: shaped ? aspect : undefined };
  } catch {
    // Loading will say what is wrong.
    return {};
  }
}
