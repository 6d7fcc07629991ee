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
  const open = matchMedia("(min-width: 900px) and (min-height: 560px), (min-height: 720px)").matches ? "" : undefined;
  const details = make("details", { open, toggle: () => draw() }, make("summary", {}, "Gauges"), list);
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
  session.watch(({ gauges }) => {
    byId("plots").hidden = !gauges.length;
  });

  return { draw, unfold: () => details.setAttribute("open", "") };
}
