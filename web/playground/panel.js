// The panel behind More, and its control that runs a step one stage at a time.
import { controlSheet, stageControl } from "../element/controls.js";
import { byId, make } from "./dom.js";
import { notify } from "./notice.js";

/** @param {boolean} open */
export function showPanel(open) {
  const held = byId(open ? "more" : "panel").contains(document.activeElement);
  byId("panel").hidden = !open;
  byId("more").ariaExpanded = String(open);
  // On a phone the panel takes the place of More, so the focus goes with whichever is shown.
  if (held && !open) byId("more").focus();
  if (held && open && !byId("more").offsetParent) byId("fold").focus();
}

/**
 * @param {import("./session.js").Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountPanel(session) {
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, controlSheet()];
  byId("more").addEventListener("click", () => showPanel(byId("panel").hidden));
  byId("fold").addEventListener("click", () => showPanel(false));

  const { button, line } = stageControl(session.sim, ({ message }) => notify(message));
  button.classList.add("button");
  Object.assign(button.dataset, { tip: "Pause, and run the next part of a step. Play goes on from there.", key: "," });
  button.addEventListener("click", () => {
    showPanel(true);
    byId("stages").scrollIntoView({ block: "nearest" });
  });
  byId("stages").append(make("h3", {}, "Inside a step"), make("div", { class: "row" }, button), line);

  return [{ key: "Escape", does: "Fold the settings away", run: () => showPanel(false) }];
}
