// How the domain meets the window: filling it, with a map to slide along what is cropped, or whole.

import { rest, throttle } from "../annotations/throttle.js";
import { byId, make } from "./dom.js";
import { canvasOf, thumbnailOf } from "./picture.js";

/** @import { Session, Status } from "./session.js" */

/** @param {Status} status the window's width over the domain's, when their heights match */
const shareAcross = ({ extent }) => innerWidth / innerHeight / (extent[0] / extent[1]);

/**
 * Scenes of about a screen's shape fill the window. Others would lose too much, and a map from a file must lose nothing.
 * @param {Status} status
 * @param {Session["work"]} work
 */
function startsWhole(status, work) {
  const aspect = status.extent[0] / status.extent[1];
  const ownMap = work?.untouched?.place && !status.scene;
  return Boolean(ownMap) || aspect < 1.5 || aspect > 2.1 || shareAcross(status) > 1.6;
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
 * @param {Status} status
 * @returns {string} the CSS inset of the room that the bars leave for the whole picture
 */
function freeInset({ extent }) {
  const [stage, tools, transport] = ["stage", "tools", "transport"].map((id) => byId(id).getBoundingClientRect());
  const belowCaption = stage.top + (stage.height > 500 ? byId("caption").offsetHeight + 8 : 0);
  const left = tools.top < stage.bottom ? tools.right + 8 : stage.left;
  // On a phone the transport hangs into the stage, and the picture goes below it if it can.
  const top = Math.max(belowCaption, Math.min(transport.bottom, stage.bottom - (stage.width * extent[1]) / extent[0]));
  return `${top}px ${innerWidth - stage.right}px ${innerHeight - stage.bottom}px ${left}px`;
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
    if (!status) return;
    const [whole, share] = [wanted ?? startsWhole(status, session.work), shareAcross(status)];
    const sliding = !whole && share < 0.85;
    byId("whole").ariaPressed = String(whole);
    byId("map").hidden = !sliding;
    classList.toggle("whole", whole);
    sim.setAttribute("fit", whole ? "contain" : "cover");
    style.setProperty("--free", freeInset(status));
    style.setProperty("--dock", `${innerHeight - byId("stage").getBoundingClientRect().bottom}px`);
    style.setProperty("--share", String(share));
    style.setProperty("--aspect", String(status.extent[0] / status.extent[1]));
    style.setProperty("--pan", `${sliding ? (0.5 - byId("pan").value / 100) * (1 - share) * 100 : 0}%`);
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
  session.watch((status, loaded) => {
    if (!loaded) return;
    if (shown !== session.work?.id) {
      byId("pan").value = 100 * firstPan(status);
      wanted ||= undefined;
    }
    shown = session.work?.id ?? "";
    byId("glow").style.backgroundImage = status.scene && `url("${thumbnailOf(status.scene)}")`;
    moved();
  });
}
