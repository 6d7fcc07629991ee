/** @import { Settings, SetUp } from "./types.js" */

/**
 * What a `change` event tells.
 * @param {SetUp} setUp
 * @returns {Settings}
 */
export function settingsOf({ params, description }) {
  const { tool, view, palette, overlay, range, section, camera, walls } = description;
  const sliders = description.sliders.map(({ value }) => value);
  const ordered = Object.fromEntries(description.params.map(({ name }) => [name, params[name]]));
  return structuredClone({ params: ordered, tool, view, palette, overlay, range, section, camera, walls, sliders });
}

/** @param {SetUp} setUp */
function summary(setUp) {
  const { caption, labels, gauges, extent } = setUp.description;
  // Go gives an object's keys in no fixed order.
  return JSON.stringify([settingsOf(setUp), caption, labels, gauges, extent], (_, value) =>
    value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => a.localeCompare(b)) : value,
  );
}

/** @type {(before: SetUp, after: SetUp) => boolean} whether anything that can be set has changed */
export const differ = (before, after) => summary(before) !== summary(after);
