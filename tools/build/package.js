import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes what the npm package adds to the site: one entry for both halves, and type declarations from the JSDoc. */
export function addPackageEntries() {
  const entries = ["engine", "eddy"];
  const options =
    "--ignoreConfig --allowJs --noCheck --declaration --emitDeclarationOnly --target es2023 --module esnext";
  const folders = ["--rootDir", "web", "--outDir", "dist/types"];
  execFileSync(
    "node_modules/.bin/tsc",
    [...options.split(" "), ...folders, ...entries.map((name) => `web/${name}.js`)],
    {
      stdio: "inherit",
    },
  );
  writeFileSync("dist/engine.d.ts", 'export * from "./types/engine.js";\n');
  // JSDoc has no way to declare the tag.
  copyFileSync("tools/build/tag.d.ts.txt", "dist/eddy.d.ts");
  const both = entries.map((name) => `export * from "./${name}.js";\n`).join("");
  writeFileSync("dist/index.js", both);
  writeFileSync("dist/index.d.ts", both);
}

const bundled = [
  "@zip.js/zip.js",
  "fast-png",
  "fflate",
  "geotiff",
  "geotiff-geokeys-to-proj4",
  "gifenc",
  "jpeg-js",
  "lucide-static",
  "mediabunny",
  "proj4",
  "uplot",
  "zstddec",
];

/** Writes the licences of Eddy and of all that is built into the site. */
export function addLicences() {
  const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
  const folders = new Map([
    ["Eddy", "."],
    ["Go", goRoot],
    // It has the same licence as Go.
    ["golang.org/x/image", goRoot],
  ]);
  const names = new Set(bundled);
  for (const name of names) {
    folders.set(name, join("node_modules", name));
    const { dependencies = {} } = JSON.parse(readFileSync(join("node_modules", name, "package.json"), "utf8"));
    for (const dependency of Object.keys(dependencies)) if (!dependency.startsWith("@types/")) names.add(dependency);
  }
  const texts = [...folders].map(([name, folder]) => {
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    const text = readFileSync(join(folder, file ?? "package.json"), "utf8");
    return `===== ${name} =====\n\n${file ? text : `Licence: ${JSON.parse(text).license}`}\n`;
  });
  writeFileSync("dist/LICENSES.txt", texts.join("\n"));
}
