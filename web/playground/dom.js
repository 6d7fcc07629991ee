import { make } from "../element/dom.js";

export { make };

/**
 * @param {string} id
 * @returns {any} the element of index.html with that id
 */
export const byId = (id) => document.getElementById(id);

/**
 * Hands the user a file.
 * @param {string} name
 * @param {BlobPart} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents instanceof Blob ? contents : new Blob([contents]));
  make("a", { href, download: name }).click();
  // Some browsers read the address only once the user has answered their dialog.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
