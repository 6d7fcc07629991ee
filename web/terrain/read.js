/** @import { Content, FileBytes, Given, ReadOptions, Request, Terrain, Watch } from "./types.js" */
import { startWorker } from "../element/start-worker.js";
import { loadModule } from "../engine/module.js";
import { checkChoice, refusal } from "./errors.js";
import { checkSize, maxMembers } from "./limits.js";
import { heightUnits, mapUnits } from "./units.js";

const optionNames = ["name", "beside", "kind", "cellUnit", "heightUnit", "crop", "signal", "onProgress"];

/**
 * @param {FileBytes | FileBytes[]} given
 * @param {ReadOptions} options
 * @returns {Promise<Terrain>}
 */
export async function read(given, options) {
  for (const key of Object.keys(options)) checkChoice("readTerrain's option", key, optionNames);
  const { signal, onProgress, name, beside = {}, ...hints } = options;
  checkChoice("cellUnit", hints.cellUnit, mapUnits);
  checkChoice("heightUnit", hints.heightUnit, heightUnits);
  const names = [name].flat();
  const files = [given].flat().map((file, n) => named(file, names[n]));
  if (files.length === 0 || files.length > maxMembers)
    throw refusal(`expected 1 to ${maxMembers} files, got ${files.length}`);
  const bytes = files.reduce((sum, { content }) => sum + ("size" in content ? content.size : content.length), 0);
  checkSize(bytes, files.length > 1 ? "the files have" : undefined);
  const sides = beside instanceof Map ? [...beside] : Object.entries(beside);
  const request = { files, beside: sides.map(([name, file]) => named(file, name)), hints };

  const module = await loadModule("files");
  signal?.throwIfAborted();
  const watch = { signal, onProgress };
  const terrain = "document" in globalThis && (await inWorker(module, request, watch));
  return terrain || (await import("./decode.js")).decode(module, request, watch);
}

/**
 * @param {unknown} file
 * @param {string} [name]
 * @returns {Given}
 */
function named(file, name) {
  const content = bytesOrBlob(file);
  const path = String(name ?? ("name" in content ? content.name : ""));
  return { content, name: path.includes("/") ? path.replace(/[?#].*/, "") : path.replace(/(\.\w+)\?.*/, "$1") };
}

/**
 * @param {unknown} file
 * @returns {Content}
 */
function bytesOrBlob(file) {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // The tag, unlike instanceof, also knows values from another frame.
  const tag = Object.prototype.toString.call(file).slice(8, -1);
  if (tag === "ArrayBuffer") return new Uint8Array(/** @type {ArrayBuffer} */ (file));
  if (tag === "Blob" || tag === "File") return /** @type {Blob} */ (file);
  throw refusal(`expected a file's bytes as a Uint8Array, an ArrayBuffer or a Blob, got ${tag}`);
}

/**
 * Decodes off the page's thread. Ending the worker cancels at once, and frees all that it took.
 * @param {WebAssembly.Module} module
 * @param {Request} request
 * @param {Watch} watch
 * @returns {Promise<Terrain | undefined>} nothing if the page may not have a worker
 */
async function inWorker(module, request, { signal, onProgress }) {
  let worker;
  try {
    worker = startWorker(new URL("./terrain-worker.js", import.meta.url));
  } catch {
    return undefined;
  }
  const finished = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(undefined);
      };
      worker.onmessage = ({ data }) => {
        if (data.terrain) resolve(data.terrain);
        else if (data.error) reject(Object.assign(new Error(data.error), data.kinds && { kinds: data.kinds }));
        else onProgress?.(data.share);
      };
      worker.postMessage({ module, request });
    });
  } finally {
    finished.abort();
    worker.terminate();
  }
}
