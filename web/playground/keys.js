import { byId, make } from "./dom.js";

/** @typedef {{ key: string, does: string, run?: () => unknown }} Shortcut one with no `run` is only listed */

/**
 * Names a key press as data-key does: "g", "Shift+R", "Ctrl+Z", "Space".
 * @param {KeyboardEvent} event
 */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  if (key === " ") return "Space";
  if (key === "Backspace") return "Delete";
  // Some layouts type brackets and marks with Alt or Shift, so only letters take modifiers.
  if (!/^[a-z]$/i.test(key)) return metaKey || (ctrlKey && !altKey) ? "" : key;
  const held = `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}`;
  return held ? held + key.toUpperCase() : key.toLowerCase();
}

/** @type {Shortcut[]} what the picture does by itself once it has the focus */
const pictureKeys = [
  { key: "← ↑ → ↓", does: "Move the brush or probe" },
  { key: "Shift+W A S D", does: "Move the camera" },
  { key: "+ −", does: "Zoom" },
  { key: "Home", does: "Put the camera back" },
  { key: "Enter", does: "Press the brush, or type a slider’s value" },
];

/** @returns {Shortcut[]} those of the buttons that have a data-key */
const buttonShortcuts = () =>
  [...document.querySelectorAll("button")].flatMap((button) => {
    const does = button.ariaLabel ?? button.textContent.trim();
    return button.dataset.key && !button.hidden ? [{ key: button.dataset.key, does, run: () => button.click() }] : [];
  });

/**
 * Makes the keys work, and lists them in their dialog.
 * @param {Shortcut[]} others those that have no button
 */
export function mountKeys(others) {
  const all = () => [...buttonShortcuts(), ...pictureKeys, ...others];

  // A click leaves the focus on its button. Space then means pause, and not that button again.
  /** @type {Element | null} */
  let clicked = null;
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button, summary") : null;
  });
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab") clicked = null;
  });

  /** @param {KeyboardEvent} event */
  function press(event) {
    const [target, name] = [/** @type {Element} */ (event.target), nameOf(event)];
    const typing = target.matches("textarea, select, input:not([type]), input:is([type=text], [type=number])");
    const pressing =
      name === "Space" && target !== clicked && target.matches("button, summary, input:not([type=range])");
    if (event.defaultPrevented || typing || pressing || document.querySelector("dialog[open]")) return;
    const shortcut = all().find(({ key }) => key === name);
    if (!shortcut?.run) return;
    event.preventDefault();
    if (event.repeat && name === "Space") return;
    // Firefox presses a button when Space comes up, whatever became of its going down.
    if (name === "Space" && target === clicked) /** @type {HTMLElement} */ (target).blur();
    event.stopPropagation();
    shortcut.run();
  }
  addEventListener("keydown", press);
  // The picture has other uses for some letters, so the page hears a key before it does.
  byId("picture").addEventListener("keydown", press, true);

  byId("keys").addEventListener("click", () => {
    const rows = all().map(({ key, does }) =>
      make("div", {}, make("dt", {}, does), make("dd", {}, make("kbd", {}, key))),
    );
    byId("key-list").replaceChildren(...rows);
    byId("shortcuts").showModal();
  });
}
