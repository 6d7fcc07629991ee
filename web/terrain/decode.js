/** @import { Hints, Job, Terrain, Watch } from "./types.js" */
import { Runtime } from "../engine/runtime.js";
import { refusal } from "./errors.js";
import { readASCII, readRaster } from "./feed.js";
import { openHgt } from "./hgt.js";
import { formatOf } from "./sniff.js";

/** @type {Record<string, (job: Job) => Promise<import("./types.js").Raster>>} */
const openers = {
  GeoTIFF: async (job) => (await import("./tiff.js")).openTiff(job),
  PNG: async (job) => (await import("./png.js")).openPng(job),
  JPEG: async (job) => (await import("./jpeg.js")).openJpeg(job),
  "SRTM tile": openHgt,
};

/**
 * Reads a file in an instance of the module of its own.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array | Blob} file
 * @param {Hints} hints
 * @param {Watch} watch
 * @returns {Promise<Terrain>}
 */
export async function decode(module, file, hints, watch) {
  const parts = partsOf(file);
  const format = formatOf(await parts.read(0, 4096), parts.size);
  const job = { ...parts, hints, go: await Runtime.start(module), report: reporter(watch) };
  try {
    const { source, ...terrain } = await (format in openers
      ? readRaster(job, await openers[format](job))
      : readASCII(job));
    await job.report(1);
    return { ...terrain, source: { format, ...source } };
  } catch (cause) {
    watch.signal?.throwIfAborted();
    // Some decoders throw bare text.
    const message = cause instanceof Error ? cause.message : String(cause);
    throw /^(terrain|kind):/.test(message)
      ? cause
      : refusal(`the ${format} file could not be read: it may be cut off or damaged (${message})`, cause);
  } finally {
    job.go.stop();
  }
}

/**
 * @param {Uint8Array | Blob} file
 * @returns {Pick<Job, "size" | "read">}
 */
const partsOf = (file) =>
  "size" in file
    ? { size: file.size, read: readingAhead(file) }
    : { size: file.length, read: async (from, to) => file.slice(from, to) };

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
function reporter({ signal, onProgress }) {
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
