import { unitOf } from "./quantities.js";

/** @import { BodyState, Description, Gauge } from "../../engine/types.js" */

/**
 * One column of readings. A gauge has one, or for force one per axis.
 * @typedef {object} Channel
 * @property {string} key the same for as long as it measures the same thing
 * @property {Gauge} gauge
 * @property {number} number the gauge's, from 1
 * @property {"x" | "y" | "z"} [axis]
 * @property {string} label
 * @property {string} unit
 * @property {string} color
 * @property {(number | null)[]} values null where it was not yet there
 * @property {(number | null)[]} earlier those of the run before, at `earlierTimes`
 */

/** Ten minutes of frames. */
const mostRows = 36_000;

const colors = ["#7fdcff", "#ffb86b", "#ff8fc0", "#9be58c", "#c3a9ff", "#ffe57a", "#ff8f80", "#6fe8cf"];

/**
 * @param {BodyState[]} bodies
 * @param {Gauge} gauge
 * @returns {BodyState | undefined}
 */
function nearest(bodies, { x, y }) {
  const away = (/** @type {BodyState} */ body) => Math.hypot(body.x - x, body.y - y);
  return bodies.toSorted((a, b) => away(a) - away(b))[0];
}

/** The readings of a scene's gauges over simulated time. */
export class Recorder {
  /** @type {number[]} */
  times = [];
  /** @type {number[]} */
  earlierTimes = [];
  /** @type {Channel[]} */
  channels = [];

  /**
   * Takes up a scene's gauges. Those that were there before keep their readings.
   * @param {Description} description
   */
  follow(description) {
    const before = new Map(this.channels.map((channel) => [channel.key, channel]));
    /** @type {Channel["axis"][]} */
    const forceAxes = description.model === "pool" ? ["x", "y", "z"] : ["x", "y"];
    this.channels = description.gauges
      .flatMap((gauge, index) =>
        (gauge.field === "force" ? forceAxes : [undefined]).map((axis) => {
          const key = [gauge.x, gauge.y, gauge.field, axis].join();
          const label = [gauge.label || `${gauge.field} ${index + 1}`, axis].join(" ").trim();
          const values = before.get(key)?.values.slice() ?? this.times.map(() => null);
          const earlier = before.get(key)?.earlier ?? this.earlierTimes.map(() => null);
          return {
            key,
            gauge,
            number: index + 1,
            axis,
            label,
            unit: unitOf(description, gauge.field),
            values,
            earlier,
          };
        }),
      )
      .map((channel, index) => ({ ...channel, color: colors[index % colors.length] }));
    if (!this.channels.some(({ key }) => before.has(key))) this.clear();
  }

  clear() {
    for (const column of [...this.#columns(), this.earlierTimes, ...this.channels.map(({ earlier }) => earlier)])
      column.length = 0;
  }

  /**
   * Drops the readings from a time on. If that is nearly all of them, a new run has begun, to compare with this one.
   * @param {number} time
   */
  #rewind(time) {
    const kept = this.times.findLastIndex((earlier) => earlier < time) + 1;
    if (this.times.length > 10 * (kept + 1)) {
      this.earlierTimes = this.times.slice();
      for (const channel of this.channels) channel.earlier = channel.values.slice();
    }
    for (const column of this.#columns()) column.length = kept;
  }

  /**
   * Reads every gauge once.
   * @param {import("../session.js").Sim} sim
   */
  async sample(sim) {
    const { channels } = this;
    if (!channels.length) return;
    const [{ time }, bodies, ...probes] = await Promise.all([
      sim.stats(),
      channels.some(({ axis }) => axis) ? sim.bodies() : [],
      ...channels.map(({ gauge }) => sim.probe(gauge.x, gauge.y)),
    ]);
    if (channels !== this.channels) return;
    // Time runs back on an undo or a restart.
    this.#rewind(time);
    this.times.push(time);
    channels.forEach(({ gauge, axis, values }, index) => {
      values.push((axis ? nearest(bodies, gauge)?.force[axis] : probes[index][gauge.field]) ?? null);
    });
    if (this.times.length > mostRows * 1.1)
      for (const column of this.#columns()) column.splice(0, column.length - mostRows);
  }

  #columns() {
    return [this.times, ...this.channels.map(({ values }) => values)];
  }
}
