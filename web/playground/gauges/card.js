import { throttle } from "../../annotations/throttle.js";
import { byId, make, saveFile } from "../dom.js";
import { icon } from "../icons.js";
import { toCsv } from "./csv.js";

/**
 * The card that holds the gauges' plots. The plotting library is downloaded when it first unfolds.
 * @param {import("../session.js").Session} session
 */
export function mountCard(session) {
  const host = make("div");
  const list = make("div", { class: "charts", tabindex: 0, role: "group", "aria-label": "Plots" }, host);
  function click() {
    const { status, work } = session;
    if (status && work) saveFile("eddy-gauges.csv", toCsv(status.instruments.channels, work.readings));
  }
  const tip = "Download the readings for a spreadsheet.";
  const summary = make("summary", {}, "Gauges");
  const details = make("details", { toggle: () => draw() }, summary, list);
  byId("plots").append(details, make("button", { type: "button", "data-tip": tip, click }, icon("download"), "CSV"));
  /** @type {import("../../annotations/plots.js").Plots | undefined} */
  let plots;

  const draw = throttle(async () => {
    if (byId("plots").hidden || !details.open) return;
    plots ??= new (await import("../../annotations/plots.js")).Plots(host);
    // Under the picture the card is wide and low, and beside it narrow and tall.
    host.classList.toggle("strip", byId("plots").offsetTop > byId("stage").offsetTop + 8);
    if (session.status && session.work) plots.draw(session.status.instruments, session.work.readings);
  }, 100);
  addEventListener("resize", draw);
  /** Once a person has folded or unfolded it, it stays so. */
  let chosen = false;
  summary.addEventListener("click", () => {
    chosen = true;
  });
  session.watch(({ gauges, camera }, loaded) => {
    byId("plots").hidden = !gauges.length;
    // A tilted picture can use all of a phone's height, and a flat one leaves some over.
    const roomy = innerWidth >= 900 ? innerHeight >= 560 : innerHeight >= (camera ? 960 : 720);
    if (loaded && !chosen) details.open = roomy;
  });

  function unfold() {
    chosen = details.open = true;
  }

  return { draw, unfold };
}
