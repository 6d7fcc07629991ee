const maxBytes = 512 * 2 ** 20;

/** How many files may be opened at once, or lie in their archives. */
export const maxMembers = 2000;

/**
 * Refuses a file that is too large to open.
 * @param {number} bytes
 */
export function checkSize(bytes, subject = "the file has") {
  if (bytes <= maxBytes) return;
  const size = Math.ceil(bytes / 2 ** 20);
  throw new Error(`terrain: ${subject} ${size} MB, and the limit is 512 MB; crop it or lower its resolution`);
}
