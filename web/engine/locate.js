/**
 * Under a bundler that copies no files, the package's entry puts them here, by name: a worker as its text, and any
 * other as a function that imports its gzipped bytes in base64. See tools/build/packed.js.
 * @type {(url: URL) => any}
 */
export const packed = (url) => Reflect.get(globalThis, Symbol.for("eddy.files"))?.[url.href.replace(/.*\//, "")];

/**
 * Where one of Eddy's files really is. Vite's dev server, before version 8, moves a package's scripts into a cache of
 * its own and leaves the files that they name behind.
 * @param {URL} url
 */
export const locate = (url) =>
  new URL(url.href.replace(/\/node_modules\/\.(vite|cache)\/([^/]+\/)*deps\//, "/node_modules/eddy/dist/"));
