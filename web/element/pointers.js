import { projectionOf } from "./projection.js";

/** @import { Figure } from "./figure.js" */
/** @import { Sample } from "./types.js" */

/** A finger that moves further than this, in pixels, is not tapping. */
const tapSlop = 12;

/** @param {Sample} sample */
const inside = ({ x, y }) => x >= 0 && x <= 1 && y >= 0 && y <= 1;

/** @param {PointerEvent} event how far down the screen its window is */
const screenOffset = ({ screenY, clientY }) => (window === parent ? 0 : screenY - clientY);

/**
 * Turns mice, pens and fingers into strokes. It cancels no event, so links, selection and scrolling go on working.
 * @param {Figure} figure
 * @param {Element | null} target the element to follow in place of the picture
 * @param {AbortSignal} signal
 */
export function listenToPointers({ view, input, options, life, host }, target, signal) {
  const surface = target ?? view.picture;
  const document = host.ownerDocument;
  /** @type {PointerEvent | undefined} a finger that may turn out to tap */
  let touch;
  let probing = false;
  let engagedAt = 0;

  /** @type {(on: EventTarget, type: string, listener: (event: PointerEvent) => void) => void} */
  const on = (on, type, listener) =>
    on.addEventListener(type, /** @type {EventListener} */ (listener), { signal, passive: true, capture: true });

  /** @param {PointerEvent[]} events */
  const samplesOf = (...events) => {
    const { toPicture } = projectionOf(view.corners);
    return events.map((event) => ({ ...toPicture(event.clientX, event.clientY), time: event.timeStamp }));
  };

  /** @type {(event: PointerEvent, pressed: boolean) => void} */
  const begin = (event, pressed) => {
    const [sample] = samplesOf(event);
    if (inside(sample)) input.begin(event.pointerId, sample, pressed);
  };

  /** @param {PointerEvent} event */
  const showWhetherGrabbable = async (event) => {
    if (probing || target || !life.connection?.live) return;
    probing = true;
    const grabbable = await life.call("canGrab", ...samplesOf(event)).catch(() => false);
    if (!input.pressed) view.setCursor(grabbable ? "grab" : "");
    probing = false;
  };

  on(surface, "pointerdown", (event) => {
    if (event.button || (target && event.composedPath().some(view.isControl))) return;
    // A frame hears nothing of touches on the page around it, but it does find that it has been scrolled.
    if (Math.abs(screenOffset(event) - engagedAt) > tapSlop) view.engaged = false;
    if (event.pointerType === "touch" && options.touch === "tap" && !view.engaged) {
      touch = event;
      return;
    }
    if (!target && event.isTrusted) surface.setPointerCapture(event.pointerId);
    begin(event, true);
  });

  on(surface, "pointermove", (event) => {
    if (input.has(event.pointerId) || event.pointerType === "touch") return;
    if (options.pointer === "hover") begin(event, false);
    else if (!event.buttons) showWhetherGrabbable(event);
  });

  on(surface, "pointerleave", (event) => {
    if (event.target === surface && !event.buttons) input.end(event.pointerId);
  });

  on(document, "pointermove", (event) => {
    if (!input.has(event.pointerId)) return;
    // The button came up where this page could not hear it.
    if (input.pressed && !event.buttons && event.isTrusted) return input.end(event.pointerId);
    const events = event.getCoalescedEvents?.() ?? [];
    input.move(event.pointerId, samplesOf(...(events.length ? events : [event])));
  });

  on(document, "pointerup", (event) => {
    const moved = touch && Math.hypot(event.clientX - touch.clientX, event.clientY - touch.clientY) > tapSlop;
    if (touch?.pointerId === event.pointerId && !moved) {
      view.engaged = !target;
      engagedAt = screenOffset(event);
      begin(event, true);
    }
    touch = undefined;
    input.end(event.pointerId);
  });

  on(document, "pointercancel", (event) => {
    touch = undefined;
    input.end(event.pointerId);
  });

  on(document, "pointerdown", (event) => {
    if (!event.composedPath().includes(host)) view.engaged = false;
  });
  document.defaultView?.addEventListener("blur", () => input.letGo(), { signal });
}
