// How the domain meets the window: filling it, with a map to slide along what is cropped, or whole.

import { rest, throttle } from "../annotations/throttle.js";
import { isTilted } from "../element/viewpoint.js";
import { loadKit } from "../engine/module.js";
import { isFree } from "./documents.js";
import { byId, make } from "./dom.js";
import { canvasOf, thumbnailOf } from "./picture.js";

/** @import { Session, Status } from "./session.js" */

/** @param {Status} status the window's width over the domain's, when their heights match */
const shareAcross = ({ extent }) => innerWidth / innerHeight / (extent[0] / extent[1]);

/** Whether the controls stand in one column, above and below the stage. */
const isUpright = () => byId("stage").offsetWidth > innerWidth - 30;

/**
 * Filling the window may crop a little. It must not hide what a scene is about, nor any of a map from a file.
 * @param {Status} status
 * @param {Session["work"]} work
 */
function startsWhole(status, work) {
  if (isFree(status)) return false;
  if (status.view === "section" || (work?.untouched?.place && !status.scene)) return true;
  if (isUpright()) return true;
  if (isTilted(status.camera)) return false;
  // Water that is seen from the side lies at the bottom, where the sliders are.
  if (status.traits.floats && !status.traits.threeD) return true;
  const nearEdge = (/** @type {{ x?: number, y?: number }} */ { x = 0, y = 0 }) =>
    Math.abs(x / status.extent[0] - 0.5) > 0.4 || Math.abs(y / status.extent[1] - 0.5) > 0.34;
  const standing = status.traits.floats ? [] : (work?.untouched?.bodies ?? []);
  if ([...status.labels, ...standing].some(nearEdge)) return true;
  const [aspect, share] = [status.extent[0] / status.extent[1], shareAcross(status)];
  return aspect < 1.5 || aspect > 2.1 || share > 1.6 || share < 0.85;
}

/**
 * @param {Status} status
 * @returns {number} how far along to slide, from 0 to 1, to see a lone body and its wake, or else the middle
 */
function firstPan(status) {
  const share = shareAcross(status);
  if (status.bodies.length !== 1 || share >= 1) return 0.5;
  return (status.bodies[0].x / status.extent[0] - 0.3 * share) / (1 - share);
}

/**
 * The room that the controls leave for the whole picture. A low window has too little, so the caption lies over it.
 * @param {Status} status
 * @returns {number[]} its distance from the window's top, right, bottom and left
 */
function freeInset({ view }) {
  const stage = byId("stage").getBoundingClientRect();
  if (isUpright()) {
    // The readout lies in the stage here, where it would hide a section's scale.
    return [stage.top, 0, innerHeight - stage.bottom + (view === "section" ? byId("readout").offsetHeight : 0), 0];
  }
  const [top, bottom] = ["middle", "foot"].map((id) => byId(id).getBoundingClientRect());
  const low = stage.height < 300;
  return [low ? top.top : stage.top, innerWidth - stage.right, innerHeight - (low ? bottom : stage).bottom, stage.left];
}

/**
 * Keeps a live copy of the whole picture under the map's slider.
 * @param {import("./session.js").Sim} sim
 */
function mountMap(sim) {
  const copy = make("canvas", { width: 192, height: 108, part: "copy" });
  // In a shadow root, so that the picture stays the page's first canvas.
  byId("map").insertAdjacentElement("afterbegin", make("div")).attachShadow({ mode: "open" }).append(copy);
  const draw = throttle(async () => {
    // The worker's picture reaches the page a little after its event.
    await rest(150);
    copy.getContext("2d")?.drawImage(canvasOf(sim), 0, 0, copy.width, copy.height);
  });
  sim.addEventListener("frame", () => byId("map").hidden || draw());
  return draw;
}

/** @param {Session} session */
export function mountViewport(session) {
  const { sim } = session;
  const { style, classList } = document.documentElement;
  const drawMap = mountMap(sim);
  /** @type {boolean | undefined} what the user chose; a choice to crop lasts for one scene */
  let wanted;
  let shown = "";

  function layOut() {
    const { status } = session;
    if (!status || session.loading) return;
    const [whole, share] = [wanted ?? startsWhole(status, session.work), shareAcross(status)];
    const sliding = !whole && share < 0.85 && !status.camera && !isFree(status);
    byId("whole").ariaPressed = String(whole);
    byId("map").hidden = !sliding;
    classList.toggle("whole", whole);
    sim.setAttribute("fit", isFree(status) ? "fill" : whole ? "contain" : "cover");
    style.setProperty("--free", freeInset(status).join("px ").concat("px"));
    style.setProperty("--share", String(share));
    style.setProperty("--aspect", String(status.extent[0] / status.extent[1]));
    style.setProperty("--pan", `${sliding ? (0.5 - byId("pan").value / 100) * (1 - share) * 100 : 0}%`);
    const [box, stage] = [sim.getBoundingClientRect(), byId("stage").getBoundingClientRect()];
    style.setProperty("--stage-top", `${stage.top - box.top}px`);
    style.setProperty("--stage-right", `${box.right - stage.right}px`);
    // The legend stands on whatever lies along the bottom of the stage.
    const taken = Math.max(byId("map").offsetHeight, isUpright() ? byId("readout").offsetHeight : 0);
    style.setProperty("--stage-bottom", `${box.bottom - stage.bottom + (taken && taken + 6)}px`);
    if (sliding) drawMap();
  }

  // Whatever is pinned to the picture follows this event.
  const moved = () => dispatchEvent(new Event("resize"));
  addEventListener("resize", layOut);
  new ResizeObserver(moved).observe(byId("stage"));
  byId("pan").addEventListener("input", moved);
  byId("whole").addEventListener("click", () => {
    wanted = !classList.contains("whole");
    moved();
  });
  let framing = "";
  // A free scene should begin in the window's shape, but no other may be stretched to it: not the next, and not the
  // one that goes on running if the next is refused.
  session.prepare = async ({ built, origin, address }) => {
    const certain = !session.status || built || address.startsWith("?");
    const fills = certain && isFree(built ?? origin);
    if (fills && session.status) await loadKit(built ?? origin);
    if (fills) classList.toggle("whole", Boolean(wanted));
    if (fills || sim.getAttribute("fit") === "fill") sim.setAttribute("fit", fills ? "fill" : "cover");
    framing = "";
  };
  session.watch((status, loaded) => {
    const before = framing;
    framing = JSON.stringify([status.view === "section", isTilted(status.camera), !status.camera, status.extent]);
    if (!loaded) return framing === before || moved();
    if (shown !== session.work?.id) {
      byId("pan").value = 100 * firstPan(status);
      wanted ||= undefined;
    }
    shown = session.work?.id ?? "";
    byId("glow").style.backgroundImage = status.scene && `url("${thumbnailOf(status.scene)}")`;
    moved();
  });
}
