// The decoders would unpack a block to any size, so a small file could take all memory.
import { Unzlib } from "fflate";

/**
 * The most that is let out of a block. Some writers pad one.
 * @param {number} size in bytes, by the file's header
 */
export const mostFor = (size) => 2 * size + (1 << 16);

export const overgrown = () => new Error("it holds far more data than its header says");

/**
 * Inflates a zlib stream a little at a time, and gives up once it is far past its size.
 * @param {Uint8Array[]} parts
 * @param {number} size
 * @param {(bytes: Uint8Array, at: number) => void} [take]
 * @returns {number} its true size
 */
export function inflate(parts, size, take) {
  // Each byte may become a thousand.
  const piece = 1 << 14;
  let length = 0;
  const stream = new Unzlib((bytes) => {
    if (length + bytes.length > mostFor(size)) throw overgrown();
    take?.(bytes, length);
    length += bytes.length;
  });
  for (const part of parts) for (let at = 0; at < part.length; at += piece) stream.push(part.subarray(at, at + piece));
  stream.push(new Uint8Array(0), true);
  return length;
}
