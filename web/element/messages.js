// The messages by which the page around embed.html drives its figure.

import { Simulation } from "../engine/simulation.js";

const withheld = ["constructor", "dispose", "profile", "memory"];
const own = ["play", "pause", "reset", "load", "snapshot", "randomDrop", "nextStage"];
const calls = [...own, ...Object.getOwnPropertyNames(Simulation.prototype).filter((name) => !withheld.includes(name))];
const events = ["load", "error", "play", "pause", "change", "action", "frame", "stage", "strokestart", "strokeend"];

/** The most steps that one message may ask for. */
const mostSteps = 600;

/**
 * Answers `{ eddy: name, args, id }` from the parent window, and from no other.
 * @param {import("./eddy-sim.js").EddySim} figure
 */
export function answerParent(figure) {
  let listening = new AbortController();

  /** @type {(types: unknown[], post: (message: object) => void) => void} */
  const listen = (types, post) => {
    if (!types.every((type) => events.includes(/** @type {string} */ (type)))) {
      throw new Error(`listen: expected some of ${events.join(", ")}`);
    }
    listening.abort();
    listening = new AbortController();
    for (const type of events.filter((known) => types.includes(known))) {
      const forward = (/** @type {Event} */ event) => {
        if (event instanceof CustomEvent) post({ eddy: "event", type, detail: event.detail });
      };
      figure.addEventListener(type, forward, { signal: listening.signal });
    }
  };

  /** @type {(name: string, args: unknown, post: (message: object) => void) => Promise<unknown>} */
  const run = async (name, args, post) => {
    if (!Array.isArray(args) || args.length > events.length) throw new Error("args: expected a short list");
    if (name === "listen") return listen(args, post);
    if (!calls.includes(name)) throw new Error(`eddy: expected "listen" or one of ${calls.join(", ")}`);
    if (name === "step" && args[0] > mostSteps) throw new Error(`step: a message may ask for at most ${mostSteps}`);
    const member = Reflect.get(figure, name);
    return name === "params" ? member : member.apply(figure, args);
  };

  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== parent || source === window || typeof data?.eddy !== "string") return;
    // A parent with no origin of its own can be addressed in no other way.
    const post = (/** @type {object} */ message) => parent.postMessage(message, origin === "null" ? "*" : origin);
    try {
      post({ eddy: "result", id: data.id, value: await run(data.eddy, data.args ?? [], post) });
    } catch (error) {
      post({ eddy: "result", id: data.id, error: /** @type {Error} */ (error).message });
    }
  });
}
