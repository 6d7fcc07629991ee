// The element's public types, and what passes between the page and a figure's session.

/** @import { Action, Description, Legend, Params, Stats } from "../engine/types.js" */

/**
 * @typedef {object} Settings what a reader can choose
 * @property {Params} params
 * @property {string} tool
 * @property {string} view
 * @property {string} palette
 * @property {string[]} overlay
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
/** @typedef {Point & { time: number }} Sample a pointer's place, from 0 to 1 across the domain, at a time in ms */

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
 * @property {boolean} cover
 * @property {boolean} transparent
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
 * @property {Pace} [pace]
 * @property {boolean} [stale] the picture no longer shows the state
 */

/** @typedef {{ elapsed: number, stepMs: number, frameMs: number }} Pace simulated seconds since the load, and costs */

export {};
