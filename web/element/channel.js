// The way to a figure's session: in a worker, or on the page where a worker is refused.
import { build } from "../generated/build.js";
import { startWorker } from "./start-worker.js";

/** @import { Answer, Kit } from "./types.js" */

const workerWaitMs = 15_000;

const staleError = new Error(
  "Eddy's scripts are from different builds. Reload without the cache, or upload all of Eddy's files again.",
);

/**
 * @typedef {object} Channel
 * @property {(name: string, args: unknown[]) => Promise<Answer>} send answers come in the order of the calls
 * @property {() => void} close
 * @property {boolean} onPage
 */

/**
 * @param {HTMLCanvasElement} canvas it belongs to the session from now on
 * @param {Promise<Kit>} kit the first, which shows whether a worker can be given a module
 * @param {AbortSignal} signal
 * @returns {Promise<Channel>}
 */
export async function openChannel(canvas, kit, signal) {
  // The worker starts while the module downloads.
  return workerChannel(kit, canvas, signal).catch(async (error) => {
    if (error === staleError || signal.aborted) throw error;
    await kit;
    return pageChannel(canvas, signal);
  });
}

/**
 * The loader is imported late, so that one request is enough to define the element and reserve its box.
 * @param {import("../engine/types.js").SceneDocument} document
 * @param {(share: number) => void} onProgress
 */
export async function loadKit(document, onProgress) {
  return (await import("../engine/module.js")).loadKit(document, onProgress);
}

/**
 * @param {Promise<Kit>} kit
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 */
async function workerChannel(kit, canvas, signal) {
  const worker = startWorker(new URL("./worker.js", import.meta.url));
  try {
    const answer = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data ? resolve(data) : reject());
      worker.onerror = (event) => reject(event.preventDefault());
      signal.onabort = () => reject(signal.reason);
      // A worker whose script never comes is done without.
      const give = (/** @type {Kit} */ ready) => {
        worker.postMessage(ready);
        setTimeout(reject, workerWaitMs);
      };
      kit.then(give).catch(reject);
    });
    signal.throwIfAborted();
    if (answer !== build) throw staleError;
    // A canvas that is handed over never comes back, so the worker had to answer first.
    return talkTo(worker, canvas.transferControlToOffscreen());
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * @param {Worker} worker
 * @param {OffscreenCanvas} canvas
 * @returns {Channel}
 */
function talkTo(worker, canvas) {
  /** @type {((answer: Answer) => void)[]} */
  const waiting = [];
  /** @type {Answer | undefined} */
  let ended;
  /** @type {(name: string, message: string) => void} */
  const end = (name, message) => {
    ended ??= { error: { name, message } };
    worker.terminate();
    for (const resolve of waiting.splice(0)) resolve(ended);
  };
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = (event) => {
    event.preventDefault();
    end("EddyFault", `Eddy stopped after a fault (${event.message}).`);
  };
  /** @type {(name: string, args: unknown[], transfer?: Transferable[]) => Promise<Answer>} */
  const send = async (name, args, transfer = []) => {
    if (ended) return ended;
    worker.postMessage([name, args], transfer);
    return new Promise((resolve) => waiting.push(resolve));
  };
  send("attach", [canvas], [canvas]);
  return { send, close: () => end("AbortError", "This figure has been stopped."), onPage: false };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 * @returns {Promise<Channel>}
 */
async function pageChannel(canvas, signal) {
  const { Session, build: theirs } = await import("./session.js");
  if (theirs !== build) throw staleError;
  signal.throwIfAborted();
  const session = new Session();
  session.answer("attach", [canvas]);
  return {
    send: async (name, args) => session.answer(name, structuredClone(args)),
    close: () => session.answer("dispose", []),
    onPage: true,
  };
}
