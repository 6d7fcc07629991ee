/**
 * Tells a file by its first bytes. The terrain reader names whatever is none of the three.
 * @param {File} file
 * @returns {Promise<"state" | "scene" | "terrain">}
 */
export async function kindOf(file) {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 1024).arrayBuffer()));
  if (head.startsWith("EDDY")) return "state";
  // A brace or a bracket, after any byte-order mark and white space, in UTF-8 or UTF-16.
  return /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*[{[]/.test(head) ? "scene" : "terrain";
}
