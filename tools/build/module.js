import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const run = promisify(execFile);

/** @type {(args: string[], env?: Record<string, string>) => Promise<string>} */
const go = async (args, env) => (await run("go", args, { env: { ...process.env, ...env } })).stdout;

/** @type {(...parts: (string | Uint8Array)[]) => string} */
function digest(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** @type {(folder: string, pattern: RegExp) => string[]} */
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));

/** @type {(...folders: string[]) => string} */
const digestSources = (...folders) =>
  digest(...folders.flatMap((folder) => filesIn(folder, /(?<!_test)\.(go|js)$/)).map((path) => readFileSync(path)));

/** Go's own loader, from the compiler that built the module, with its globals turned into arguments. */
async function privateLoader() {
  const loader = readFileSync(join((await go(["env", "GOROOT"])).trim(), "lib/wasm/wasm_exec.js"), "utf8");
  return `// @ts-nocheck
/** @type {(scope: object, setTimeout: Function, clearTimeout: Function) => void} */
export const defineGo = (globalThis, setTimeout, clearTimeout) => {
const { fs } = globalThis;
${loader.replace('"use strict";', "")}
};
`;
}

/** The build flag that adds to the program one file, which imports one model. */
function linkModel(/** @type {string} */ model) {
  const [source, overlay] = [`build/${model}.go.txt`, `build/${model}.json`];
  writeFileSync(source, `package main\n\nimport _ "eddy/sim/${model}/descriptor"\n`);
  writeFileSync(overlay, JSON.stringify({ Replace: { [resolve("wasm/model.go")]: resolve(source) } }));
  return `-overlay=${overlay}`;
}

/**
 * Links a module, and gives the path of its stripped copy. Neither is made again while its input stays the same.
 * @param {string} name
 * @param {string[]} target the last arguments of go build
 */
async function compile(name, target) {
  const [linked, stripped, stamp] = [".wasm", ".stripped.wasm", ".stamp"].map((ending) => `build/${name}${ending}`);
  const flags = ["-tags=onemodel", "-trimpath", "-buildvcs=false", ...(process.env.SMALL_CODE?.split(" ") ?? [])];
  await go(["build", ...flags, "-o", linked, ...target], { GOOS: "js", GOARCH: "wasm" });
  if (process.env.TRACES) return linked;
  const input = digest(readFileSync(linked), digestSources("tools/strip"));
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== input) {
    await go(["run", "./tools/strip", linked, stripped]);
    writeFileSync(stamp, input);
  }
  return stripped;
}

/** A custom section with a short text, which `WebAssembly.Module.customSections` reads. */
function customSection(/** @type {string} */ name, /** @type {string} */ text) {
  return Buffer.from([0, 1 + name.length + text.length, name.length, ...Buffer.from(name + text)]);
}

/** Each address is spelt out, so that a bundler that takes Eddy in finds the file. */
function fileTable(/** @type {string[]} */ names) {
  const rows = names.map(
    (name) => `  "${name}": { url: new URL("./${name}", import.meta.url), bytes: ${statSync(`dist/${name}`).size} },\n`,
  );
  return `/** @type {Record<string, { url: URL, bytes: number }>} */\nexport const files = {\n${rows.join("")}};\n`;
}

/** Writes the modules and the scenes' assets into dist/, and web/generated/. With TRACES set, modules keep their stack traces. */
export async function buildModules() {
  mkdirSync("build", { recursive: true });
  mkdirSync("web/generated", { recursive: true });
  writeFileSync("web/generated/catalog.js", await go(["run", "./tools/catalog"]));
  writeFileSync("web/generated/go.js", await privateLoader());
  // It names the sources on both sides of the bridge, so that a script can tell a module that is not its own.
  const build = digestSources("sim", "wasm", "web/engine", "web/element");
  writeFileSync("web/generated/build.js", `export const build = "${build}";\n`);

  const { models } = await import(pathToFileURL("web/generated/catalog.js").href);
  const names = [];
  for (const name of [...Object.keys(models), "files"]) {
    const path = await compile(name, name in models ? [linkModel(name), "./wasm"] : [`./wasm/${name}`]);
    names.push(`eddy-${name}.wasm`);
    writeFileSync(`dist/eddy-${name}.wasm`, Buffer.concat([readFileSync(path), customSection("build", build)]));
  }
  for (const path of filesIn("sim", /descriptor.*\.bin$/)) {
    names.push(basename(path));
    copyFileSync(path, `dist/${basename(path)}`);
  }
  writeFileSync("web/generated/files.js", fileTable(names));
}
