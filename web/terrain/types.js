// The types of terrain files. docs/terrain-files.md explains each key.

/** @typedef {"heights" | "grey" | "terrarium" | "mapbox" | "gsi"} Kind */
/** @typedef {"metres" | "feet" | "us-feet" | "decimetres" | "centimetres" | "millimetres" | "kilometres"} LengthUnit */
/** @typedef {LengthUnit | "degrees" | "mercator"} MapUnit */

/**
 * A box on the map, in the map's own unit. `crs` is the coordinate system, where the file names it.
 * @typedef {{ left: number, bottom: number, width: number, height: number, crs?: string }} Place
 */

/** @typedef {Uint8Array | ArrayBuffer | Blob} FileBytes */

/**
 * What a file was taken to be.
 * @typedef {object} Account
 * @property {string} format
 * @property {number} width the whole file's, or all tiles', in cells
 * @property {number} height
 * @property {number} [tiles] how many files were joined, if several
 * @property {Kind} kind
 * @property {Kind[]} kinds all that it could be read as
 * @property {MapUnit} [cellUnit]
 * @property {LengthUnit} [heightUnit] absent if the file does not say, so that heights are taken as metres
 */

/**
 * @typedef {object} Terrain
 * @property {number} width
 * @property {number} height
 * @property {Float32Array} data heights in metres, or grey levels; NaN where there is no data
 * @property {number} [cellX] in metres
 * @property {number} [cellY]
 * @property {number} [span] the whole width in metres, where there is no `cellX`
 * @property {number} [relief] stretches the heights to run from 0 to this many metres
 * @property {Place} [place]
 * @property {boolean} [flood] asks for rain that suits the scale, and a sea if there is a coast
 * @property {Account} [source]
 */

/**
 * What the caller knows of a file. It overrules what the file seems to be.
 * @typedef {object} Hints
 * @property {Kind} [kind]
 * @property {MapUnit} [cellUnit]
 * @property {LengthUnit} [heightUnit]
 * @property {Place} [crop] the part to read; for a file with no place, in cells from its lower left corner
 */

/**
 * @typedef {object} Names
 * @property {string | string[]} [name] each file's name or URL: an SRTM or web tile takes its place on the map from it
 * @property {Record<string, FileBytes> | Map<string, FileBytes>} [beside] side files, by their names
 */

/** @typedef {Error & { kinds?: Kind[] }} Refusal a colour picture's lists what it could be read as anyway */

/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void }} Watch */
/** @typedef {Hints & Names & Watch} ReadOptions */

/**
 * The outer corner of a file's first cell, and the steps to the next column and row.
 * @typedef {{ x: number, y: number, dx: number, dy: number, xPerRow?: number, yPerColumn?: number, unit?: MapUnit }} Frame
 */

/** @typedef {Record<string, any>} GeoKeys by their names in the GeoTIFF standard */

/**
 * A coordinate reference system. The last three are absent if its projection is unknown.
 * @typedef {object} Crs
 * @property {string} [text]
 * @property {MapUnit} unit
 * @property {number} metres in one unit, or 0 for an angle
 * @property {{ a: number, es: number }} [ellipsoid]
 * @property {(point: number[]) => number[]} [toLonLat]
 * @property {(point: number[]) => number[]} [fromLonLat]
 */

/** @typedef {Uint8Array | Blob} Content */
/** @typedef {{ name: string, content: Content }} Given */
/** @typedef {{ files: Given[], beside: Given[], hints: Hints }} Request */
/** @typedef {{ name: string, size: number, load: () => Promise<Content> }} Member a file, perhaps still in an archive */

/**
 * A file whose header is read.
 * @typedef {object} Raster
 * @property {number} width
 * @property {number} height
 * @property {number} channels
 * @property {Kind[]} kinds what its samples may be. One of several channels is told by its colours, any other is the first
 * @property {(from: number, to: number) => Promise<Samples> | Samples} rows
 * @property {number} [block] rows are best read in multiples of this
 * @property {number} [tolerance] how far the channels of a grey pixel may differ
 * @property {number} [noData]
 * @property {number} [scale]
 * @property {number} [offset]
 * @property {LengthUnit} [heightUnit]
 * @property {Frame} [frame]
 * @property {Crs} [crs]
 * @property {string} [format] where the reader knows more of it than its signature tells
 * @property {() => Promise<Raster>} [indices] the samples under its colour table
 * @property {boolean} [tinted] whether that table runs smoothly, as one that shades heights does
 */

/** @typedef {ArrayLike<number> & { subarray(from: number, to: number): Samples }} Samples */

/**
 * What a format's reader is given.
 * @typedef {object} Job
 * @property {number} size the file's, in bytes
 * @property {(from: number, to: number) => Promise<Uint8Array<ArrayBuffer>>} read copies a part of the file
 * @property {string} name
 * @property {(kind: "hdr" | "prj" | "world") => Promise<string | undefined>} beside reads a side file
 * @property {Hints} hints
 * @property {import("../engine/runtime.js").Runtime} go
 * @property {(share: number) => Promise<void>} report tells of progress, and throws if the job is cancelled
 */

/** @typedef {{ field?: string, format?: "asc" | "tif" | "png" }} WriteOptions */

/** @typedef {Pick<import("../engine/simulation.js").Simulation, "read" | "toScene">} Readable */
/**
 * @template {(...args: any[]) => unknown} Call
 * @typedef {(...args: Parameters<Call>) => ReturnType<Call> | Promise<ReturnType<Call>>} MaybeAsync
 */
/** @typedef {{ [Name in keyof Readable]: MaybeAsync<Readable[Name]> }} Exportable */

export {};
