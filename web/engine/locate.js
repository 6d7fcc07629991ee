/**
 * Where one of Eddy's files really is. Vite's dev server, before version 8, moves a package's scripts into a cache of
 * its own and leaves the files that they name behind.
 * @param {URL} url
 */
export const locate = (url) =>
  new URL(url.href.replace(/\/node_modules\/\.(vite|cache)\/([^/]+\/)*deps\//, "/node_modules/eddy/dist/"));
