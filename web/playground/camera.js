// The button that tilts the picture or lays it flat. The element eases the move, and turns the camera by pointer.
import { byId } from "./dom.js";

/** @import { Camera } from "../engine/types.js" */

/** For a scene that suggests no angle of its own. */
const usualTilt = { yaw: -0.35, pitch: 0.65 };

/** @param {Camera | null | undefined} camera */
export const isTilted = (camera) => (camera?.pitch ?? Math.PI / 2) < Math.PI / 2 - 0.01;

/** @param {import("./session.js").Session} session */
export function mountCamera(session) {
  const button = byId("tilt");
  /** @type {{ work?: string, camera?: Camera | null }} the angle at which the work was last seen tilted */
  let last = {};

  button.addEventListener("click", () => {
    const { status, work } = session;
    const tilt = (last.work === work?.id && last.camera) || status?.tilted || usualTilt;
    return session.adjust(session.sim.show({ camera: isTilted(status?.camera) ? null : tilt }));
  });
  session.watch(({ traits, view, camera }) => {
    button.hidden = !traits.threeD || view === "section";
    button.ariaPressed = String(isTilted(camera));
    if (isTilted(camera)) last = { work: session.work?.id, camera };
  });
}
