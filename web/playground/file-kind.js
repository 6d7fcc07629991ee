/**
 * Tells a file by its first bytes. The terrain reader names whatever is none of the others.
 * @param {File} file
 * @returns {Promise<"state" | "scene" | "svg" | "terrain">}
 */
export async function kindOf(file) {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
  if (head.startsWith("EDDY")) return "state";
  if (/^(\xef\xbb\xbf)?\s*</.test(head) && /<svg[\s>]|<!DOCTYPE svg/i.test(head)) return "svg";
  // JSON in UTF-8 or UTF-16, or a comment or code fence before it, which the scene reader then points out.
  return /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*[{[`/]/.test(head) ? "scene" : "terrain";
}
