import { Projection } from "../engine/projection.js";
import { make } from "./dom.js";
import { transformOf } from "./transform.js";

/** @import { Point, Sample, Survey } from "./types.js" */

/** @typedef {{ clientX: number, clientY: number, timeStamp: number, shiftKey?: boolean }} Spot where a pointer is */
/** @typedef {Survey & { projection: Projection }} Sight how the domain lay in one picture */

const nowhere = { x: NaN, y: NaN };

/** Maps between the window and the domain: by the page's layout to the picture, and from there by the engine's camera. */
export class Locator {
  /** Marks for the picture's corners. */
  corners = ["0 auto auto 0", "0 0 auto auto", "auto 0 0 auto", "auto auto 0 0"].map((inset) => {
    const corner = make("i");
    corner.style.inset = inset;
    return corner;
  });
  /** @type {Sight | undefined} that of the picture on the screen */
  sight;

  /** @param {Survey} [survey] none if there is no picture */
  update(survey) {
    this.sight = survey && { ...survey, projection: new Projection(survey.snapshot) };
  }

  /** @type {(x: number, y: number) => Point} from metres to shares of the picture */
  project(x, y) {
    if (!this.sight) return nowhere;
    const { projection, snapshot } = this.sight;
    const at = projection.project(x, y);
    return { x: at.x / snapshot.width, y: at.y / snapshot.height };
  }

  /**
   * The way over the domain that leads right or down in the picture, however the camera is turned.
   * @type {(right: number, down: number) => Point}
   */
  heading(right, down) {
    const { x, y } = this.sight?.projection.rightward ?? { x: 1, y: 0 };
    return { x: right * x - down * y, y: right * y + down * x };
  }

  /** @type {(at: Point, sight?: Sight) => Point} from shares of the picture to metres */
  #pick({ x, y }, sight) {
    if (!sight) return nowhere;
    const { projection, snapshot, kind } = sight;
    // A flat picture goes on beyond its edges.
    return projection.pick(x * snapshot.width, y * snapshot.height, kind === "flat" ? 0 : undefined) ?? nowhere;
  }

  /** @type {(x: number, y: number) => Point} */
  toClient(x, y) {
    const at = this.project(x, y);
    return transformOf(this.corners).toClient(at.x, at.y);
  }

  /** @type {(clientX: number, clientY: number) => Point} */
  toDomain(clientX, clientY) {
    const { x, y } = this.#pick(transformOf(this.corners).toPicture(clientX, clientY), this.sight);
    return { x, y };
  }

  /** @type {(spots: Spot[], sight?: Sight) => Sample[]} */
  samples(spots, sight = this.sight) {
    const { toPicture } = transformOf(this.corners);
    const [across, down] = sight?.snapshot.extent ?? [NaN, NaN];
    // Each place in a tilted picture costs a ray, and a fast mouse gives a thousand a second.
    return spots.slice(sight?.kind === "tilted" ? -2 : 0).map(({ clientX, clientY, timeStamp: time, shiftKey }) => {
      const at = toPicture(clientX, clientY);
      const { x, y } = this.#pick(at, sight);
      const lifts = sight?.kind === "section" ? "too" : shiftKey ? "only" : undefined;
      return { x: x / across, y: y / down, time, ...(sight?.kind !== "flat" && { at, lifts }) };
    });
  }
}
