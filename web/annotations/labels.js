// A scene's labels, and the page's own children that have `data-at`. A figure loads this when it has either.
import { make } from "../element/dom.js";
import { Marks } from "./marks.js";

/** @import { Sim } from "./instruments.js" */
/** @import { Mark } from "./marks.js" */

/**
 * The children stay where the page put them, and show through slots, so its styles and scripts still reach them.
 * @param {Sim} sim
 * @returns {Mark[]}
 */
const childMarks = (sim) =>
  [...sim.querySelectorAll(":scope > [data-at]")].map((child, index) => {
    const [x, y] = String(child.getAttribute("data-at"))
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    child.slot = `at-${index}`;
    return { element: make("div", { class: "child" }, make("slot", { name: child.slot })), x, y };
  });

/**
 * @param {Sim} sim
 * @param {HTMLElement} layer lies over the picture
 * @param {AbortSignal} signal
 */
export function mountLabels(sim, layer, signal) {
  const [labelMarks, children] = [new Marks(sim, layer, signal), new Marks(sim, layer, signal)];
  let shown = "";

  async function showLabels() {
    // A figure that has failed or been freed has no labels.
    const { labels = [] } = (await sim.describe().catch(() => undefined)) ?? {};
    if (shown === JSON.stringify(labels)) return;
    shown = JSON.stringify(labels);
    labelMarks.show(
      labels.map(({ text, ...place }) => ({
        ...place,
        element: make("span", { class: "label", part: "label" }, text),
      })),
    );
  }
  for (const type of /** @type {const} */ (["load", "change"])) sim.addEventListener(type, showLabels, { signal });
  showLabels();

  const edits = new MutationObserver((changes) => {
    const moved = changes.some(({ target, type }) => target === sim || type === "attributes");
    if (moved) children.show(childMarks(sim));
    else children.place();
  });
  edits.observe(sim, { childList: true, subtree: true, attributeFilter: ["data-at"] });
  signal.addEventListener("abort", () => edits.disconnect());
  children.show(childMarks(sim));
}
