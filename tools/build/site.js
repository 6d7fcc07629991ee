import { cpSync, existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

/** @param {string[]} paths */
const present = (paths) => paths.filter((path) => existsSync(path));

/** @type {(folder: string, ending: string) => void} */
function copyAll(folder, ending) {
  for (const name of readdirSync(folder)) if (name.endsWith(ending)) cpSync(`${folder}/${name}`, `dist/${name}`);
}

/** Bundles web/ into dist/. Every script lands in one folder, beside eddy.wasm, which it finds by its own URL. */
export async function buildSite() {
  /** @type {import("esbuild").BuildOptions} */
  const shared = { bundle: true, minify: true, format: "esm", target: "es2022", outdir: "dist", logLevel: "warning" };
  await build({
    ...shared,
    entryPoints: present([
      "web/engine.js",
      "web/eddy.js",
      "web/embed.js",
      "web/embed.css",
      "web/main.js",
      "web/main.css",
    ]),
    splitting: true,
    chunkNames: "[name]-[hash]",
    loader: { ".svg": "text" },
  });
  // A bundler that takes Eddy in copies the worker as one file, so it imports nothing.
  const workers = { worker: "web/worker.js", "terrain-worker": "web/terrain/worker.js" };
  await build({
    ...shared,
    entryPoints: Object.fromEntries(Object.entries(workers).filter(([, path]) => existsSync(path))),
  });
  copyAll("web", ".html");
  for (const folder of present(["sim/dem/grounds"])) copyAll(folder, ".bin");
  for (const folder of present(["web/public"])) cpSync(folder, "dist", { recursive: true });
}
