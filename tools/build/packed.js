// esbuild and Rollup follow imports, but leave behind the files that `new URL()` names. So package.json gives them
// entries in which each such file is a module. Bundlers that do copy files never see these.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const folder = "build/packed";

export async function addPackedEntries() {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const names = readdirSync("dist").filter((name) => /\.(wasm|bin)$/.test(name));
  await Promise.all(
    names.map(async (name) => {
      const bytes = await promisify(gzip)(readFileSync(`dist/${name}`));
      writeFileSync(`${folder}/${name}.js`, `export default "${bytes.toString("base64")}";\n`);
    }),
  );
  const rows = [
    ...names.map((name) => `"${name}": () => import("./${name}.js")`),
    `"worker.js": ${JSON.stringify(readFileSync("dist/worker.js", "utf8"))}`,
  ];
  writeFileSync(`${folder}/files.js`, `globalThis[Symbol.for("eddy.files")] ??= {\n${rows.join(",\n")}\n};\n`);
  for (const entry of ["index", "eddy", "engine"]) {
    writeFileSync(`${folder}/${entry}.js`, `import "./files.js";\nexport * from "../../dist/${entry}.js";\n`);
  }
}
