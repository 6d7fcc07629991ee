const maxBytes = 512 * 2 ** 20;

/**
 * Refuses a file that is too large to open.
 * @param {number} bytes
 */
export function checkSize(bytes) {
  if (bytes <= maxBytes) return;
  const size = Math.ceil(bytes / 2 ** 20);
  throw new Error(`terrain: the file has ${size} MB, and the limit is 512 MB; crop it or lower its resolution`);
}
