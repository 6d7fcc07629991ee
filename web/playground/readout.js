import { duration, measure } from "../annotations/format.js";
import { throttle } from "../annotations/throttle.js";
import { byId, make } from "./dom.js";

/**
 * The caption, and the line of simulated time, mass and milliseconds per frame.
 * @param {import("./session.js").Session} session
 */
export function mountReadout(session) {
  const { sim } = session;
  const [time, mass, cost] = ["time", "mass", "frame"].map((name) => {
    const value = make("b");
    byId("readout").append(make("span", {}, `${name} `, value));
    return value;
  });
  /** @type {import("../engine/types.js").Stats | undefined} */
  let stats;
  const show = throttle(async () => {
    if (!stats) return;
    time.textContent = duration(stats.time);
    mass.textContent = measure(stats.mass, session.status?.massUnit);
    cost.textContent = `${sim.frameMs.toFixed(1)} ms`;
  }, 200);
  sim.addEventListener("frame", ({ detail }) => {
    stats = detail;
    show();
  });

  sim.addEventListener("strokeend", () => byId("caption").classList.add("heeded"));
  session.watch(({ caption }, loaded) => {
    if (loaded) byId("caption").classList.remove("heeded");
    byId("caption").replaceChildren(make("b", {}, session.work?.title ?? ""), " ", make("span", {}, caption));
    byId("about").hidden = byId("readout").hidden = false;
    // A paused scene paints its only frame before the unit of its mass is known.
    show();
  });
}
