// Turns the right button, the wheel, two fingers and keys into moves of the camera.

/** @import { Figure } from "./figure.js" */
/** @import { Motion, Point } from "./types.js" */

/** How far a drag across the picture turns the camera, and one down it tilts it, in radians. */
const [fullTurn, fullTilt] = [4.5, 2];
/** A wheel has no end of its own: it ends after this long without a turn. */
const wheelEndMs = 200;

/** @type {Record<string, Motion["to"]>} */
const jumps = { "+": "in", "=": "in", "-": "out", t: "tilt", home: "home" };
/** @type {Record<string, [number, number]>} */
const nudges = { a: [1, 0], d: [-1, 0], w: [0, 1], s: [0, -1] };

/** @type {(by: Point, orbits: boolean) => Motion} */
const dragged = (by, orbits) => (orbits ? { turn: by.x * fullTurn, tilt: by.y * fullTilt } : { pan: by });

/** @param {Point[]} points */
function spread(points) {
  const [x, y] = /** @type {const} */ (["x", "y"]).map(
    (axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length,
  );
  const [first, second = first] = points;
  return { x, y, gap: { x: second.x - first.x, y: second.y - first.y } };
}

/**
 * @param {Figure} figure
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was one of the camera's
 */
export function steerByKey(figure, { key, shiftKey }) {
  const name = key.toLowerCase();
  if (!figure.steerable) return false;
  if (Object.hasOwn(jumps, name)) {
    figure.steer({ to: jumps[name] });
  } else if (Object.hasOwn(nudges, name)) {
    const [x, y] = nudges[name].map((way) => way * 0.03);
    figure.steer({ ...dragged({ x, y }, figure.tilted && !shiftKey), end: true });
  } else {
    return false;
  }
  return true;
}

/**
 * The wheel alone is the page's, unless `navigation="always"`. So are fingers, until they draw.
 * @param {Figure} figure
 * @param {AbortSignal} signal
 */
export function listenToGestures(figure, signal) {
  const { view, input, options } = figure;
  const { picture } = view;
  /** @type {Map<number, Point>} the pointers that may steer, in the window */
  const down = new Map();
  let steering = false;
  let wheelEnd = 0;

  /** @param {Point} at */
  const inBox = ({ x, y }) => {
    const { left, top, width, height } = view.stage.getBoundingClientRect();
    return { x: (x - left) / width, y: (y - top) / height };
  };
  const end = () => figure.steer({ end: true });

  /** @type {<K extends keyof HTMLElementEventMap>(on: HTMLElement, type: K, listener: (event: HTMLElementEventMap[K]) => unknown) => void} */
  const on = (on, type, listener) => on.addEventListener(type, listener, { signal, passive: false });

  on(picture, "pointerdown", (event) => {
    const finger = event.pointerType === "touch" && (options.touch === "always" || view.engaged);
    if (!figure.steerable || !(finger || event.button === 1 || event.button === 2)) return;
    down.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (event.isTrusted) picture.setPointerCapture(event.pointerId);
    if (event.button === 1) event.preventDefault();
    steering ||= !finger || down.size > 1;
    if (steering) for (const pointer of down.keys()) input.end(pointer);
    view.steering = steering;
  });

  on(picture, "pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    const before = spread([...down.values()]);
    down.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const finger = event.pointerType === "touch";
    if (!steering || (finger && down.size < 2)) return;
    const after = spread([...down.values()]);
    const [from, at] = [inBox(before), inBox(after)];
    const tilts = Boolean(figure.setUp?.description.traits.threeD) && !event.shiftKey && event.buttons !== 4;
    const orbits = finger ? figure.tilted && down.size === 2 : tilts;
    const motion = dragged({ x: at.x - from.x, y: at.y - from.y }, orbits);
    if (finger) {
      const [was, now] = [before.gap, after.gap];
      const twist = Math.atan2(was.x * now.y - was.y * now.x, was.x * now.x + was.y * now.y);
      Object.assign(motion, { at, zoom: Math.hypot(now.x, now.y) / Math.hypot(was.x, was.y) || 1 });
      if (orbits) motion.turn = Number(motion.turn) - twist;
    }
    figure.steer(motion);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(picture, type, ({ pointerId }) => {
      if (!down.delete(pointerId) || down.size || !steering) return;
      steering = view.steering = false;
      end();
    });
  }

  on(picture, "contextmenu", (event) => figure.steerable && event.preventDefault());

  /** @param {WheelEvent} event */
  view.onWheel = (event) => {
    if (options.navigation !== "always" && !event.ctrlKey && !event.metaKey && !steering) return;
    event.preventDefault();
    // A pinch on a touchpad comes as many small turns with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const zoom = Math.exp(-Math.min(Math.max(pixels * (event.ctrlKey ? 0.01 : 0.002), -0.25), 0.25));
    figure.steer({ zoom, at: inBox({ x: event.clientX, y: event.clientY }) });
    clearTimeout(wheelEnd);
    wheelEnd = window.setTimeout(() => steering || end(), wheelEndMs);
  };
}
