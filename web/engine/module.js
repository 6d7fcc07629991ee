import { moduleBytes } from "../generated/build.js";
import { download } from "./download.js";

// The least module with a SIMD type: the header, then one signature, () -> v128.
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** @type {Promise<WebAssembly.Module> | undefined} */
let shared;

/** @type {Set<(share: number) => void>} */
const watchers = new Set();

/**
 * Downloads and compiles eddy.wasm, once for any number of simulations. After a failure the next call tries again.
 * @param {(share: number) => void} [onProgress] gets the share downloaded, from 0 to 1
 */
export async function loadModule(onProgress = () => {}) {
  watchers.add(onProgress);
  shared ??= compile();
  try {
    return await shared;
  } catch (error) {
    shared = undefined;
    throw error;
  } finally {
    watchers.delete(onProgress);
  }
}

async function compile() {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(simdProbe))) {
    throw new Error("Eddy needs WebAssembly with SIMD, which this browser lacks or has switched off.");
  }
  const url = new URL("./eddy.wasm", import.meta.url);
  // Compiling from bytes works whatever MIME type the host sends.
  const bytes = await download(url, (loaded) => {
    for (const watcher of watchers) watcher(Math.min(loaded / moduleBytes, 1));
  });
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new Error(`Could not compile ${url}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
