// Puts a typed word or a picture in the flow, as a wall or as smoke.
import { throttle } from "../annotations/throttle.js";
import { essenceOf, isEdited } from "./documents.js";
import { byId, make } from "./dom.js";
import { icon } from "./icons.js";
import { messageOf } from "./notice.js";

/** @import { Session, Status } from "./session.js" */

/** @param {{ traits: Status["traits"] }} model a dyed gas: nothing floats in it, and walls can stand anywhere */
export const takesStamps = ({ traits }) => traits.walls && traits.dyed && !traits.floats;

/**
 * @param {Session["sim"]} sim
 * @param {Blob | string} source a picture or a word
 */
async function pixelsOf(sim, source) {
  const { stampOf } = await import("../element/pictures.js");
  const [{ data, width, height }] = await stampOf(sim, [], source, {});
  return new ImageData(new Uint8ClampedArray(data), width, height);
}

/**
 * @param {ImageData} pixels
 * @param {string[]} [colors] they take the place of the picture's own, from left to right
 */
function canvasOf(pixels, colors) {
  const canvas = make("canvas", { width: pixels.width, height: pixels.height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.putImageData(pixels, 0, 0);
  if (!colors) return canvas;
  const fillStyle = context.createLinearGradient(0, 0, canvas.width, 0);
  for (const [at, color] of colors.entries()) fillStyle.addColorStop(at / (colors.length - 1 || 1), color);
  Object.assign(context, { fillStyle, globalCompositeOperation: "source-in" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {Session["sim"]} sim */
function inksOf(sim) {
  const chosen = sim.getAttribute("color");
  return chosen ? [chosen] : ["#38c8f0", "#9d8bff", "#ff5f8f", "#ffc857"];
}

/**
 * @param {Session["sim"]} sim
 * @param {string} text
 */
const drawWord = async (sim, text) => canvasOf(await pixelsOf(sim, text), inksOf(sim));

/**
 * A picture with no transparency loses the colour of its corner, which is taken for its background. A black one would
 * not show as smoke, and is coloured as a word is.
 * @param {Session["sim"]} sim
 * @param {Blob} file
 * @returns {Promise<{ canvas: HTMLCanvasElement, cutOut: boolean }>} `cutOut` if it was transparent already
 */
export async function readLogo(sim, file) {
  const pixels = await pixelsOf(sim, file);
  const { data } = pixels;
  const cutOut = data.some((value, at) => at % 4 === 3 && value < 128);
  const [red, green, blue] = data;
  let [light, cover] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (!cutOut) data[at + 3] = 6 * (Math.hypot(data[at] - red, data[at + 1] - green, data[at + 2] - blue) - 30);
    light += data[at + 3] * Math.max(data[at], data[at + 1], data[at + 2]);
    cover += data[at + 3];
  }
  return { canvas: canvasOf(pixels, light < 50 * cover ? inksOf(sim) : undefined), cutOut };
}

/** @param {Session["sim"]} sim */
async function isDark(sim) {
  const { data } = await sim.render({ width: 16 });
  return data.filter((value, at) => at % 4 < 3 && value > 200).length < 0.4 * data.length;
}

/**
 * @param {Session} session
 * @param {HTMLCanvasElement} canvas
 * @param {"wall" | "smoke"} as
 * @param {boolean} alone takes out the bodies and the walls first
 */
function stamp(session, canvas, as, alone) {
  const { sim, status } = session;
  const [across = 1, down = 1] = status?.extent ?? [];
  const size = Math.min((across > down ? 0.7 : 0.9) * across, (0.42 * down * canvas.width) / canvas.height);
  return session.edit(async () => {
    if (alone) {
      for (let index = (await sim.bodies()).length - 1; index >= 0; index--) await sim.removeBody(index);
      await sim.write("wall", (await sim.read("wall")).data.fill(0));
    }
    await sim.stamp(canvas, { as, x: across / 2, y: down / 2, size });
    // A plain wall is made to stay in the background, where a word cannot be read.
    if (as === "wall" && !status?.walls && (await isDark(sim))) await sim.show({ walls: "#f2f4f8" });
  });
}

/**
 * @param {Session} session
 * @returns {{ button: HTMLElement, offer: (logo: HTMLCanvasElement, readAsGround?: () => unknown) => void }}
 */
export function mountStamp(session) {
  const [dialog, text] = [byId("stamping"), byId("stamp-text")];
  /** @type {HTMLCanvasElement | undefined} */
  let picture;
  /** The set-up as the last stamp left it, if nothing else had been built. */
  let stamped = "";
  const hasOwnWork = () => session.work && isEdited(session.work) && essenceOf(session.work.built) !== stamped;

  /** A new word takes the place of the scene's bodies or of the last word, but never unasked of what a person built. */
  function show() {
    byId("stamp-alone").checked =
      !hasOwnWork() && (essenceOf(session.work?.built) === stamped || Boolean(session.status?.bodies.length));
    dialog.showModal();
  }

  /** @param {HTMLCanvasElement} [canvas] */
  function preview(canvas) {
    picture = canvas;
    byId("stamp-preview").replaceChildren(canvas ?? "");
    byId("stamp-status").textContent = "";
    byId("stamp-ground").hidden = true;
    for (const button of byId("stamp-form").querySelectorAll("[type=submit]")) button.disabled = !canvas;
  }
  const previewWord = throttle(async () =>
    preview(text.value.trim() ? await drawWord(session.sim, text.value.trim()) : undefined),
  );
  /** @param {unknown} error */
  const tell = (error) => byId("stamp-status").replaceChildren(messageOf(error));

  text.addEventListener("input", () => previewWord().catch(tell));
  const picker = make("input", { type: "file", accept: "image/*" });
  byId("stamp-pick").addEventListener("click", () => Object.assign(picker, { value: "" }).click());
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) readLogo(session.sim, file).then(({ canvas }) => preview(canvas), tell);
  });
  byId("stamp-form").addEventListener("submit", async (/** @type {any} */ event) => {
    event.preventDefault();
    try {
      const as = event.submitter.value;
      const alone = as === "wall" && byId("stamp-alone").checked;
      const hadOwn = hasOwnWork();
      if (picture) await stamp(session, picture, as, alone);
      if (!hadOwn) stamped = essenceOf(session.work?.built);
      dialog.close();
    } catch (error) {
      tell(error);
    }
  });
  // The picture stays the page's first and only canvas.
  dialog.addEventListener("close", () => dialog.open || preview());

  function click() {
    previewWord().catch(tell);
    show();
    text.focus();
    text.select();
  }
  const tip = "Type a word or choose a logo, and put it in the flow.";
  return {
    button: make(
      "button",
      { type: "button", "data-tip": tip, "data-key": "l", click },
      icon("word"),
      make("span", {}, "Word"),
    ),
    offer(logo, readAsGround) {
      text.value = "";
      preview(logo);
      Object.assign(byId("stamp-ground"), { hidden: !readAsGround, onclick: readAsGround });
      show();
      byId("stamp-form").querySelector("[type=submit]").focus();
    },
  };
}
