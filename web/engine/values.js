// What wasm/bridge/convert.go calls to read JavaScript values. The numbers are its kinds.

const longArray = 64;

/** @param {unknown} value */
export function kindOf(value) {
  if (value === null || value === undefined) return 0;
  if (typeof value === "boolean") return 1;
  if (typeof value === "number") return 2;
  if (typeof value === "string") return 3;
  if (Array.isArray(value)) return value.length >= longArray && allNumbers(value) ? 4 : 6;
  // The tag, unlike instanceof, also knows values from another frame.
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (tag === "Uint8Array" || tag === "Uint8ClampedArray" || tag === "ArrayBuffer") return 5;
  if (/^(Float|Int|Uint)\d/.test(tag)) return 4;
  return tag === "Object" ? 7 : 8;
}

/** @param {unknown[]} list */
const allNumbers = (list) => list.findIndex((item) => typeof item !== "number") < 0;

/** @param {string} text */
export const lengthOf = (text) => text.length;

/** @param {ArrayLike<number>} numbers */
export function floatBytes(numbers) {
  const floats = numbers instanceof Float32Array ? numbers : new Float32Array(numbers);
  return new Uint8Array(floats.buffer, floats.byteOffset, floats.byteLength);
}

/** @param {ArrayBufferView | ArrayBuffer} bytes */
export const asBytes = (bytes) =>
  ArrayBuffer.isView(bytes) ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new Uint8Array(bytes);

/**
 * An exception must not pass through Go, so a getter that throws gives its error as the value.
 * @param {Record<string, unknown>} holder
 * @param {string} key
 */
export function member(holder, key) {
  try {
    return holder[key];
  } catch (error) {
    return error;
  }
}
