import { loadKit, openChannel } from "./channel.js";
import { Queue } from "./queue.js";

/** @import { SceneDocument } from "../engine/types.js" */
/** @import { Channel } from "./channel.js" */
/** @import { Answer } from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {() => HTMLCanvasElement} canvas
 * @property {() => unknown[]} opening the arguments that follow the document, as they are at the last moment
 * @property {(share: number) => void} progress
 * @property {(answer: Answer) => void} hear
 * @property {(error: Error) => void} fault the session has ended
 */

/** One life of a figure's engine, from the first download until it is freed. It keeps calls and loads in order. */
export class Connection {
  /** Whether a scene is there to take calls. */
  live = false;
  /** @type {Channel | undefined} */
  channel;
  #listener;
  #life = new AbortController();
  /** Loads, and the calls that wait for them. */
  queue = new Queue();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Opens a scene while the module downloads. If it is refused, the running one stays.
   * @param {Promise<SceneDocument>} source
   * @param {AbortSignal} [signal] gives up a load that another has replaced
   */
  async open(source, signal) {
    const kit = source.then((document) => loadKit(document, this.#listener.progress));
    const [read, connected] = await Promise.allSettled([source, this.#connect(kit), kit]);
    signal?.throwIfAborted();
    if (connected.status === "rejected") throw connected.reason;
    if (read.status === "rejected") throw read.reason;
    await this.send("open", await kit, read.value, ...this.#listener.opening());
    this.live = true;
  }

  /** @param {Promise<import("./types.js").Kit>} kit */
  async #connect(kit) {
    const { canvas } = this.#listener;
    this.#life.signal.throwIfAborted();
    this.channel ??= await openChannel(canvas(), kit, this.#life.signal);
    if (this.#life.signal.aborted) this.channel.close();
  }

  /**
   * Makes a call of the session now.
   * @param {string} name
   * @param {unknown[]} args
   */
  async send(name, ...args) {
    this.#life.signal.throwIfAborted();
    const answer = await /** @type {Channel} */ (this.channel).send(name, args);
    this.#life.signal.throwIfAborted();
    if (!answer.error) {
      this.#listener.hear(answer);
      return answer.value;
    }
    const error = Object.assign(new Error(answer.error.message), { name: answer.error.name });
    if (error.name === "EddyFault") this.#listener.fault(error);
    throw error;
  }

  /** @param {Error} reason what calls under way are told */
  close(reason) {
    this.live = false;
    this.#life.abort(reason);
    this.channel?.close();
  }
}
