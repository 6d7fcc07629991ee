/** @import { Hints, ReadOptions, Terrain, Watch } from "./types.js" */
import { startWorker } from "../element/start-worker.js";
import { loadModule } from "../engine/module.js";
import { checkChoice, refusal } from "./errors.js";
import { checkSize } from "./limits.js";

const lengthUnits = ["metres", "feet", "us-feet"];

/**
 * @param {Uint8Array | ArrayBuffer | Blob} given
 * @param {ReadOptions} options
 * @returns {Promise<Terrain>}
 */
export async function read(given, { signal, onProgress, ...hints }) {
  const file = bytesOrBlob(given);
  checkSize("size" in file ? file.size : file.length);
  for (const key of Object.keys(hints)) {
    checkChoice("readTerrain's option", key, ["name", "kind", "cellUnit", "heightUnit", "signal", "onProgress"]);
  }
  checkChoice("cellUnit", hints.cellUnit, [...lengthUnits, "degrees", "mercator"]);
  checkChoice("heightUnit", hints.heightUnit, lengthUnits);
  hints.name = String(hints.name ?? ("name" in file ? file.name : ""));

  const module = await loadModule("files");
  signal?.throwIfAborted();
  const watch = { signal, onProgress };
  const terrain = "document" in globalThis && (await inWorker(module, file, hints, watch));
  return terrain || (await import("./decode.js")).decode(module, file, hints, watch);
}

/**
 * @param {unknown} file
 * @returns {Uint8Array | Blob}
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
 * @param {Uint8Array | Blob} file
 * @param {Hints} hints
 * @param {Watch} watch
 * @returns {Promise<Terrain | undefined>} nothing if the page may not have a worker
 */
async function inWorker(module, file, hints, { signal, onProgress }) {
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
      worker.postMessage({ module, file, hints });
    });
  } finally {
    finished.abort();
    worker.terminate();
  }
}
