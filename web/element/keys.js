import { steerByKey } from "./navigation.js";
import { clamp } from "./values.js";

/** @import { Figure } from "./figure.js" */

/** @type {Record<string, [number, number]>} */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** What a screen reader says of the keys. */
export const keyHelp =
  "Arrow keys move the brush, and Enter presses it for as long as it is held. R lets a drop fall. Space plays or pauses.";

export const cameraKeyHelp = "W, A, S and D move the camera, plus and minus zoom, T tilts it, and Home puts it back.";

/**
 * Makes the keyboard one more pointer. A key that is used has its default prevented.
 * @param {Figure} figure
 * @param {AbortSignal} signal
 */
export function listenToKeys(figure, signal) {
  const { view, input, host, options } = figure;
  const brush = { x: 0.5, y: 0.5 };

  /** @param {KeyboardEvent} event */
  const draw = ({ key, repeat, shiftKey, timeStamp: time }) => {
    if (key === "Enter") {
      if (!repeat) input.begin("keys", { ...brush, time }, true);
    } else if (Object.hasOwn(arrows, key)) {
      const [across, down] = figure.setUp?.description.extent ?? [1, 1];
      const stride = Math.max(across, down) * (shiftKey ? 0.1 : 0.02);
      const { x, y } = view.locator.heading(...arrows[key]);
      brush.x = clamp(brush.x + (x * stride) / across, 0, 1);
      brush.y = clamp(brush.y + (y * stride) / down, 0, 1);
      input.move("keys", [{ ...brush, time }]);
    } else {
      return false;
    }
    view.brush.show(brush);
    return true;
  };

  /** @param {EventTarget} source a menu, a box for text and a label keep their letters */
  const takesLetters = (source) =>
    /** @type {Element} */ (source).matches(":not(select, [part=number], [data-at], [data-at] *)");

  /** @param {KeyboardEvent} event */
  const use = (event) => {
    const [source] = event.composedPath();
    const draws = options.pointer !== "none";
    if (event.key.toLowerCase() === "r" && draws && takesLetters(source)) return input.drop().catch(figure.complain);
    if (source !== view.canvas) return false;
    if (steerByKey(figure, event)) return true;
    if (event.key !== " ") return draws && draw(event);
    if (!event.repeat) host.toggleAttribute("paused");
    return true;
  };

  const lift = () => {
    input.end("keys");
    view.brush.show();
  };
  host.addEventListener(
    "keydown",
    (event) => !event.ctrlKey && !event.metaKey && !event.altKey && use(event) && event.preventDefault(),
    { signal },
  );
  host.addEventListener("keyup", ({ key }) => key === "Enter" && input.end("keys"), { signal });
  view.picture.addEventListener("focusout", lift, { signal });
}
