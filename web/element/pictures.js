// Turns images, drawings and the page's text into pixels for the engine. A figure loads this when it needs it.

/** @import { Pixels } from "../engine/types.js" */
/** @import { EddySim } from "./eddy-sim.js" */

/** @typedef {Pixels | Blob | ImageBitmap | OffscreenCanvas | Element | string} StampSource */
/** @typedef {{ as?: "wall" | "smoke", x?: number, y?: number, size?: number, color?: string }} StampOptions */

/** The longer side of a stamp, and at most that of a map. */
const stampSide = 1024;
const mapSide = 2048;
const mostBytes = 32e6;
const mostLetters = 5000;
const followEveryMs = 120;

const drawable = "img, svg, canvas, video";

/** @type {(width: number, height: number, side: number) => OffscreenCanvasRenderingContext2D} */
function sheetOf(width, height, side) {
  if (!(width > 0 && height > 0)) throw new Error("the picture is empty");
  const [across, down] = [width, height].map((size) =>
    Math.max(Math.round((size * side) / Math.max(width, height)), 1),
  );
  const context = new OffscreenCanvas(across, down).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the picture is too big");
  context.scale(across / width, down / height);
  return context;
}

/** @type {(context: OffscreenCanvasRenderingContext2D) => Pixels} */
function pixelsOf(context) {
  const { width, height } = context.canvas;
  try {
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  } catch (cause) {
    throw new Error("a picture from another origin can be read only with CORS and the crossorigin attribute", {
      cause,
    });
  }
}

/**
 * An image runs no script and fetches nothing, whatever its file holds. That is why an SVG is drawn through one.
 * @param {Blob | string} file or its address
 */
async function imageOf(file) {
  if (typeof file !== "string" && file.size > mostBytes) throw new Error(`the file is over ${mostBytes / 1e6} MB`);
  const image = Object.assign(new Image(), { crossOrigin: "anonymous" });
  image.src = typeof file === "string" ? file : URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch (cause) {
    const what = typeof file === "string" ? `could not download "${file}" as an image` : "the file is no image";
    throw new Error(what, { cause });
  } finally {
    if (typeof file !== "string") URL.revokeObjectURL(image.src);
  }
}

/** @param {SVGSVGElement} svg */
function fileOf(svg) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  // The page's style sheets do not reach into an image.
  const [originals, copies] = [svg, copy].map((root) => [root, ...root.querySelectorAll("*")]);
  for (const [i, original] of originals.entries()) {
    const style = getComputedStyle(original);
    for (const name of [
      "fill",
      "fill-rule",
      "stroke",
      "stroke-width",
      "color",
      "font-family",
      "font-size",
      "font-weight",
    ]) {
      const value = style.getPropertyValue(name);
      if (value) copies[i].setAttribute(name, value);
    }
  }
  const { width, height } = svg.isConnected ? svg.getBoundingClientRect() : (svg.viewBox.baseVal ?? {});
  if (width && height) for (const [name, size] of Object.entries({ width, height })) copy.setAttribute(name, `${size}`);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

/** @type {(source: any) => Promise<any>} something that `drawImage` takes */
async function decoded(source) {
  if (source instanceof Blob) return imageOf(source);
  if (source.localName === "svg") return imageOf(fileOf(source));
  await source.decode?.();
  return source;
}

/** @type {(image: any, side?: number) => Pixels} */
function rasterize(image, side) {
  const width = image.naturalWidth || image.videoWidth || image.width;
  const height = image.naturalHeight || image.videoHeight || image.height;
  const context = sheetOf(width, height, side ?? Math.min(Math.max(width, height), mapSide));
  context.drawImage(image, 0, 0, width, height);
  return pixelsOf(context);
}

/** @type {(text: string, color: string) => Pixels} */
function lettering(text, color) {
  const font = "800 100px system-ui, sans-serif";
  const ink = Object.assign(sheetOf(1, 1, 1), { font }).measureText(text);
  const [left, top] = [ink.actualBoundingBoxLeft + 2, ink.actualBoundingBoxAscent + 2];
  const context = sheetOf(left + ink.actualBoundingBoxRight + 2, top + ink.actualBoundingBoxDescent + 2, stampSide);
  Object.assign(context, { font, fillStyle: color }).fillText(text, left, top);
  return pixelsOf(context);
}

/**
 * Draws each letter where the browser has laid it out.
 * @type {(context: OffscreenCanvasRenderingContext2D, element: Element) => void}
 */
