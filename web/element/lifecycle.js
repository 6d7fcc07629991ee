import { Connection } from "./connection.js";
import { declaresScene, readSource } from "./source.js";

/** @import { SceneDocument } from "../engine/types.js" */
/** @import { Listener } from "./connection.js" */

/**
 * @typedef {object} Reports
 * @property {() => void} began a load has begun, with no scene to show meanwhile
 * @property {(declared: boolean) => void} loaded `declared` if the attributes named the scene
 * @property {(error: Error) => void} refused the attributes name a scene that cannot be had; the running one stays
 * @property {(error: Error) => void} failed there is no scene to show
 * @property {() => void} closed the canvas is spent
 */

/** A figure's life: which scene it has, when it loads, and what `ready` says. */
export class Lifecycle {
  /** @type {Connection | undefined} */
  connection;
  /** How many loads are under way. */
  loads = 0;
  /** @type {SceneDocument | undefined} the document in the `scene` property */
  assigned;
  #host;
  #listener;
  /** @type {SceneDocument | undefined} what a script loaded, in place of what the attributes name */
  #given;
  /** @type {Error | undefined} why there is no scene, until the next load */
  #failure;
  #declared = new AbortController();
  #ready = deferred();

  /**
   * @param {HTMLElement} host
   * @param {Omit<Listener, "fault"> & Reports} listener
   */
  constructor(host, listener) {
    this.#host = host;
    this.#listener = listener;
  }

  get ready() {
    return this.#ready.promise;
  }

  /** Loads the scene, unless that has been done or has failed. */
  start() {
    if (!this.connection && !this.#failure) this.#reopen().catch(() => {});
  }

  /** Whether a script has asked for a scene, in place of what the attributes name. */
  get scripted() {
    return Boolean(this.assigned) || (Boolean(this.connection) && this.#declared.signal.aborted);
  }

  /**
   * The attributes name another scene, or the `scene` property holds one. It waits to be seen, as they do.
   * @param {SceneDocument} [document]
   */
  redeclare(document) {
    const started = this.connection || (this.#failure && this.#host.isConnected);
    this.#given = undefined;
    this.assigned = document;
    if (started) this.#reopen().catch(() => {});
  }

  /** @param {SceneDocument | Promise<SceneDocument>} document */
  load(document) {
    this.#declared.abort();
    return this.#load(async (connection) => {
      try {
        await connection.open(Promise.resolve(document));
        this.#given = await document;
      } catch (error) {
        // No scene runs yet, but the one that the attributes name may be good.
        const alone = connection === this.connection && this.loads === 1 && !connection.live && !this.#given;
        if (alone && (this.assigned || declaresScene(this.#host))) this.#reopen().catch(() => {});
        throw error;
      }
    });
  }

  /** @param {"reset" | "restart"} how a restart keeps the parameters and the look */
  reset(how = "reset") {
    if (!this.connection?.live && !this.loads) return this.#reopen();
    return this.#load((connection) => {
      if (!connection.live) throw this.#failure;
      return connection.send(how, ...this.#listener.opening());
    });
  }

  /** @returns {Promise<void>} */
  #reopen() {
    if (this.#given) return this.load(this.#given);
    this.#declared.abort();
    this.#declared = new AbortController();
    const { signal } = this.#declared;
    return this.#load(async (connection) => {
      signal.throwIfAborted();
      await connection.open(readSource(this.#host, signal, this.assigned), signal);
      this.#given = undefined;
    }, signal);
  }

  /**
   * @param {(connection: Connection) => Promise<unknown>} open
   * @param {AbortSignal} [declared] set if the attributes asked for it, so that no caller hears of a refusal
   */
  #load(open, declared) {
    this.connection ??= new Connection({ ...this.#listener, fault: (error) => this.#fault(error) });
    const { connection } = this;
    if (this.#ready.settled) this.#ready = deferred();
    if (!connection.live) this.#listener.began();
    this.#failure = undefined;
    this.loads++;
    return connection.queue.add(async () => {
      const error = await open(connection).then(
        () => undefined,
        (reason) => reason,
      );
      if (connection === this.connection) this.#finish(connection, error, declared);
      if (error) throw error;
    });
  }

  /** @type {(connection: Connection, error: Error | undefined, declared?: AbortSignal) => void} */
  #finish(connection, error, declared) {
    this.loads--;
    if (connection.live && !this.loads) this.#ready.settle();
    if (!error) this.#listener.loaded(Boolean(declared));
    else if (declared?.aborted) return;
    else if (!connection.live && !this.loads) this.#fail(error);
    else if (declared) this.#listener.refused(error);
  }

  /** @param {Error} error */
  #fail(error) {
    this.#failure = error;
    this.#ready.settle(error);
    this.#listener.failed(error);
  }

  /** @param {Error} error */
  #fault(error) {
    this.close(error);
    this.#fail(error);
  }

  /**
   * Makes a call of the session, after any load. A figure that waits to be seen loads now.
   * @param {string} name
   * @param {unknown[]} args
   */
  call(name, ...args) {
    const { connection } = this;
    const ready = connection?.live && !connection.queue.size;
    return ready ? connection.send(name, ...args) : this.callWith(name, async () => args);
  }

  /**
   * Makes a call whose arguments take time to prepare. Later calls wait for it.
   * @param {string} name
   * @param {() => Promise<unknown[]>} prepare
   */
  async callWith(name, prepare) {
    this.start();
    const { connection } = this;
    if (!connection) throw this.#failure;
    return connection.queue.add(async () => {
      if (!connection.live) throw this.#failure ?? new Error("This figure has been stopped.");
      return connection.send(name, ...(await prepare()));
    });
  }

  /**
   * Frees the engine. Calls are refused until the next load, or until `revive`.
   * @param {Error} reason
   */
  close(reason) {
    this.#declared.abort();
    this.connection?.close(reason);
    if (this.loads) this.#ready.settle(reason);
    if (this.#ready.settled) this.#ready = deferred();
    this.connection = undefined;
    this.#failure = reason;
    this.loads = 0;
    this.#listener.closed();
  }

  /** Lets a figure that was freed start again. */
  revive() {
    if (!this.connection) this.#failure = undefined;
  }
}

/** A promise that is settled from outside, and that nobody has to watch. */
function deferred() {
  /** @type {(error?: Error) => void} */
  let finish;
  /** @type {Promise<void>} */
  const promise = new Promise((resolve, reject) => {
    finish = (error) => (error ? reject(error) : resolve());
  });
  promise.catch(() => {});
  return {
    promise,
    settled: false,
    /** @param {Error} [error] */
    settle(error) {
      this.settled = true;
      finish(error);
    },
  };
}
