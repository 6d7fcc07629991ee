// An SRTM tile is one square degree of big-endian 16-bit metres. Only its name says where it lies.

const metresPerDegree = 111_195;

/** @param {Uint8Array<ArrayBuffer>} bytes */
function heightsOf({ buffer, length }) {
  const view = new DataView(buffer);
  const heights = new Int16Array(length >> 1);
  for (let k = 0; k < heights.length; k++) heights[k] = view.getInt16(2 * k);
  return heights;
}

/** @param {Uint8Array<ArrayBuffer>} head */
export const startsAsHgt = (head) =>
  head.length > 8 && heightsOf(head).every((height) => height < 9000 && (height > -12000 || height === -32768));

/**
 * A tile shares its edges with its neighbours, so its sides are odd. Far north, some have half the columns.
 * @param {number} size in bytes
 */
export function hgtShape(size) {
  if (size === 2 * 1801 * 3601) return { width: 1801, height: 3601 };
  const side = Math.sqrt(size / 2);
  return side % 2 === 1 ? { width: side, height: side } : undefined;
}

/**
 * @param {import("./types.js").Job} job
 * @returns {Promise<import("./types.js").Raster>}
 */
export async function openHgt({ size, read, hints }) {
  const { width, height } = /** @type {{ width: number, height: number }} */ (hgtShape(size));
  return {
    width,
    height,
    channels: 1,
    kinds: ["heights"],
    heightUnit: "metres",
    frame: frameOf(hints.name ?? "", 1 / (width - 1), 1 / (height - 1)),
    rows: async (from, to) => heightsOf(await read(2 * width * from, 2 * width * to)),
  };
}

/**
 * @param {string} name such as N37W120.hgt, after the centre of the south-west cell
 * @param {number} dx in degrees
 * @param {number} dy
 * @returns {import("./types.js").Frame}
 */
function frameOf(name, dx, dy) {
  const corner = /([NS])([0-8]\d)_?([EW])([01]\d\d)[^/]*$/.exec(name.toUpperCase());
  if (!corner) return { x: 0, y: 0, dx: dx * metresPerDegree, dy: -dy * metresPerDegree, unit: "metres" };
  const south = Number(corner[2]) * (corner[1] === "N" ? 1 : -1);
  const west = Number(corner[4]) * (corner[3] === "E" ? 1 : -1);
  return { x: west - dx / 2, y: south + 1 + dy / 2, dx, dy: -dy, unit: "degrees" };
}
