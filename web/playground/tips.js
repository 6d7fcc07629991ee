import { byId, make } from "./dom.js";

const gap = 10;

/** Explains the control under the pointer or the keyboard's focus, from its data-tip and data-key. */
export function mountTips() {
  const tip = byId("tip");
  /** @type {Element | undefined} */
  let described;

  function hide() {
    tip.hidden = true;
    described?.removeAttribute("aria-describedby");
    described = undefined;
  }

  /** @param {Event} event */
  function show({ target }) {
    hide();
    if (!(target instanceof Element)) return;
    const owner = target.closest("[data-tip]");
    if (!(owner instanceof HTMLElement)) return;
    const { tip: text = "", key } = owner.dataset;
    const name = owner.ariaLabel ? make("b", {}, `${owner.ariaLabel}. `) : "";
    tip.replaceChildren(make("span", {}, name, text), key ? make("kbd", {}, key) : "");
    // A modal dialog covers all that is outside it.
    (owner.closest("dialog") ?? document.querySelector("main"))?.append(tip);
    tip.hidden = false;
    place(tip, owner);
    if (!target.hasAttribute("aria-describedby")) {
      described = target;
      target.setAttribute("aria-describedby", tip.id);
    }
  }

  addEventListener("pointerover", (event) => event.pointerType === "mouse" && !event.buttons && show(event));
  addEventListener(
    "focusin",
    (event) => /** @type {Element} */ (event.target).matches(":focus-visible") && show(event),
  );
  // A finger cannot hover, so it gets the line for as long as it presses.
  addEventListener("pointerdown", (event) => (event.pointerType === "mouse" ? hide() : show(event)));
  for (const type of ["pointerout", "focusout", "keydown", "scroll"]) addEventListener(type, hide, true);
}

/**
 * Puts the tip beside its control, on the side that covers no neighbour.
 * @param {HTMLElement} tip
 * @param {HTMLElement} owner
 */
function place(tip, owner) {
  const [box, { offsetWidth: width, offsetHeight: height }] = [owner.getBoundingClientRect(), tip];
  const bar = owner.closest(".bar, #panel")?.getBoundingClientRect() ?? box;
  const beside = bar.left > innerWidth / 2 ? bar.left - width - gap : bar.right + gap;
  const [left, top] =
    bar.height > bar.width && beside > 0 && beside + width < innerWidth
      ? [beside, box.top + (box.height - height) / 2]
      : [box.left + (box.width - width) / 2, box.top > innerHeight / 2 ? box.top - height - gap - 4 : box.bottom + gap];
  tip.style.left = `${Math.max(gap, Math.min(left, innerWidth - width - gap))}px`;
  tip.style.top = `${top}px`;
}
