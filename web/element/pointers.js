import { reachPause, stirByTouch } from "./backdrop.js";

/** @import { Figure } from "./figure.js" */
/** @import { Sample } from "./types.js" */

/** A finger that moves further than this, in pixels, is not tapping. */
const tapSlop = 12;
const secondFingerMs = 70;

/** @param {Sample} sample */
export const inside = ({ x, y }) => x >= 0 && x <= 1 && y >= 0 && y <= 1;

/** @param {PointerEvent} event how far down the screen its window is */
const screenOffset = ({ screenY, clientY }) => (window === parent ? 0 : screenY - clientY);

/** @param {PointerEvent} event */
function coalesced(event) {
  const events = event.getCoalescedEvents?.() ?? [];
  return events.length ? events : [event];
}

/**
 * Turns mice, pens and fingers into strokes. It cancels no event, so links, selection and scrolling go on working.
 * @param {Figure} figure
 * @param {Element | null} target the element to follow in place of the picture
 * @param {AbortSignal} signal
 */
export function listenToPointers(figure, target, signal) {
  const { view, input, options, life, host } = figure;
  const surface = target ?? view.picture;
  const document = host.ownerDocument;
  /** @type {PointerEvent | undefined} a finger that may turn out to tap */
  let touch;
  let probing = false;
  let engagedAt = 0;
  /** @type {{ event: PointerEvent, timer: number } | undefined} a finger that a second may join, to move the camera */
  let waiting;
  /** @type {Map<number, typeof view.locator.sight>} */
  const sights = new Map();

  /** @type {(on: EventTarget, type: string, listener: (event: PointerEvent) => void) => void} */
  const on = (on, type, listener) =>
    on.addEventListener(type, /** @type {EventListener} */ (listener), { signal, passive: true, capture: true });

  /** @param {PointerEvent} event */
  const press = (event) => {
    const [sample] = view.locator.samples([event]);
    // The stroke goes by the ground as it now is, so that digging does not make the brush slide away.
    if (figure.tilted) sights.set(event.pointerId, view.locator.sight);
    if (inside(sample)) input.begin(event.pointerId, sample, true);
  };

  const pressWaiting = () => {
    clearTimeout(waiting?.timer);
    if (waiting && !view.steering) press(waiting.event);
    waiting = undefined;
  };

  /** @param {Sample} sample */
  const showWhetherGrabbable = async (sample) => {
    if (probing || target || !figure.live || !inside(sample)) return;
    probing = true;
    const grabbable = await life.call("canGrab", sample).catch(() => false);
    if (!input.pressed) view.setCursor(grabbable ? "grab" : "");
    probing = false;
  };

  on(surface, "pointerdown", (event) => {
    if (event.button || (figure.backdrop && !figure.playing) || (target && event.composedPath().some(view.isControl)))
      return;
    // A frame hears nothing of touches on the page around it, but it does find that it has been scrolled.
    if (Math.abs(screenOffset(event) - engagedAt) > tapSlop) view.engaged = false;
    if (event.pointerType === "touch" && options.touch === "tap" && !view.engaged) {
      touch = event;
      return;
    }
    if (!target && event.isTrusted) surface.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch" || !figure.steerable) press(event);
    else if (event.isPrimary) waiting = { event, timer: window.setTimeout(pressWaiting, secondFingerMs) };
  });

  on(surface, "pointermove", (event) => {
    if (event.pointerType === "touch" || (input.pressed && input.has(event.pointerId))) return;
    const samples = view.locator.samples(options.pointer === "hover" ? coalesced(event) : [event]);
    if (!target) view.brush.show(samples.at(-1), true);
    if (options.pointer === "hover") input.hover(event.pointerId, samples);
    else if (!event.buttons) showWhetherGrabbable(samples[0]);
  });

  on(surface, "pointerleave", (event) => {
    if (event.target !== surface || event.buttons) return;
    input.end(event.pointerId);
    view.brush.show();
  });

  on(document, "pointermove", (event) => {
    if (!input.pressed || !input.has(event.pointerId)) return;
    // The button came up where this page could not hear it.
    if (!event.buttons && event.isTrusted) return input.end(event.pointerId);
    const samples = view.locator
      .samples(coalesced(event), sights.get(event.pointerId))
      .filter(({ x }) => !Number.isNaN(x));
    if (!samples.length) return;
    input.move(event.pointerId, samples);
    if (!target && event.pointerType !== "touch") view.brush.show(samples.at(-1), true);
  });

  on(document, "pointerup", (event) => {
    const moved = touch && Math.hypot(event.clientX - touch.clientX, event.clientY - touch.clientY) > tapSlop;
    if (touch?.pointerId === event.pointerId && !moved) {
      view.engaged = !target;
      engagedAt = screenOffset(event);
      press(event);
    }
    pressWaiting();
    touch = undefined;
    sights.delete(event.pointerId);
    input.end(event.pointerId);
  });

  on(document, "pointercancel", (event) => {
    clearTimeout(waiting?.timer);
    touch = waiting = undefined;
    sights.delete(event.pointerId);
    input.end(event.pointerId);
  });

  on(document, "pointerdown", (event) => {
    if (!event.composedPath().includes(host)) view.engaged = false;
  });
  document.defaultView?.addEventListener("blur", () => input.letGo(), { signal });
  if (target) reachPause(figure, target, signal);
  if (target && options.pointer === "hover") stirByTouch(figure, target, signal);
}
