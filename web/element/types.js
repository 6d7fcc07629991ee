// The element's public types, and what passes between the page and a figure's session.

/** @import { Action, Description, Legend, Params, Stats } from "../engine/types.js" */

/**
 * @typedef {object} Settings what a reader can choose
 * @property {Params} params
 * @property {string} tool
 * @property {string} view
 * @property {string} palette
 * @property {string[]} overlay
 * @property {Description["range"]} range
 * @property {Description["section"]} section
 * @property {Description["camera"]} camera
 * @property {Description["walls"]} walls
 * @property {number[]} sliders the value at each one's path
 */

/**
 * @typedef {object} EddyEvents
 * @property {CustomEvent<null>} load
 * @property {CustomEvent<{ message: string }>} error
 * @property {CustomEvent<null>} play
 * @property {CustomEvent<null>} pause
 * @property {CustomEvent<Settings>} change
 * @property {CustomEvent<Action>} action
 * @property {CustomEvent<Stats>} frame
 * @property {CustomEvent<ShownStage | null>} stage
 * @property {CustomEvent<null>} strokestart
 * @property {CustomEvent<null>} strokeend
 */

/** @typedef {{ name: string, label: string, help: string, view: string, iteration: number, done: boolean }} ShownStage */

/** @typedef {EddyEvents & Omit<HTMLElementEventMap, keyof EddyEvents>} EventMap */

/** @typedef {{ x: number, y: number }} Point */

/**
 * @typedef {object} Sample a pointer's place
 * @property {number} x from 0 to 1 across the domain
 * @property {number} y
 * @property {number} time in ms
 * @property {Point} [at] from 0 to 1 across the picture, where that is not flat and the pointer is over this figure
 * @property {"too" | "only"} [lifts] its way up the picture lifts a body that it holds
 */

/**
 * @typedef {object} Motion of the camera
 * @property {number} [turn] in radians
 * @property {number} [tilt]
 * @property {number} [zoom] a factor
 * @property {Point} [at] what the zoom keeps in place, in shares of the box
 * @property {Point} [pan]
 * @property {boolean} [end] the gesture is over
 * @property {"in" | "out" | "tilt" | "home"} [to] an eased move, in place of all the above
 */

/**
 * @typedef {object} Survey how the domain lies in a picture
 * @property {"flat" | "tilted" | "section"} kind
 * @property {boolean} framed the picture has the box's shape, and not the domain's
 * @property {import("../engine/projection.js").Snapshot} snapshot
 */

/**
 * @typedef {object} Pen
 * @property {string} tool
 * @property {string[]} colors none for the tool's own
 * @property {number} count how many strokes came before
 * @property {boolean} pressed false for a pointer that only hovers
 */

/** @typedef {Record<string, string | null>} Overrides attributes for the engine; null returns to the scene's own */
/** @typedef {Record<string, string>} Problems why attributes were refused, by name; "" for one that is fine */

/**
 * @typedef {object} Surface where and how to paint
 * @property {number} width the box, in device pixels
 * @property {number} height
 * @property {number} ratio device pixels to one of CSS
 * @property {string} fit
 * @property {string[]} [ink] the colours that a backdrop opens in
 * @property {boolean} resizing the box has only just changed
 * @property {boolean} calm the reader asks for less motion
 * @property {import("../engine/types.js").Pair} [range] the group's colour scale
 * @property {boolean} transparent
 * @property {boolean} decorative it is transparent, and its `alt` is empty
 * @property {number} resolution 0 for auto
 * @property {boolean} still nothing moves, so there is time for every pixel
 */

/** @typedef {import("../engine/module.js").Kit} Kit */
/** @typedef {{ description: Description, params: Params }} SetUp */

/**
 * @typedef {object} Answer a call's result, with what changed on the way
 * @property {any} [value]
 * @property {{ name: string, message: string }} [error]
 * @property {SetUp} [setUp]
 * @property {Legend | null} [legend]
 * @property {Problems} [problems]
 * @property {Action[]} [actions] what pointers did
 * @property {Stats} [stats] set if a frame was painted
 * @property {string} [notice] for the reader
 * @property {Pace} [pace]
 * @property {Survey} [projection]
 * @property {ShownStage | null} [stage]
 * @property {boolean} [stale] the picture no longer shows the state
 */

/**
 * @typedef {object} Pace
 * @property {number} elapsed simulated seconds since the load
 * @property {number} stepMs
 * @property {number} frameMs
 * @property {number} stepsPerPicture 2 on a slow device
 * @property {boolean} resting nothing moves
 */

export {};
