// The downloads of the engine: one module for each model, one for elevation files, and the assets of some scenes.
import { modelNames, sceneAssets, sceneModels } from "../generated/catalog.js";
import { files } from "../generated/files.js";
import { download } from "./download.js";
import { sceneOfState } from "./state.js";

/** @typedef {{ module: WebAssembly.Module, assets: Record<string, Uint8Array> }} Kit all that one document needs */
/** @typedef {(share: number) => void} Watcher gets the share downloaded, from 0 to 1 */

// The least module with a SIMD type: the header, then one signature, () -> v128.
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** @type {Map<string, { done: Promise<any>, watchers: Set<Watcher> }>} */
const downloads = new Map();

/**
 * Downloads a file once for any number of simulations. After a failure the next call tries again.
 * @template T
 * @param {string} name
 * @param {(bytes: ArrayBuffer | Uint8Array<ArrayBuffer>, url: URL) => T | Promise<T>} convert
 * @param {Watcher} onProgress
 * @returns {Promise<T>}
 */
async function once(name, convert, onProgress = () => {}) {
  let shared = downloads.get(name);
  if (!shared) {
    const { url, bytes } = files[name];
    const watchers = new Set();
    const done = download(url, (loaded) => {
      for (const watcher of watchers) watcher(Math.min(loaded / bytes, 1));
    }).then((whole) => convert(whole, url));
    done.catch(() => downloads.delete(name));
    shared = { done, watchers };
    downloads.set(name, shared);
  }
  shared.watchers.add(onProgress);
  return shared.done.finally(() => shared.watchers.delete(onProgress));
}

/** @type {(bytes: BufferSource, url: URL) => Promise<WebAssembly.Module>} */
const compile = (bytes, url) =>
  // Compiling from bytes works whatever MIME type the host sends.
  WebAssembly.compile(bytes).catch((cause) => {
    throw new Error(`Could not compile ${url}: ${cause.message}`, { cause });
  });

/**
 * @param {string} name a model's, or "files"
 * @param {Watcher} [onProgress]
 */
export async function loadModule(name, onProgress) {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(simdProbe))) {
    throw new Error("Eddy needs WebAssembly with SIMD, which this browser lacks or has switched off.");
  }
  return once(`eddy-${name}.wasm`, compile, onProgress);
}

/**
 * Gets what a scene document or a saved state needs. One that names no known model gets the first, which refuses it.
 * @param {import("./types.js").SceneDocument} document
 * @param {Watcher} [onProgress]
 * @returns {Promise<Kit>}
 */
export async function loadKit(document, onProgress) {
  const { scene, model } = document?.state === undefined ? (document ?? {}) : sceneOfState(document.state);
  const lookUp = (/** @type {Record<string, string>} */ table) =>
    Object.entries(table).find(([name]) => name === scene)?.[1];
  const asset = lookUp(sceneAssets);
  const [module, bytes] = await Promise.all([
    loadModule(lookUp(sceneModels) ?? modelNames.find((name) => name === model) ?? modelNames[0], onProgress),
    asset && once(asset, (whole) => new Uint8Array(whole)),
  ]);
  return { module, assets: asset && bytes ? { [asset]: bytes } : {} };
}
