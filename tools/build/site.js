import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

/** Sources that become files of a fixed name, which other bundles import instead of copying. */
const sharedFiles = {
  // One download of a module serves every script on a page.
  "web/engine/module.js": "module",
  // A cached eddy.js must still find all that it imports after an update, so it imports no hashed chunk.
  "web/eddy.js": "eddy",
  "web/element/session.js": "session",
  "web/engine.js": "engine",
  // A figure loads these only if it uses them.
  "web/annotations/labels.js": "labels",
  "web/annotations/gauges.js": "gauges",
  "web/element/pictures.js": "pictures",
};

/** The oldest browsers, as docs/embedding.md states them. */
export const oldestBrowsers = { chrome: "111", firefox: "121", safari: "16.4" };
const target = Object.entries(oldestBrowsers).map((pair) => pair.join(""));

/** @type {import("esbuild").Plugin} */
const linkSharedFiles = {
  name: "link-shared-files",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const file = Object.entries(sharedFiles).find(([source]) => resolve(source) === resolve(resolveDir, path));
      return file && kind !== "entry-point" ? { path: `./${file[1]}.js`, external: true } : undefined;
    });
  },
};

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  build({
    ...{ bundle: true, minify: true, format: "esm", target, outdir: "dist", logLevel: "warning" },
    entryNames: "[name]",
    ...options,
  });

/** @type {(folder: string, ending: string) => void} */
function copyAll(folder, ending) {
  for (const name of readdirSync(folder)) if (name.endsWith(ending)) cpSync(`${folder}/${name}`, `dist/${name}`);
}

/** As examples, the articles find Eddy in a folder beside theirs. In dist/ they lie inside that folder. */
function shipArticles() {
  cpSync("examples/articles", "dist/articles", { recursive: true });
  for (const name of readdirSync("dist/articles", { recursive: true, encoding: "utf8" })) {
    const file = `dist/articles/${name}`;
    if (name.endsWith(".html")) writeFileSync(file, readFileSync(file, "utf8").replaceAll("../eddy/", "../"));
  }
}

/** Bundles web/ into dist/. Every script lands in one folder, beside the modules, which it finds by its own URL. */
export async function buildSite() {
  await Promise.all([
    bundle({
      entryPoints: Object.keys(sharedFiles).filter((source) => source !== "web/engine.js"),
      plugins: [linkSharedFiles],
    }),
    bundle({
      entryPoints: ["web/engine.js", "web/embed.js", "web/embed.css", "web/main.js", "web/main.css"],
      plugins: [linkSharedFiles],
      splitting: true,
      chunkNames: "[name]-[hash]",
      loader: { ".svg": "text" },
    }),
    // A bundler that takes Eddy in copies a worker as one file, so it imports nothing.
    bundle({ entryPoints: { worker: "web/worker.js", "terrain-worker": "web/terrain/worker.js" } }),
  ]);
  copyAll("web", ".html");
  cpSync("web/public", "dist", { recursive: true });
  shipArticles();
}
