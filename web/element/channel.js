// The way to a figure's session: in a worker, or on the page where a worker is refused.
import { loadModule } from "../engine/module.js";
import { build } from "../generated/build.js";
import { startWorker } from "./start-worker.js";

/** @import { Answer } from "./types.js" */

/**
 * @typedef {object} Channel
 * @property {(name: string, args: unknown[]) => Promise<Answer>} send answers come in the order of the calls
 * @property {() => void} close
 * @property {boolean} onPage
 */

/**
 * @param {HTMLCanvasElement} canvas it belongs to the session from now on
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Channel>}
 */
export async function openChannel(canvas, onProgress, signal) {
  const module = await loadModule(onProgress);
  signal.throwIfAborted();
  const worker = await greetWorker(module, signal).catch(() => signal.throwIfAborted());
  return worker ? workerChannel(worker, canvas) : pageChannel(module, canvas, signal);
}

/**
 * A canvas that is handed over never comes back, so the worker must answer first.
 * @param {WebAssembly.Module} module
 * @param {AbortSignal} signal
 */
async function greetWorker(module, signal) {
  const worker = startWorker(new URL("./worker.js", import.meta.url));
  try {
    await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data === build ? resolve(data) : reject());
      worker.onerror = (event) => reject(event.preventDefault());
      signal.onabort = reject;
      worker.postMessage(module);
    });
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * @param {Worker} worker
 * @param {HTMLCanvasElement} canvas
 * @returns {Channel}
 */
function workerChannel(worker, canvas) {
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
  const offscreen = canvas.transferControlToOffscreen();
  send("attach", [offscreen], [offscreen]);
  return { send, close: () => end("AbortError", "This figure has been stopped."), onPage: false };
}

/**
 * @param {WebAssembly.Module} module
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 * @returns {Promise<Channel>}
 */
async function pageChannel(module, canvas, signal) {
  const { Session } = await import("./session.js");
  signal.throwIfAborted();
  const session = new Session(module);
  session.answer("attach", [canvas]);
  return {
    send: async (name, args) => session.answer(name, structuredClone(args)),
    close: () => session.answer("dispose", []),
    onPage: true,
  };
}
