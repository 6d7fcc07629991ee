import { cpSync, existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

/** @param {string[]} paths */
const present = (paths) => paths.filter((path) => existsSync(path));

/** Bundles web/ into dist/. Every script lands in one folder, beside eddy.wasm, which it finds by its own URL. */
export async function buildSite() {
  /** @type {import("esbuild").BuildOptions} */
  const shared = { bundle: true, minify: true, format: "esm", target: "es2022", outdir: "dist", logLevel: "warning" };
  await build({
    ...shared,
    entryPoints: present(["web/engine.js", "web/eddy.js", "web/embed.js", "web/main.js", "web/main.css"]),
    splitting: true,
    chunkNames: "[name]-[hash]",
    loader: { ".svg": "text" },
  });
  // A bundler that takes Eddy in copies the worker as one file, so it imports nothing.
  await build({ ...shared, entryPoints: present(["web/worker.js"]) });
  for (const page of readdirSync("web").filter((name) => name.endsWith(".html"))) cpSync(`web/${page}`, `dist/${page}`);
  for (const folder of present(["web/public"])) cpSync(folder, "dist", { recursive: true });
}
