// The engine's public types. Units are SI; docs/scenes.md and docs/engine.md explain each key.

/** @typedef {Record<string, number | string>} Params */
/** @typedef {[number, number]} Pair */
/** @typedef {{ x: number, y: number, z: number }} Vector */

/**
 * @typedef {object} Action
 * @property {string} tool
 * @property {number} x
 * @property {number} y
 * @property {number} [radius]
 * @property {number} [amount]
 * @property {number} [vx]
 * @property {number} [vy]
 * @property {string} [color]
 * @property {Pair} [to]
 * @property {Pair[]} [path]
 * @property {number} [level]
 * @property {boolean} [joined] it goes on from a stroke that ended at its start
 * @property {number} [period] for a source of waves
 */

/** @typedef {Partial<Action> & { tool: string, at?: number, until?: number | "forever", period?: number, phase?: number }} SceneAction */

/**
 * @typedef {object} Edge
 * @property {"wall" | "slip" | "inflow" | "open" | "level"} type
 * @property {number} [from]
 * @property {number} [to]
 * @property {number} [speed]
 * @property {"uniform" | "parabolic"} [profile]
 * @property {number} [smoke]
 * @property {number | Pair[]} [discharge]
 * @property {number} [level]
 * @property {number} [amplitude]
 * @property {number} [period]
 */

/**
 * @typedef {object} Body
 * @property {"box" | "round" | "polygon" | "path"} shape
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [z]
 * @property {number} [angle]
 * @property {Pair} [tilt]
 * @property {number | number[]} [size]
 * @property {Pair[]} [points]
 * @property {string} [d]
 * @property {number} [spin]
 * @property {number} [density]
 * @property {boolean} [fixed]
 * @property {string} [color]
 */

/** @typedef {Body & Vector & { angle: number, tilt: Pair, velocity: Vector, force: Vector, torque: number, held: boolean }} BodyState */
/** @typedef {Partial<Vector> & { angle?: number, density?: number, held?: boolean }} Move */
/** @typedef {{ as?: "wall" | "smoke", x?: number, y?: number, size?: number }} Stamp its centre and its width, in metres */
/** @typedef {{ x: number, y: number, field: string, label?: string }} Gauge */

/**
 * @typedef {object} Shown
 * @property {string} [caption]
 * @property {string} [view]
 * @property {string} [palette]
 * @property {string[] | string} [overlay]
 * @property {string} [tool]
 * @property {number} [loop]
 * @property {Gauge[]} [gauges]
 * @property {Label[]} [labels]
 * @property {SceneSlider[]} [sliders]
 * @property {Pair | null} [range]
 * @property {[Pair, Pair] | null} [section]
 * @property {Camera | null} [camera]
 * @property {string | null} [walls]
 */

/** @typedef {{ yaw?: number, pitch?: number, zoom?: number, x?: number, y?: number, exaggeration?: number }} Camera */
/** @typedef {{ x: number, y: number, z: number, body?: { index: number, x: number, y: number, z: number } }} Hit */
/** @typedef {{ x: number, y: number, text: string, to?: Pair }} Label */
/** @typedef {{ name: string, iteration: number, done: boolean }} Progress */
/** @typedef {{ data: Uint8ClampedArray | Uint8Array, width: number, height: number }} Pixels */

/**
 * @typedef {object} SceneSlider
 * @property {string} label
 * @property {string} path several, between spaces, take the same value
 * @property {number} min as shown, after `factor` and `inverse`
 * @property {number} max
 * @property {string} [unit]
 * @property {number} [factor] shows this multiple of the value
 * @property {boolean} [inverse] shows `factor` over the value
 * @property {boolean} [log] spaces the slider by ratios
 */

/**
 * @typedef {object} Traits what a model can do
 * @property {boolean} flows its fluid has a speed
 * @property {boolean} incompressible it reports its divergence
 * @property {boolean} dyed its fluid takes an action's colour
 * @property {boolean} threeD it has heights: a camera can tilt, and a box has three sides
 * @property {boolean} bodies
 * @property {boolean} floats its bodies move by themselves, and have a density
 * @property {boolean} walls walls can be drawn in it
 * @property {boolean} ground it has ground, which a file can give
 */

/** @typedef {import("../terrain/types.js").Terrain} Terrain */

