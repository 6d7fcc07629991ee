import { build } from "../generated/build.js";
import { modelNames, sceneNames } from "../generated/catalog.js";
import { defineGo } from "../generated/go.js";
import * as values from "./values.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} mem
 * @property {() => number} results
 * @property {(n: number) => void} step
 * @property {() => number} render
 * @property {() => void} stats
 */

/** One running instance of the Go program. */
export class Runtime {
  /** @type {{ exports: Exports, call: (...args: unknown[]) => { value?: any, error?: string } } | undefined} */
  #program;
  /** Why no more calls can be made. */
  #ended = "";
  /** What Go has written, which is only ever the report of a fault. */
  #report = "";
  /** @type {Set<ReturnType<typeof setTimeout>>} */
  #timers = new Set();

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    if (new TextDecoder().decode(WebAssembly.Module.customSections(module, "build")[0]) !== build) {
      throw new Error(
        "Eddy's script and its WebAssembly module are from different builds. Reload without the cache, or upload all of Eddy's files again.",
      );
    }
    const runtime = new Runtime();
    await runtime.#run(module);
    return runtime;
  }

  /** @param {WebAssembly.Module} module */
  async #run(module) {
    const fs = {
      // Package syscall reads these as it starts, in a module that links it. No file is ever opened.
      constants: { O_WRONLY: -1, O_RDWR: -1, O_CREAT: -1, O_TRUNC: -1, O_APPEND: -1, O_EXCL: -1 },
      writeSync: (/** @type {number} */ _fd, /** @type {Uint8Array} */ bytes) => {
        this.#report += new TextDecoder().decode(bytes);
      },
    };
    // Go's whole world: it sets its globals here, and sees nothing of the page.
    /** @type {Record<string, any>} */
    const scope = {
      ...values,
      fs,
      modelNames,
      sceneNames,
      Object,
      Array,
      Uint8Array,
      Float32Array,
      crypto,
      performance,
      TextEncoder,
      TextDecoder,
    };
    defineGo(scope, this.#setTimer, this.#clearTimer);
    const go = new scope.Go();
    // The heap is a few large fields that hold no pointers, so collecting early is cheap and keeps memory small.
    go.env = { GOGC: "10" };
    go.exit = () => {
      throw new Error("the program stopped");
    };
    const instance = await WebAssembly.instantiate(module, {
      ...go.importObject,
      eddy: { now: () => performance.now() },
    });
    go.run(instance).catch(() => {});
    if (!scope.call) {
      this.stop();
      throw new Error(`Eddy could not start: ${this.#report.split("\n")[0]}`);
    }
    this.#program = { exports: /** @type {any} */ (instance.exports), call: scope.call };
  }

  #setTimer = (/** @type {() => void} */ wake, /** @type {number} */ delay) => {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      wake();
    }, delay);
    // Go's housekeeping must not keep Node running.
    timer.unref?.();
    this.#timers.add(timer);
    return timer;
  };

  #clearTimer = (/** @type {ReturnType<typeof setTimeout>} */ timer) => {
    this.#timers.delete(timer);
    clearTimeout(timer);
  };

  /**
   * Runs code that enters the program. A fault there ends this instance alone, with a plain error.
   * @template T
   * @param {(exports: Exports) => T} enter
   */
  run(enter) {
    if (!this.#program) throw new Error(this.#ended);
    try {
      return enter(this.#program.exports);
    } catch (cause) {
      const reason = this.#report.split("\n")[0] || /** @type {Error} */ (cause).message;
      this.stop(`Eddy stopped after a fault (${reason}). Start a new simulation.`);
      throw Object.assign(new Error(this.#ended, { cause }), { name: "EddyFault", report: this.#report });
    }
  }

  /**
   * Makes one of the calls in wasm/calls.go, with plain values.
   * @param {string} name
   * @param {unknown[]} args
   */
  call(name, ...args) {
    const answer = this.run(() => this.#program?.call(name, ...args));
    if (answer?.error) throw new Error(answer.error);
    return answer?.value;
  }

  /** Lets go of the instance. Its pending timers would keep it alive. */
  stop(reason = "This simulation has been disposed.") {
    this.#ended ||= reason;
    this.#program = undefined;
    this.#timers.forEach(this.#clearTimer);
  }
}
