// A work: all that belongs to one thing that was opened. It is a value, so Undo and storage keep the whole of it.
import { titleOf } from "../annotations/format.js";
import { noReadings } from "../annotations/readings.js";
import { freeScenes, sceneCameras, sceneSizes } from "../generated/catalog.js";
import { forWindow } from "./camera.js";

/** @import { SceneDocument } from "../engine/types.js" */

/**
 * The file that a work was read from.
 * @typedef {object} WorkFile
 * @property {string} id names `content` in storage
 * @property {string} name
 * @property {any} content what is needed to read it again; undefined if the browser would not keep it
 * @property {any} settings how it is read now
 * @property {any} firstSettings how it was read when it was opened
 */

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} title
 * @property {string} address the query or fragment that opens it afresh, or "" for a file
 * @property {SceneDocument} origin what Reset goes back to
 * @property {SceneDocument} [untouched] what toScene() gave before any change
 * @property {SceneDocument} [built] what toScene() gives now, or gave when the work was left
 * @property {WorkFile} [file]
 * @property {import("./terrain/map.js").WorkMap} [map] a picture that lies on its ground
 * @property {import("../annotations/readings.js").Readings} readings
 * @property {Blob} [picture] a thumbnail of how it was left
 */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {string} title
 * @param {string} address
 * @param {SceneDocument} origin
 * @param {{ content: unknown, settings: unknown }} [file] both must survive `structuredClone`
 * @returns {Work}
 */
export const newWork = (title, address, origin, file) => ({
  id: newId(),
  title,
  address,
  origin,
  file: file && { ...file, id: newId(), name: title, firstSettings: file.settings },
  readings: noReadings(),
});

/** @param {string} scene it opens tilted if it suggests a camera */
export function builtIn(scene) {
  const aspect = () => sceneSizes[scene][0] / sceneSizes[scene][1];
  const origin = Object.hasOwn(sceneCameras, scene)
    ? { scene, camera: forWindow(sceneCameras[scene], aspect()) }
    : { scene };
  return newWork(titleOf(scene), `?${new URLSearchParams({ scene })}`, origin);
}

/** @param {{ scene?: string }} [document] a scene with no fixed set-up takes the window's shape */
export const isFree = (document) => freeScenes.includes(document?.scene ?? "");

/**
 * Text that is equal for two documents if the same has been built in them. The tool and the camera build nothing,
 * and nor does the window, which gives a free scene its grid and stretches its strokes.
 * @param {SceneDocument} document
 */
export function essenceOf({ tool, camera, ...built } = {}) {
  const { width, height, detail, actions = [], ...rest } = built;
  return JSON.stringify(isFree(built) ? { ...rest, actions: actions.length } : built);
}

/** @param {Work} work */
export const isEdited = ({ built, untouched, map }) => Boolean(map) || essenceOf(built) !== essenceOf(untouched);

/**
 * The work as it was opened. If it has been edited this is another work, so that the edited one stays in the gallery.
 * @param {Work} work
 * @returns {Work}
 */
export const asOpened = (work) => ({
  ...work,
  id: isEdited(work) ? newId() : work.id,
  untouched: undefined,
  built: undefined,
  picture: undefined,
  map: undefined,
  file: work.file && { ...work.file, settings: work.file.firstSettings },
});
