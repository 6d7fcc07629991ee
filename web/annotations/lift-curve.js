// Lift against angle of attack: one point for each angle at which a body has been held.

/**
 * @typedef {object} Lift one frame's
 * @property {number} angle in degrees, to the nearest half
 * @property {number} force upward
 * @property {string} curve the kind of flow
 * @property {string} setting all else that lift depends on. Curves of another setting are dropped
 */

/**
 * @typedef {object} LiftCurves
 * @property {Record<string, Record<string, number>>} curves the lift by kind of flow and by angle
 * @property {Lift} last
 * @property {number} held frames since the angle or the flow changed
 */

/** An unsteady flow gets this many frames to settle, and is then averaged over as many as the second number. */
const settlingFrames = 40;
const averagedFrames = 180;

/**
 * @param {LiftCurves | undefined} before
 * @param {Lift} lift
 * @param {boolean} stepped whether time has passed since the last one
 * @returns {LiftCurves}
 */
export function recordLift(before, lift, stepped) {
  if (before?.last.setting !== lift.setting) return { curves: {}, last: lift, held: 0 };
  const { curves, last } = before;
  // A body that is turned in a paused flow still feels the force of its old angle, unless the flow is solved anew.
  if (!stepped) return lift.force === last.force ? before : { curves, last: lift, held: 0 };
  const held = last.angle === lift.angle && last.curve === lift.curve ? before.held + 1 : 0;
  const steady = held > 0 && Math.abs(lift.force - last.force) <= 1e-4 * Math.abs(lift.force);
  if (!steady && held <= settlingFrames) return { curves, last: lift, held };
  const weight = 1 / Math.min(Math.max(held - settlingFrames, 1), averagedFrames);
  const mean = curves[lift.curve]?.[lift.angle] ?? lift.force;
  const curve = { ...curves[lift.curve], [lift.angle]: mean + (lift.force - mean) * weight };
  return { curves: { ...curves, [lift.curve]: curve }, last: lift, held };
}
