import { locate, packed } from "./locate.js";

/** A download is given up when nothing has come for this long. */
const stallSeconds = 20;

/**
 * Fetches a file, however slowly it comes, as long as it does come.
 * @param {URL | string} url
 * @param {(loaded: number, response: Response) => void} onProgress gets the bytes so far, and may throw to give up
 * @param {RequestInit} [options]
 */
export async function fetchBytes(url, onProgress, options) {
  const request = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(new Error(`nothing came for ${stallSeconds} seconds`)), 1000 * stallSeconds);
  };
  options?.signal?.throwIfAborted();
  options?.signal?.addEventListener("abort", () => request.abort(options.signal?.reason));
  try {
    wait();
    const response = await fetch(url, { ...options, signal: request.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    let loaded = 0;
    const counter = new TransformStream({
      transform(chunk, controller) {
        wait();
        loaded += chunk.length;
        try {
          onProgress(loaded, response);
          controller.enqueue(chunk);
        } catch (error) {
          request.abort(error);
        }
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    request.signal.throwIfAborted();
    return { url: response.url, bytes };
  } catch (error) {
    // A body that is cut off reports only that it was.
    throw request.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} base64 of gzipped bytes */
function unpack(base64) {
  const gzipped = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Gets one of Eddy's own files: from the network, or in Node from the disk.
 * @param {URL} url
 * @param {(loaded: number) => void} [onProgress] gets the bytes so far
 * @param {RequestInit} [options]
 * @returns {Promise<ArrayBuffer | Uint8Array<ArrayBuffer>>}
 */
export async function download(url, onProgress = () => {}, options = undefined) {
  try {
    if (packed(url)) return await unpack((await packed(url)()).default);
    if (url.protocol === "file:" && globalThis.process) {
      return await process.getBuiltinModule("node:fs/promises").readFile(url);
    }
    return (await fetchBytes(locate(url), onProgress, options)).bytes;
  } catch (cause) {
    const { message } = /** @type {Error} */ (cause);
    const advice = message.endsWith("404") ? ". Copy Eddy's *.wasm, *.bin and *worker.js into that folder." : "";
    throw new Error(`Could not download ${url}: ${message}${advice}`, { cause });
  }
}
