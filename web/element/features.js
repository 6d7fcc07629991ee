import { offers } from "./attributes.js";

/** @import { EddySim } from "./eddy-sim.js" */
/** @import { Figure } from "./figure.js" */

/** What a figure downloads only once it is used: labels, gauges, a map and obstacles. */
export class Features {
  #figure;
  /** @type {Map<string, { key: string, mounted: AbortController }>} */
  #running = new Map();
  #report;

  /**
   * @param {Figure} figure
   * @param {(problems: import("./types.js").Problems) => void} report
   */
  constructor(figure, report) {
    this.#figure = figure;
    this.#report = report;
  }

  /** Starts and stops them, as the attributes and the scene now ask. */
  update() {
    const { view, options, life, scenes } = this.#figure;
    const host = /** @type {EddySim} */ (this.#figure.host);
    const description = host.isConnected && this.#figure.live ? this.#figure.setUp?.description : undefined;
    const labelled = description && (description.labels.length > 0 || host.querySelector(":scope > [data-at]"));
    const map = description && host.getAttribute("map");
    const obstacles = description && options.obstacles;

    this.#keep("labels", labelled && "on", async (signal) => {
      const { mountLabels } = await import("../annotations/labels.js");
      if (!signal.aborted) mountLabels(host, view.layer, signal);
    });
    this.#keep("gauges", description && offers(options.controls, "gauges") && "on", async (signal) => {
      const { mountGauges } = await import("../annotations/gauges.js");
      if (!signal.aborted) mountGauges(host, view.layer, view.plot, signal);
    });
    this.#keep("map", map && `${description.traits.ground} ${map}`, async (signal) => {
      const pixels = await (await import("./pictures.js")).mapOf(String(map));
      if (signal.aborted) return;
      signal.onabort = () => this.#clear("map");
      await life.call("map", pixels);
    });
    // A scene that is new or resized has no obstacles.
    this.#keep(
      "obstacles",
      obstacles && `${scenes} ${description.extent} ${description.detail} ${obstacles}`,
      async (signal) => {
        const { followObstacles } = await import("./pictures.js");
        if (signal.aborted) return;
        if (!description?.traits.walls) throw new Error("this model has no walls");
        signal.onabort = () => this.#clear("obstacles");
        /** @param {Promise<unknown>} pixels */
        const lay = (pixels) =>
          pixels
            .then((ready) => signal.aborted || life.call("obstacles", ready))
            .catch(this.#failure("obstacles", signal));
        followObstacles(host, options.obstacles, () => this.#figure.setUp?.description.extent, lay, signal);
      },
    );
  }

  /** @param {"map" | "obstacles"} name */
  #clear(name) {
    if (this.#figure.live) this.#figure.life.call(name, null).catch(() => {});
  }

  /**
   * Keeps a feature running for as long as its key stays the same.
   * @type {(name: string, key: string | false | null | undefined, start: (signal: AbortSignal) => Promise<void>) => void}
   */
  #keep(name, key, start) {
    const running = this.#running.get(name);
    if ((running?.key ?? "") === (key || "")) return;
    const mounted = new AbortController();
    this.#running.set(name, { key: key || "", mounted });
    running?.mounted.abort();
    this.#report({ [`feature ${name}`]: "" });
    if (key) start(mounted.signal).catch(this.#failure(name, mounted.signal));
  }

  /** @type {(name: string, signal: AbortSignal) => (error: Error) => void} */
  #failure(name, signal) {
    return ({ message }) => {
      if (!signal.aborted) this.#report({ [`feature ${name}`]: `${name}: ${message.replace(/^render\.map: /, "")}` });
    };
  }
}
