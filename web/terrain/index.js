// Nothing that reads or writes a file is downloaded until it is used.
/** @import { Exportable, FileBytes, ReadOptions, Terrain, WriteOptions } from "./types.js" */

/**
 * Reads an elevation file, or joins neighbouring ones, for a scene document's `terrain` key.
 * On a page it works in a worker.
 * Heights in no stated unit are taken as metres, even where the cells are in feet: `heightUnit` says otherwise.
 * @param {FileBytes | FileBytes[]} file
 * @param {ReadOptions} [options]
 * @returns {Promise<Terrain>}
 */
export const readTerrain = async (file, options = {}) => (await import("./read.js")).read(file, options);

/**
 * Writes a field of a simulation, or of an `<eddy-sim>`, as an ESRI ASCII grid, a GeoTIFF or a 16-bit PNG.
 * @param {Exportable} sim
 * @param {WriteOptions} [options]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export const writeTerrain = async (sim, options = {}) => (await import("./write.js")).write(sim, options);
