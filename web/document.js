// Reads scene documents as people save them.

/** @import { SceneDocument } from "./engine/types.js" */

/**
 * @param {Uint8Array | string} file JSON, as text or in UTF-8 or UTF-16
 * @param {string} [name] what an error calls it
 * @returns {SceneDocument}
 */
export function readScene(file, name = "scene document") {
  const text = typeof file === "string" ? file : new TextDecoder(encodingOf(file)).decode(file);
  try {
    const document = JSON.parse(text);
    if (Object.getPrototypeOf(document ?? 0) !== Object.prototype) throw new Error("it is no object");
    return document;
  } catch (cause) {
    const { message } = /** @type {Error} */ (cause);
    const placed = !(cause instanceof SyntaxError) || /line \d+ column/.test(message);
    const at = placed ? 0 : Number(/position (\d+)$/.exec(message)?.[1] ?? firstBadValue(text));
    const place = placed ? "" : ` (line ${text.slice(0, at).split("\n").length})`;
    throw new Error(`${name}: expected JSON such as {"scene": "plume"}: ${message}${place}`, { cause });
  }
}

/**
 * Where a value is missing or misspelt, which is when `JSON.parse` names no place.
 * @param {string} text
 */
function firstBadValue(text) {
  const token = /\s+|"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|true|false|null|[{}\]]|\[(?!\s*[,:}])|[,:](?!\s*[,:\]}])/y;
  let end = 0;
  while (token.test(text)) end = token.lastIndex;
  return end;
}

/**
 * UTF-16 begins with a byte-order mark, or else with an ASCII character that has a zero byte.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}
