// What a figure behind a page does besides following the mouse.

/** @import { Figure } from "./figure.js" */
/** @import { Sample } from "./types.js" */

/** After this long with no stroke, and as much again at most, an idle figure puffs. */
const idleMs = 2200;
const puffMs = 550;

/**
 * Lets fingers stir. Touch events go on while the page scrolls, where pointer events are cancelled.
 * @param {Figure} figure
 * @param {Element} target
 * @param {AbortSignal} signal
 */
export function stirByTouch({ input, view }, target, signal) {
  /** @param {Event} event */
  const stir = (event) => {
    for (const { identifier, clientX, clientY } of /** @type {TouchEvent} */ (event).changedTouches) {
      const finger = `finger ${identifier}`;
      const samples = view.locator.samples([{ clientX, clientY, timeStamp: event.timeStamp }]);
      if (event.type === "touchmove") input.hover(finger, samples);
      else input.end(finger);
    }
  };
  for (const type of ["touchmove", "touchend", "touchcancel"]) {
    target.addEventListener(type, stir, { signal, passive: true, capture: true });
  }
}

/**
 * Passes clicks on to Pause, which may lie under the page's own boxes.
 * @param {Figure} figure
 * @param {Element} target
 * @param {AbortSignal} signal
 */
export function reachPause({ host, view }, target, signal) {
  /** @param {Event} event */
  const click = (event) => {
    const { clientX: x, clientY: y } = /** @type {MouseEvent} */ (event);
    const { left, right, top, bottom } = view.play.getBoundingClientRect();
    const taken = /** @type {Element} */ (event.target).closest("a, button, input, select, textarea, label, summary");
    if (x > left && x < right && y > top && y < bottom && !taken && !event.composedPath().includes(host))
      view.play.click();
  };
  target.addEventListener("click", click, { signal });
}

/**
 * Draws a short arc now and then, while the figure plays and nobody else draws.
 * @param {Figure} figure
 * @param {AbortSignal} signal
 */
export function puffWhenIdle(figure, signal) {
  const { host, input } = figure;
  let timer = 0;
  /** @type {((time: number) => Sample) | undefined} */
  let arc;
  let began = 0;

  const wait = (ms = idleMs * (1 + Math.random())) => {
    clearTimeout(timer);
    timer = window.setTimeout(puff, ms);
  };
  function puff() {
    wait();
    if (!figure.playing || !figure.visible || host.ownerDocument.hidden || input.pressed) return;
    const [across, down] = figure.setUp?.description.extent ?? [1, 1];
    const [x, y] = [0.15 + 0.7 * Math.random(), 0.2 + 0.6 * Math.random()];
    // It sets out roughly toward the middle, and bends.
    const [heading, bend] = [Math.atan2(0.5 - y, 0.5 - x) + 2 * Math.random() - 1, 2 * Math.random() - 1];
    began = performance.now();
    arc = (time) => {
      const share = (time - began) / puffMs;
      const [way, angle] = [0.45 * Math.min(across, down) * share, heading + bend * share];
      return { x: x + (way * Math.cos(angle)) / across, y: y + (way * Math.sin(angle)) / down, time };
    };
    input.begin("idle", arc(began), false);
  }
  const draw = () => {
    const now = performance.now();
    if (arc && now < began + puffMs) input.move("idle", [arc(now)]);
    else input.end("idle");
  };
  host.addEventListener("frame", draw, { signal });
  host.addEventListener("action", () => wait(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  wait(100);
}
