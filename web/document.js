// Reads scene documents as people save them.

/** @import { SceneDocument } from "./engine/types.js" */

/**
 * @param {Uint8Array | string} file JSON, as text or in UTF-8 or UTF-16
 * @param {string} [name] what an error calls it
 * @returns {SceneDocument}
 */
export function readScene(file, name = "scene document") {
  try {
    const document = JSON.parse(typeof file === "string" ? file : new TextDecoder(encodingOf(file)).decode(file));
    if (Object.getPrototypeOf(document ?? 0) !== Object.prototype) throw new Error("it is no object");
    return document;
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message;
    throw new Error(`${name}: expected JSON such as {"scene": "plume"}: ${reason}`, { cause });
  }
}

/**
 * UTF-16 begins with a byte-order mark, or else with an ASCII character that has a zero byte.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}
