import { make } from "./dom.js";

/**
 * Splits a list of CSS colours at the spaces and commas that are outside brackets.
 * @param {string} text
 */
export function splitColors(text) {
  const colors = [""];
  let depth = 0;
  for (const mark of text) {
    depth += Number(mark === "(") - Number(mark === ")");
    if (!depth && /[\s,]/.test(mark)) colors.push("");
    else colors[colors.length - 1] += mark;
  }
  return colors.filter(Boolean);
}

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let pixel;

/** @param {string} color a computed colour, in any colour space */
function toHex(color) {
  pixel ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );
  pixel.globalCompositeOperation = "copy";
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
  return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`;
}

/** Resolves CSS colours where the figure stands, so that `var()` and `light-dark()` mean what they do on the page. */
export class Swatches {
  element = make("div", { class: "swatches" });

  /** @param {() => void} changed a colour has, as with the page's theme: a short transition on each tells of that */
  constructor(changed) {
    this.element.addEventListener("transitionend", changed);
  }

  /**
   * @param {string[]} colors
   * @returns {string[]} as `#rrggbb`
   */
  resolve(colors) {
    const swatches = colors.map((color) => {
      const known = [...this.element.children].find((swatch) => swatch.getAttribute("data-color") === color);
      const swatch = /** @type {HTMLElement} */ (known ?? make("i", { "data-color": color }));
      swatch.style.color = color;
      return swatch;
    });
    for (const old of [...this.element.children]) if (!swatches.some((swatch) => swatch === old)) old.remove();
    this.element.append(...swatches.filter((swatch) => !swatch.parentNode));
    return swatches.map((swatch, i) => toHex(getComputedStyle(swatch).color || colors[i]));
  }
}
