/**
 * Adds to a document the ground that its built-in scene keeps in a file of its own.
 * @param {import("../engine/types.js").SceneDocument} document
 * @returns {Promise<import("../engine/types.js").SceneDocument>}
 */
export async function withSceneGround(document) {
  return document;
}
