/** @import { Content, Job, Watch } from "./types.js" */

/**
 * @param {Content} file
 * @returns {Pick<Job, "size" | "read">}
 */
export const partsOf = (file) =>
  "size" in file
    ? { size: file.size, read: readingAhead(file) }
    : { size: file.length, read: async (from, to) => new Uint8Array(file.subarray(from, to)) };

/**
 * Each read of a Blob is a round trip to another process, and a GeoTIFF may have a strip for every row.
 * @param {Blob} blob
 * @returns {Job["read"]}
 */
function readingAhead(blob) {
  const ahead = 1 << 21;
  let held = { from: 0, to: 0, bytes: Promise.resolve(new ArrayBuffer(0)) };
  return async (from, to) => {
    if (to - from > ahead) return new Uint8Array(await blob.slice(from, to).arrayBuffer());
    if (from < held.from || to > held.to)
      held = { from, to: from + ahead, bytes: blob.slice(from, from + ahead).arrayBuffer() };
    const start = held.from;
    return new Uint8Array((await held.bytes).slice(from - start, to - start));
  };
}

/**
 * Now and then it lets the thread do other work, such as hearing that the job is cancelled.
 * @param {Watch} watch
 */
export function reporter({ signal, onProgress }) {
  const turn = 30;
  let last = performance.now();
  return async (/** @type {number} */ share) => {
    onProgress?.(share);
    if (performance.now() - last > turn) {
      await new Promise((resume) => setTimeout(resume));
      last = performance.now();
    }
    signal?.throwIfAborted();
  };
}
