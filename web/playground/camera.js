// The button that tilts the picture or lays it flat. The element eases the move, and turns the camera by pointer.
import { isTilted } from "../element/viewpoint.js";
import { byId } from "./dom.js";

/** @import { Camera } from "../engine/types.js" */

/** For a scene that suggests no angle of its own. */
const usualTilt = { yaw: -0.35, pitch: 0.65 };

/**
 * A window that is taller than wide shows a wide scene much larger from its end, so the camera goes round to there.
 * @param {Camera} camera
 * @param {number} aspect the scene's
 * @returns {Camera}
 */
export function forWindow(camera, aspect) {
  const { yaw = 0, pitch = 1 } = camera;
  if (innerWidth > 0.8 * innerHeight || innerHeight < 700 || aspect < 1.3 || Math.abs(Math.sin(yaw)) > 0.7)
    return camera;
  return { ...camera, yaw: Number((0.4 * Math.sin(yaw) - Math.PI / 2).toFixed(2)), pitch: Math.max(pitch, 0.85) };
}

/** @param {import("./session.js").Session} session */
export function mountCamera(session) {
  const button = byId("tilt");
  /** @type {{ work?: string, camera?: Camera | null }} the angle at which the work was last seen tilted */
  let last = {};

  button.addEventListener("click", () => {
    const { status, work } = session;
    if (!status) return undefined;
    const suggested = forWindow(status.tilted ?? usualTilt, status.extent[0] / status.extent[1]);
    const tilt = (last.work === work?.id && last.camera) || suggested;
    return session.adjust(session.sim.show({ camera: isTilted(status.camera) ? null : tilt }));
  });
  session.watch(({ traits, view, camera }) => {
    button.hidden = !traits.threeD || view === "section";
    button.ariaPressed = String(isTilted(camera));
    if (isTilted(camera)) last = { work: session.work?.id, camera };
  });
}