/**
 * @typedef {object} SetUp
 * @property {number} [version]
 * @property {string} [scene]
 * @property {string} [model]
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [cellSize]
 * @property {number} [seed]
 * @property {Params} [params]
 * @property {Partial<Record<"left" | "right" | "top" | "bottom", Edge | Edge[]>>} [edges]
 * @property {Body[]} [bodies]
 * @property {SceneAction[]} [actions]
 * @property {Record<string, ArrayLike<number> | string>} [fields]
 * @property {number} [detail]
 * @property {{ type?: "flat" | "island" | "valley" | "mountains" | "coast", relief?: number }} [ground]
 * @property {number | null} [level]
 * @property {number | null} [sea]
 * @property {"square" | "hex"} [lattice]
 * @property {Terrain} [terrain]
 * @property {import("../terrain/types.js").Place} [place]
 * @property {number} [depth]
 * @property {Uint8Array} [state] what `save()` gave, in place of all other keys
 */

/** @typedef {SetUp & Shown} SceneDocument */

/** @typedef {{ name: string, label: string, help: string }} Entry */

/**
 * @typedef {object} Slider
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [logFrom] if not 0, the slider is logarithmic from here up, with `min` as its first stop
 * @property {boolean} [whole]
 */

/** @typedef {Entry & Slider & { unit: string, default: number | string, choices?: string[], options?: Entry[] } & ParamHints} Param */

/**
 * @typedef {object} ParamHints
 * @property {string} [idle] why it has no effect as the scene is now, or ""
 * @property {string} [shownUnit] the unit that people know it in
 * @property {number} [shownFactor] converts to that unit
 */

/**
 * @typedef {object} ToolTraits
 * @property {number} [amount] that of an action which gives none
 * @property {boolean} pours it keeps acting while a pointer rests
 * @property {boolean} once it acts once per click
 * @property {boolean} builds it changes walls or ground
 * @property {boolean} source it leaves a source in the scene
 * @property {boolean} periodic that source takes a `period`
 * @property {boolean} addsBody
 * @property {boolean} colors it takes a `color`
 * @property {boolean} stirs it takes the pointer's velocity
 */

/** @typedef {Entry & ToolTraits} Tool */

/**
 * @typedef {object} Description
 * @property {string} model
 * @property {string} scene
 * @property {number} width
 * @property {number} height
 * @property {number} cellSize
 * @property {number} detail dye cells to a cell along each axis, or 0 if the model has no dye of its own
 * @property {Pair} extent the domain's size in metres
 * @property {string} massUnit
 * @property {Param[]} params
 * @property {Tool[]} tools
 * @property {Entry[]} views
 * @property {Entry[]} palettes
 * @property {Entry[]} overlays
 * @property {(Entry & { unit: string })[]} fields
 * @property {string} caption
 * @property {string} view
 * @property {string} palette
 * @property {string[]} overlay
 * @property {string} tool
 * @property {number} loop
 * @property {Gauge[]} gauges
 * @property {Label[]} labels
 * @property {(SceneSlider & { value: number })[]} sliders each with the present number at its path, before `factor`
 * @property {Pair | null} range
 * @property {[Pair, Pair] | null} section
 * @property {Camera | null} camera
 * @property {Camera | null} tilted the camera from which a built-in scene shows best
 * @property {string | null} walls
 * @property {(Entry & { view: string })[]} stages
 * @property {Traits} traits
 * @property {string} mainField the field that shows the fluid
 * @property {number} depth that of the still water at the start, or 0
 */

/** @typedef {{ width: number, height: number, data: Float32Array<ArrayBuffer> }} Field */
/** @typedef {Pick<Shown, "view" | "palette" | "overlay" | "range" | "section" | "camera" | "walls">} LookKeys */
/** @typedef {LookKeys & { transparent?: boolean, width?: number, height?: number, map?: Pixels | null }} Look */
/** @typedef {{ label: string, unit: string, min: number, max: number, colors: string[], auto?: Pair }} Legend */
/** @typedef {{ width: number, height: number, data: Uint8ClampedArray<ArrayBuffer>, legend: Legend | null }} Picture */

/**
 * @typedef {object} Stats
 * @property {number} time
 * @property {number} mass
 * @property {number} inflow
 * @property {number} outflow
 * @property {number} maxSpeed
 * @property {number} substeps
 * @property {number} [divergence]
 */

export {};
