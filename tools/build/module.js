import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
const go = (args, env) =>
  execFileSync("go", args, { env: { ...process.env, ...env }, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** Names the sources on both sides of the bridge, so that a script can tell a module that is not its own. */
function buildName() {
  const hash = createHash("sha256");
  for (const folder of ["sim", "wasm", "web/engine", "web/element"]) {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /(?<!_test)\.(go|js)$/.test(name),
    );
    for (const name of names.sort()) hash.update(readFileSync(join(folder, name)));
  }
  return hash.digest("hex").slice(0, 12);
}

/** Go's own loader, from the compiler that built the module, with its globals turned into arguments. */
function privateLoader() {
  const loader = readFileSync(join(go(["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js"), "utf8");
  return `// @ts-nocheck
/** @type {(scope: object, setTimeout: Function, clearTimeout: Function) => void} */
export const defineGo = (globalThis, setTimeout, clearTimeout) => {
const { fs } = globalThis;
${loader.replace('"use strict";', "")}
};
`;
}

// Nil and index checks are an eighth of the download. The native tests run the same code with them on,
// and the packages that read a user's input keep their index checks here too.
const checkFlags = [
  "-gcflags=all=-d=disablenil -B",
  ...["sim", "sim/spec", "sim/dem", "sim/internal/state", "wasm"].map((name) => `-gcflags=eddy/${name}=-d=disablenil`),
];

/** Writes dist/eddy.wasm and web/generated/. With TRACES set, the module keeps its checks and stack traces. */
export function buildModule() {
  const build = buildName();
  const flags = ["-tags=fetchground", "-trimpath", "-buildvcs=false", `-ldflags=-X main.build=${build}`];
  go(["build", ...flags, ...(process.env.TRACES ? [] : checkFlags), "-o", "build/eddy.wasm", "./wasm"], {
    GOOS: "js",
    GOARCH: "wasm",
  });
  if (process.env.TRACES) copyFileSync("build/eddy.wasm", "dist/eddy.wasm");
  else go(["run", "./tools/strip", "build/eddy.wasm", "dist/eddy.wasm"]);

  mkdirSync("web/generated", { recursive: true });
  writeFileSync("web/generated/catalog.js", go(["run", "./tools/catalog"]));
  writeFileSync("web/generated/go.js", privateLoader());
  const { size } = statSync("dist/eddy.wasm");
  writeFileSync("web/generated/build.js", `export const build = "${build}";\nexport const moduleBytes = ${size};\n`);
}
