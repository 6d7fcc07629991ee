// Share links: "#s=1." and a scene document as JSON, deflated, in base64url. The 1 is the format's version.
import { readScene } from "./document.js";
import { formatVersion } from "./generated/catalog.js";

/** @import { SceneDocument } from "./engine/types.js" */

/** Mail and chat programs may cut off a link with more characters than this. */
export const safeLinkLength = 8000;

/** The longest link to offer. */
export const maxLinkLength = 64_000;

/** The most that a link may hold, in characters as it is and in bytes once inflated. */
export const maxLinkBytes = 4 << 20;

// The inflater swells each piece that it is fed at once, by up to a thousand times.
const pieceBytes = 1024;

/** @type {(key: string, value: any) => unknown} JSON would write a typed array as an object */
const asList = (_key, value) => (ArrayBuffer.isView(value) ? Array.from(/** @type {Float32Array} */ (value)) : value);

/**
 * @param {SceneDocument} document
 * @returns {Promise<string>} the link's hash, from "#s=" on
 */
export async function encodeLink(document) {
  const packed = new Blob([JSON.stringify(document, asList)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#s=${formatVersion}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Mail and chat programs may escape the "=", some of them twice. */
const start = /^#?s(=|%(25)*3D)/i;

/** @param {string} hash as in `location.hash` */
export const isLink = (hash) => start.test(hash);

/**
 * @param {string} hash as in `location.hash`
 * @returns {Promise<SceneDocument | undefined>} nothing if the hash is no share link
 */
export async function decodeLink(hash) {
  if (!isLink(hash)) return undefined;
  if (hash.length > maxLinkBytes) throw tooBig();
  const [, version, text] = /^([1-9]\d{0,5})\.([\w-]+)$/.exec(hash.replace(start, "")) ?? [];
  if (Number(version) > formatVersion) {
    throw new Error(`This link has format version ${version}, which is newer than this Eddy. Update Eddy to open it.`);
  }
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    return readScene(await inflate(bytes));
  } catch (cause) {
    if (cause instanceof RangeError) throw cause;
    throw new Error("This link is cut off or damaged. Ask for it again, and copy all of it.", { cause });
  }
}

const tooBig = () => new RangeError(`This link is too big: it holds more than ${maxLinkBytes >> 20} MB.`);

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  let fed = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(fed, fed + pieceBytes));
      fed += pieceBytes;
      if (fed >= bytes.length) controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > maxLinkBytes) {
      await reader.cancel();
      throw tooBig();
    }
  }
  return new Blob(parts).text();
}
