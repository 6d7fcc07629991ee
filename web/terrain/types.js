/** @typedef {{ width: number, height: number, data: Float32Array, cellX?: number, cellY?: number }} Terrain */
/** @typedef {{ left: number, bottom: number }} Place */

export {};
