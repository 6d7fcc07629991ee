/**
 * Reads an elevation file.
 * @param {Uint8Array} _bytes
 * @param {{ name?: string }} [_options]
 * @returns {Promise<import("../engine/types.js").Terrain>}
 */
export async function readTerrain(_bytes, _options) {
  throw new Error("terrain files are not built yet");
}
