import { byId } from "./dom.js";
import { icon } from "./icons.js";
import { mention } from "./notice.js";

/**
 * Pause, step, restart, undo, redo, reset and full screen.
 * @param {import("./session.js").Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountTransport(session) {
  const { sim } = session;
  const root = document.documentElement;
  const clicks = {
    pause: () => (sim.paused ? sim.play() : sim.pause()),
    step: () => Promise.all([sim.pause(), sim.step(1)]),
    restart: () => session.restart(),
    undo: () => session.undo(),
    redo: () => session.redo(),
    reset: () => session.reset(),
    fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
  };
  for (const [id, click] of Object.entries(clicks)) byId(id).addEventListener("click", click);
  byId("fullscreen").hidden = !document.fullscreenEnabled;

  function showPaused() {
    byId("pause").ariaLabel = sim.paused ? "Play" : "Pause";
    byId("pause").classList.toggle("primary", sim.paused);
    byId("pause").replaceChildren(icon(sim.paused ? "play" : "pause"));
  }
  for (const type of /** @type {const} */ (["play", "pause", "load"])) sim.addEventListener(type, showPaused);
  sim.addEventListener("strokestart", () => root.classList.add("drawing"));
  sim.addEventListener("strokeend", () => root.classList.remove("drawing"));

  session.watch(() => {
    for (const id of ["transport", "view", "share", "more"]) byId(id).disabled = false;
    const focused = document.activeElement;
    byId("undo").disabled = !session.canUndo;
    byId("redo").disabled = !session.canRedo;
    // A button that is disabled drops the focus.
    if (focused?.matches("#undo:disabled, #redo:disabled")) byId(focused.id === "undo" ? "redo" : "undo").focus();
  });
  const toggleChrome = () => mention(root.classList.toggle("bare") ? "Press h to bring the controls back." : "");
  return [
    { key: "r", does: "Random drop", run: () => sim.randomDrop() },
    { key: "h", does: "Hide or show the controls", run: toggleChrome },
  ];
}
