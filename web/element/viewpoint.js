import { clamp, tiltOf } from "./values.js";

/** @import { Simulation } from "../engine/simulation.js" */
/** @import { Camera, Description } from "../engine/types.js" */
/** @import { Motion, Point } from "./types.js" */

/** @typedef {Required<Omit<Camera, "exaggeration">> & Camera} Pose a camera with nothing left to its default */

const easeMs = 550;
const overhead = Math.PI / 2;
const lowestPitch = 0.2;
const zooms = { flat: 1, tilted: 0.5, most: 16 };

/** @param {Camera | null | undefined} camera */
export const isTilted = (camera) => (camera?.pitch ?? overhead) < overhead - 1e-4;

/** @type {(from: Pose, to: Pose, share: number) => Pose} */
function blend(from, to, share) {
  const mix = (/** @type {number} */ a, /** @type {number} */ b) => a + (b - a) * share;
  const turn = to.yaw - from.yaw;
  return {
    exaggeration: to.exaggeration ?? from.exaggeration,
    yaw: from.yaw + share * (turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))),
    pitch: mix(from.pitch, to.pitch),
    zoom: from.zoom * (to.zoom / from.zoom) ** share,
    x: mix(from.x, to.x),
    y: mix(from.y, to.y),
  };
}

/** The camera that is shown. It follows the reader's gestures, and eases toward the scene's when that changes. */
export class Viewpoint {
  #sim = /** @type {Simulation} */ (/** @type {unknown} */ (undefined));
  #scene = /** @type {Description} */ ({});
  /** @type {Camera | null} that of the last picture */
  #shown = null;
  /** @type {Camera | null} the scene's as it was loaded, and the last that was tilted */
  #home = null;
  /** @type {Camera | undefined} */
  #lastTilt;
  /** @type {{ from: Camera | null, start?: number } | undefined} */
  #easing;
  /** @type {Motion[]} those that the next picture will show */
  #motions = [];
  /** Whether a gesture holds the camera. The scene takes it when the gesture ends. */
  #held = false;
  /** The zoom at which a camera shows what the picture with no camera does. */
  #flatZoom = 1;

