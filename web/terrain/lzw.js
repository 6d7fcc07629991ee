const [clear, end, firstFree, mostCodes] = [256, 257, 258, 4096];

// Each code stands for a stretch of the output so far.
const starts = new Int32Array(mostCodes + 1);

/**
 * Decompresses a TIFF strip or tile. geotiff's own LZW builds an array for every code, and is five times slower.
 * @param {Uint8Array} input
 * @param {number} size the most that it may hold
 */
export function lzw(input, size) {
  const output = new Uint8Array(size);
  let [written, free, width] = [0, firstFree, 9];
  for (let at = 0, bits = 0, held = 0; written < size; ) {
    for (; held < width && at < input.length; held += 8) bits = (bits << 8) | input[at++];
    held -= width;
    const code = held < 0 ? end : (bits >> held) & ((1 << width) - 1);
    if (code === end) break;
    if (code === clear) {
      free = firstFree;
      width = 9;
      continue;
    }
    if (code >= free) throw new Error("a strip or tile has an unknown LZW code");
    // The next code is what this one writes, and one byte more.
    if (free <= mostCodes) starts[free++] = written;
    if (free === 1 << width && width < 12) width++;
    if (code < clear) output[written++] = code;
    else for (let from = starts[code], last = starts[code + 1]; from <= last; from++) output[written++] = output[from];
  }
  return output.buffer.slice(0, written);
}
