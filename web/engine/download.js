/**
 * Gets one of Eddy's own files: from the network, or in Node from the disk.
 * @param {URL} url
 * @param {(loaded: number) => void} [onProgress] gets the bytes so far
 * @param {RequestInit} [options]
 * @returns {Promise<ArrayBuffer | Uint8Array<ArrayBuffer>>}
 */
export async function download(url, onProgress, options) {
  try {
    if (url.protocol === "file:" && globalThis.process) {
      return await process.getBuiltinModule("node:fs/promises").readFile(url);
    }
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    let loaded = 0;
    const counter = new TransformStream({
      transform(chunk, controller) {
        loaded += chunk.length;
        onProgress?.(loaded);
        controller.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch (cause) {
    throw new Error(`Could not download ${url}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
