import { applyPalette, GIFEncoder, quantize } from "gifenc";

/**
 * @param {number} rate frames per second
 * @returns {import("./clip.js").Encoder}
 */
export function startGif(rate) {
  const gif = GIFEncoder();
  return {
    add({ data, width, height }) {
      // gifenc reads an array's whole buffer, which here would be all of WebAssembly's memory.
      const pixels = data.slice();
      const palette = quantize(pixels, 256);
      gif.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay: 1000 / rate });
    },
    async finish() {
      gif.finish();
      return new Blob([gif.bytes()], { type: "image/gif" });
    },
  };
}