function drawText(context, element) {
  const texts = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = element.ownerDocument.createRange();
  let letters = 0;
  for (let node = texts.nextNode(); node?.parentElement; node = texts.nextNode()) {
    const style = getComputedStyle(node.parentElement);
    context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    // Text that is filled with a gradient is transparent itself.
    context.fillStyle = style.color.replace(/^rgba\((.*), [\d.]+\)$/, "rgb($1)");
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText("");
    // A word is drawn whole, which keeps its ligatures, unless it is spaced out or broken over lines.
    for (const { 0: word, index } of String(node.nodeValue).matchAll(/\S+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const whole = range.getClientRects().length === 1 && !Number.parseFloat(style.letterSpacing);
      for (const { 0: piece, index: offset } of word.matchAll(whole ? /.+/gu : /\P{M}\p{M}*/gu)) {
        letters += piece.length;
        if (letters > mostLetters) throw new Error(`an element may have at most ${mostLetters} letters`);
        range.setStart(node, index + offset);
        range.setEnd(node, index + offset + piece.length);
        const { left, top, width, height } = range.getBoundingClientRect();
        const shown = { uppercase: piece.toUpperCase(), lowercase: piece.toLowerCase() }[style.textTransform] ?? piece;
        if (width) context.fillText(shown, left, top + (height * ascent) / (ascent + descent), width * 1.1);
      }
    }
  }
}

/**
 * Draws elements where they lie over the domain: their pictures and their letters, or else their boxes.
 * @param {EddySim} sim
 * @param {number[]} extent
 * @param {Element[]} outer
 * @param {boolean} boxes whether an element with a background counts as its box, whatever is in it
 */
async function overDomain(sim, [across, down], outer, boxes) {
  const elements = outer.flatMap((element) => [element, ...element.querySelectorAll(`:is(${drawable}):not(svg *)`)]);
  // An image that has not come is no reason to leave out the rest.
  const images = await Promise.all(
    elements.map((element) => element.matches(drawable) && decoded(element).catch(() => undefined)),
  );
  const context = sheetOf(across, down, stampSide);
  const [origin, east, south] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([x, y]) => sim.toDomain(x, y));
  context.transform(east.x - origin.x, east.y - origin.y, south.x - origin.x, south.y - origin.y, origin.x, origin.y);
  for (const [i, element] of elements.entries()) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const filled = boxes && !/^rgba\(.*, 0\)$/.test(style.backgroundColor) && style.backgroundClip !== "text";
    if (!Number.isFinite(origin.x + east.x + south.x) || !width) continue;
    if (images[i]) {
      context.drawImage(images[i], x, y, width, height);
    } else if (!filled && (element.textContent?.trim() || element.querySelector(drawable))) {
      drawText(context, element);
    } else if (!element.matches(drawable)) {
      const radius = Number.parseFloat(style.borderRadius) * (style.borderRadius.includes("%") ? width / 100 : 1);
      context.fillStyle = filled ? style.backgroundColor : style.color;
      context.beginPath();
      context.roundRect(x, y, width, height, radius || 0);
      context.fill();
    }
  }
  return pixelsOf(context);
}

/**
 * Gives the arguments of the engine's `stamp`.
 * @param {EddySim} sim
 * @param {number[]} extent
 * @param {StampSource} source
 * @param {StampOptions} options
 * @returns {Promise<[Pixels, StampOptions]>}
 */
export async function stampOf(sim, extent, source, { color = "#fff", ...options }) {
  if (typeof source === "string") {
    if (!source.trim() || source.length > 200) throw new Error("expected from 1 to 200 letters");
    return [lettering(source, color), options];
  }
  if (Object(source) !== source)
    throw new Error("expected pixels, an image, a canvas, a file, an element or some text");
  if ("matches" in source && !source.matches(drawable)) {
    if (!source.isConnected || !sim.isConnected)
      throw new Error("the element and the figure have to be in the document");
    const [across, down] = extent;
    await source.ownerDocument.fonts.ready;
    const whole = { x: across / 2, y: down / 2, size: across };
    return [await overDomain(sim, [across, down], [source], false), { ...whole, ...options }];
  }
  return [rasterize(await decoded(source), stampSide), options];
}

/** @param {string} address */
export const mapOf = async (address) => rasterize(await imageOf(address));

/**
 * Calls back with the elements' pixels, and again whenever they have moved over the domain or changed.
 * @param {EddySim} sim
 * @param {string} selector
 * @param {() => number[] | undefined} extent
 * @param {(pixels: Promise<Pixels>) => Promise<unknown>} lay
 * @param {AbortSignal} signal
 */
export function followObstacles(sim, selector, extent, lay, signal) {
  const root = /** @type {Document} */ (sim.getRootNode());
  const { fonts, defaultView } = sim.ownerDocument;
  const sizes = new ResizeObserver(() => soon());
  const edits = new MutationObserver(() => soon());
  let [laid, waiting] = ["", false];

  async function look() {
    const size = extent();
    const elements = [...root.querySelectorAll(selector)].filter((element) => !element.contains(sim));
    const layout = elements.map((element) => {
      sizes.observe(element);
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const corners = [sim.toDomain(left, top), sim.toDomain(right, bottom)];
      const seen = size && corners[0].y < size[1] && corners[1].y > 0;
      return (
        seen && [
          corners.map(({ x, y }) => [x, y].map((at) => Math.round((at * stampSide) / size[0]))),
          element.textContent,
          element.getAttribute("src"),
        ]
      );
    });
    const key = JSON.stringify([size, layout, fonts.status]);
    if (!size || key === laid || signal.aborted) return;
    laid = key;
    await lay(
      overDomain(
        sim,
        size,
        elements.filter((_, i) => layout[i]),
        true,
      ),
    );
  }
  function soon(ms = followEveryMs) {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      if (!signal.aborted) look();
    }, ms);
  }

  sizes.observe(sim);
  edits.observe(root, { childList: true, characterData: true, attributes: true, subtree: true });
  for (const type of ["scroll", "resize"]) defaultView?.addEventListener(type, () => soon(), { signal, capture: true });
  for (const type of ["transitionend", "animationend", "load"])
    root.addEventListener(type, () => soon(), { signal, capture: true });
  fonts.addEventListener("loadingdone", () => soon(), { signal });
  sim.addEventListener("change", () => soon(), { signal });
  signal.addEventListener("abort", () => [sizes, edits].map((observer) => observer.disconnect()));
  soon(0);
}
