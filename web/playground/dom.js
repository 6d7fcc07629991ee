/**
 * @param {string} id
 * @returns {any} the element of index.html with that id
 */
export const byId = (id) => document.getElementById(id);

/**
 * Makes an element. Children that are strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes] a function listens for the event that its key names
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
