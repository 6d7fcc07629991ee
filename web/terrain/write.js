/** @import { Exportable, WriteOptions } from "./types.js" */
import { loadModule } from "../engine/module.js";
import { Runtime } from "../engine/runtime.js";
import { checkChoice } from "./errors.js";

/**
 * @param {Exportable} sim
 * @param {WriteOptions} options
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function write(sim, { field = "terrain", format = "asc" }) {
  checkChoice("format", format, ["asc", "png"]);
  checkChoice("field", field, ["terrain", "depth", "maxDepth", "sediment"]);
  const { data, ...shape } = await sim.read(field);
  const go = await Runtime.start(await loadModule("files"));
  try {
    if (format === "png") return await png(shape, go.call("levels", shape, data));
    const { place, cellSize = 1, lattice, fields } = await sim.toScene();
    const pitch = lattice === "hex" ? Math.sqrt(3) / 2 : 1;
    const atOrigin = { left: 0, bottom: 0, width: shape.width * cellSize, height: shape.height * cellSize * pitch };
    const outside = fields?.outside && (await sim.read("outside")).data;
    return go.call("writeASCII", { ...shape, place: place ?? atOrigin }, data, outside);
  } finally {
    go.stop();
  }
}

/**
 * Its text says what the levels mean: metres = Offset + Scale · level.
 * @param {{ width: number, height: number }} shape
 * @param {[Float32Array, number, number]} levels with the values of black and white
 */
async function png(shape, [levels, black, white]) {
  const { encode } = await import("fast-png");
  const text = { Offset: String(black), Scale: String((white - black) / 65535) };
  return textFirst(new Uint8Array(encode({ ...shape, data: new Uint16Array(levels), depth: 16, channels: 1, text })));
}

/**
 * fast-png writes the header, one chunk of pixels, the text and the end. GDAL sees only text that precedes the pixels.
 * @param {Uint8Array<ArrayBuffer>} file
 */
function textFirst(file) {
  const [headerEnd, chunkFrame] = [33, 12];
  const pixelsEnd = headerEnd + chunkFrame + new DataView(file.buffer).getUint32(headerEnd);
  const text = file.slice(pixelsEnd, -chunkFrame);
  file.copyWithin(headerEnd + text.length, headerEnd, pixelsEnd).set(text, headerEnd);
  return file;
}