  /** Whether more pictures are needed, and whether the last one will not stay. */
  get moving() {
    return Boolean(this.#easing) || this.#motions.length > 0;
  }
  get unsettled() {
    return this.moving || this.#held;
  }

  /** @type {(sim: Simulation, description: Description) => void} */
  adopt(sim, description) {
    const { camera } = description;
    if (sim !== this.#sim) {
      this.#shown = this.#home = camera;
      this.#easing = this.#lastTilt = undefined;
      this.#held = false;
      this.#motions = [];
    } else if (JSON.stringify(camera) !== JSON.stringify(this.#scene.camera) && !this.#held) {
      this.#home = camera;
      const [now, next] = [this.#shown, camera].map((either) => Object.values(this.#pose(either)));
      if (now.some((value, i) => Math.abs(value - next[i]) > 1e-6)) this.#easing = { from: this.#shown };
    }
    this.#sim = sim;
    this.#scene = description;
  }

  /** @param {Motion} motion */
  steer(motion) {
    // A box that vanishes in mid-gesture has no shares to measure in, and two fingers can meet.
    const { turn = 0, tilt = 0, zoom = 1, pan = { x: 0, y: 0 }, at = pan } = motion;
    if (Number.isFinite(turn + tilt + zoom + pan.x + pan.y + at.x + at.y)) this.#motions.push(motion);
  }

  /**
   * The camera of the next picture.
   * @param {import("./types.js").Surface} surface
   * @param {() => { width: number, height: number }} lastPicture makes `project` refer to the one that the reader saw
   * @returns {{ camera: Camera | null, committed: boolean }} `committed` if the scene's camera was changed
   */
  advance({ width, height, fit, calm }, lastPicture) {
    const [across, down] = this.#scene.extent;
    const mismatch = width / height / (across / down) || 1;
    this.#flatZoom = fit === "contain" ? 1 : Math.min(Math.max(mismatch, 1 / mismatch), zooms.most);
    let committed = false;
    for (const motion of this.#motions.splice(0)) {
      if (motion.to) {
        this.#held = false;
        this.#commit(this.#destination(motion.to));
      } else {
        this.#shown = this.#moved(motion, lastPicture(), mismatch);
        this.#easing = undefined;
        this.#held = !motion.end;
        if (motion.end) this.#commit(this.#shown);
      }
      committed ||= !this.#held;
    }
    if (!this.#held) this.#shown = this.#eased(calm);
    if (isTilted(this.#shown) && !this.unsettled) this.#lastTilt = this.#shown ?? undefined;
    return { camera: this.#shown, committed };
  }

  /** @param {boolean} calm the reader asks for less motion */
  #eased(calm) {
    const { camera } = this.#scene;
    if (!this.#easing) return camera;
    this.#easing.start ??= performance.now() - 16;
    const share = calm ? 1 : (performance.now() - this.#easing.start) / easeMs;
    if (share < 1) return blend(this.#pose(this.#easing.from), this.#pose(camera), share * share * (3 - 2 * share));
    this.#easing = undefined;
    return camera;
  }

  /** @param {Camera | null} camera */
  #commit(camera) {
    const { yaw, zoom } = this.#pose(camera);
    const plain = !isTilted(camera) && !yaw && Math.abs(zoom / this.#flatZoom - 1) < 0.01 && zoom < 1.01;
    this.#sim.show({ camera: plain ? null : camera });
    // Home is what a script or an attribute last asked for, and not where the reader went.
    const home = this.#home;
    this.adopt(this.#sim, this.#sim.describe());
    this.#home = home;
  }

  /** @param {NonNullable<Motion["to"]>} to */
  #destination(to) {
    const { camera, traits } = this.#scene;
    if (to === "home") return this.#home;
    if (to === "tilt") return isTilted(camera) || !traits.threeD ? null : (this.#lastTilt ?? tiltOf(this.#scene));
    const pose = this.#pose(camera);
    return this.#bounded({ ...pose, zoom: pose.zoom * (to === "in" ? 1.6 : 1 / 1.6) });
  }

  /** @type {(camera: Camera | null) => Pose} */
  #pose(camera) {
    const [across, down] = this.#scene.extent;
    return { yaw: 0, pitch: overhead, zoom: camera ? 1 : this.#flatZoom, x: across / 2, y: down / 2, ...camera };
  }

  /** @type {(motion: Motion, picture: { width: number, height: number }, mismatch: number) => Pose} */
  #moved({ turn = 0, tilt = 0, zoom = 1, pan = { x: 0, y: 0 }, at = { x: 0.5, y: 0.5 } }, picture, mismatch) {
    const from = this.#pose(this.#shown);
    const to = { ...from, zoom: from.zoom * zoom };
    if (this.#scene.traits.threeD) {
      to.yaw = (from.yaw + turn) % (2 * Math.PI);
      to.pitch = clamp(from.pitch + tilt, lowestPitch, overhead);
    }
    // Zooming keeps what is under the pointer in its place.
    const drift = 1 - from.zoom / this.#bounded(to).zoom;
    const by = { x: (at.x - 0.5) * drift - pan.x, y: (at.y - 0.5) * drift - pan.y };
    const way = this.#onGround(from, { x: by.x * picture.width, y: by.y * picture.height });
    return this.#bounded({ ...to, x: from.x + way.x, y: from.y + way.y }, mismatch);
  }

  /**
   * The way over the ground that some pixels span near the point looked at.
   * @type {(pose: Pose, pixels: Point) => Point}
   */
  #onGround({ x, y }, pixels) {
    const { cellSize, depth } = this.#scene;
    const { terrain: z = depth } = this.#sim.probe(x, y);
    const [here, east, south] = [
      [x, y],
      [x + cellSize, y],
      [x, y + cellSize],
    ].map(([x, y]) => this.#sim.project(x, y, z));
    const perCell = new DOMMatrix([east.x - here.x, east.y - here.y, south.x - here.x, south.y - here.y, 0, 0]);
    const cells = perCell.inverse().transformPoint(pixels);
    return { x: cells.x * cellSize || 0, y: cells.y * cellSize || 0 };
  }

  /**
   * Keeps the domain in sight. A flat picture shows as little beyond the edges as it can.
   * @param {Pose} pose
   * @param {number} [mismatch] the box's aspect over the domain's
   * @returns {Pose}
   */
  #bounded(pose, mismatch = 1) {
    const flat = !isTilted(pose) && !pose.yaw;
    const zoom = clamp(pose.zoom, flat ? zooms.flat : zooms.tilted, zooms.most);
    const [x, y] = [Math.max(mismatch, 1), Math.max(1 / mismatch, 1)].map((seen, axis) => {
      const size = this.#scene.extent[axis];
      const margin = flat ? (size * Math.min(seen / zoom, 1)) / 2 : 0;
      return clamp(axis ? pose.y : pose.x, margin, size - margin);
    });
    return { ...pose, zoom, x, y };
  }
}
