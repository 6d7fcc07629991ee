// Puts a typed word or a picture in the flow, as a wall or as smoke.
import { byId, make } from "./dom.js";
import { icon } from "./icons.js";
import { messageOf } from "./notice.js";

/** @import { Session, Status } from "./session.js" */

/** A stamp is drawn with at most this many pixels on its longer side. */
const side = 1024;
/** A larger file is no logo, and is not decoded to find out. */
const mostBytes = 20 << 20;

/** @param {{ traits: Status["traits"] }} model a dyed gas: nothing floats in it, and walls can stand anywhere */
export const takesStamps = ({ traits }) => traits.walls && traits.dyed && !traits.floats;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function blank(width, height) {
  const canvas = make("canvas", { width: Math.ceil(width) || 1, height: Math.ceil(height) || 1 });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * @param {string} text
 * @param {string | null} color with none, it runs through the colours
 */
function drawWord(text, color) {
  const font = "900 160px Inter, system-ui, sans-serif";
  const box = Object.assign(blank(1, 1), { font }).measureText(text);
  const { actualBoundingBoxLeft: left, actualBoundingBoxAscent: ascent } = box;
  const context = blank(left + box.actualBoundingBoxRight + 8, ascent + box.actualBoundingBoxDescent + 8);
  const rainbow = context.createLinearGradient(0, 0, context.canvas.width, 0);
  for (const [index, stop] of ["#38c8f0", "#9d8bff", "#ff5f8f", "#ffc857"].entries())
    rainbow.addColorStop(index / 3, stop);
  Object.assign(context, { font, fillStyle: color ?? rainbow }).fillText(text, left + 4, ascent + 4);
  return context.canvas;
}

/**
 * Draws a picture through an <img>, in which an SVG can neither run nor fetch anything.
 * A picture with no transparency loses the colour of its corner, which is taken for its background.
 * @param {File} file
 * @param {boolean} svg
 * @returns {Promise<{ canvas: HTMLCanvasElement, cutOut: boolean } | undefined>} nothing if it is no picture
 */
export async function readLogo(file, svg) {
  if (file.size > mostBytes) return undefined;
  const image = make("img", { src: URL.createObjectURL(svg ? new Blob([file], { type: "image/svg+xml" }) : file) });
  const decoded = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  if (!decoded) return undefined;
  const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 150];
  const scale = side / Math.max(width, height);
  const context = blank(width * scale, height * scale);
  const { canvas } = context;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;
  const cutOut = data.some((value, at) => at % 4 === 3 && value < 128);
  if (cutOut) return { canvas, cutOut };
  const [red, green, blue] = data;
  for (let at = 0; at < data.length; at += 4) {
    data[at + 3] = 6 * (Math.hypot(data[at] - red, data[at + 1] - green, data[at + 2] - blue) - 30);
  }
  context.putImageData(pixels, 0, 0);
  return { canvas, cutOut };
}

/**
 * @param {Session} session
 * @param {HTMLCanvasElement} canvas
 * @param {"wall" | "smoke"} as
 */
function stamp(session, canvas, as) {
  const [across = 1, down = 1] = session.status?.extent ?? [];
  const size = Math.min(0.6 * across, (0.42 * down * canvas.width) / canvas.height);
  return session.edit(() => session.sim.stamp(canvas, { as, x: across / 2, y: down / 2, size }));
}

/**
 * @param {Session} session
 * @returns {{ button: HTMLElement, offer: (logo: HTMLCanvasElement, readAsGround?: () => unknown) => void }}
 */
export function mountStamp(session) {
  const [dialog, text] = [byId("stamping"), byId("stamp-text")];
  /** @type {HTMLCanvasElement | undefined} */
  let picture;

  /** @param {HTMLCanvasElement} [canvas] */
  function preview(canvas) {
    picture = canvas;
    byId("stamp-preview").replaceChildren(canvas ?? "");
    byId("stamp-status").textContent = "";
    byId("stamp-ground").hidden = true;
    for (const button of byId("stamp-form").querySelectorAll("[type=submit]")) button.disabled = !canvas;
  }
  const previewWord = () =>
    preview(text.value.trim() ? drawWord(text.value.trim(), session.sim.getAttribute("color")) : undefined);

  text.addEventListener("input", previewWord);
  byId("stamp-pick").addEventListener("click", () => {
    const picker = make("input", { type: "file", accept: "image/*" });
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      preview((await readLogo(file, file.type === "image/svg+xml"))?.canvas);
      if (!picture) byId("stamp-status").textContent = `${file.name} is no picture, or is over ${mostBytes >> 20} MB.`;
    });
    picker.click();
  });
  byId("stamp-form").addEventListener("submit", async (/** @type {any} */ event) => {
    event.preventDefault();
    try {
      if (picture) await stamp(session, picture, event.submitter.value);
      dialog.close();
    } catch (error) {
      byId("stamp-status").textContent = messageOf(error);
    }
  });
  // The picture stays the page's first and only canvas.
  dialog.addEventListener("close", () => dialog.open || preview());

  function click() {
    previewWord();
    dialog.showModal();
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
      dialog.showModal();
      byId("stamp-form").querySelector("[type=submit]").focus();
    },
  };
}
