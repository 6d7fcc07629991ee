import { asBytes } from "./values.js";

// The tags of docs/formats.md.
const [number, text, floats, list, object] = [3, 4, 5, 6, 7];

/**
 * Finds the names that tell which module opens a saved state. That module checks the state, and reports any damage.
 * @param {Uint8Array | ArrayBuffer} state
 * @returns {{ scene?: string, model?: string }}
 */
export function sceneOfState(state) {
  try {
    const bytes = asBytes(state);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    let at = 8;
    /** @returns {any} texts and objects; other values are passed over */
    const read = () => {
      const tag = view.getUint8(at++);
      if (tag === number) at += 8;
      if (tag <= number) return;
      const count = view.getUint32(at, true);
      at += 4;
      const start = at;
      if (tag === text || tag === floats) at += tag === text ? count : 4 * count;
      if (tag === text) return new TextDecoder().decode(bytes.subarray(start, at));
      const found = Object.create(null);
      for (let i = 0; i < count && tag === list; i++) read();
      for (let i = 0; i < count && tag === object; i++) found[read()] = read();
      return found;
    };
    return read().scene ?? {};
  } catch {
    return {};
  }
}
