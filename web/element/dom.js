/**
 * Makes an element. Text stays text, so nothing here can inject markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes]
 *   a function listens for the event that its key names
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * Sets an attribute, or removes it if there is no value.
 * @type {(element: Element, name: string, value: string | null) => void}
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * A style sheet for `adoptedStyleSheets`, which a strict content security policy allows.
 * A sheet belongs to one document, so it is made once for each, on first use.
 * @param {string} text
 */
export function lazySheet(text) {
  /** @type {WeakMap<Document, CSSStyleSheet>} */
  const sheets = new WeakMap();
  return (owner = document) => {
    let sheet = sheets.get(owner);
    if (!sheet) {
      sheet = new (owner.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(text);
      sheets.set(owner, sheet);
    }
    return sheet;
  };
}

/**
 * Writes a number with three significant digits, and its unit.
 * @param {number} value
 */
export function quantity(value, unit = "") {
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(3));
  const text = size && (size < 1e-4 || size >= 1e6) ? rounded.toExponential().replace("+", "") : String(rounded);
  return `${text} ${unit}`.trim();
}

/**
 * Encodes a picture here on the page, so that the simulation does not wait for it.
 * @param {import("../engine/types.js").Picture} picture
 * @returns {Promise<Blob>}
 */
export function toPng({ data, width, height }) {
  const canvas = make("canvas", { width: `${width}`, height: `${height}` });
  canvas.getContext("2d")?.putImageData(new ImageData(data, width, height), 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("snapshot: the picture is too big"))));
  });
}
