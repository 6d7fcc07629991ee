// Builds the site into dist/: the WebAssembly module, what is generated from Go, and the bundles.
import { mkdirSync, rmSync } from "node:fs";
import { buildModules } from "./build/module.js";
import { addLicences, addPackageEntries } from "./build/package.js";
import { addPackedEntries } from "./build/packed.js";
import { buildSite } from "./build/site.js";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await buildModules();
await buildSite();
addPackageEntries();
await addPackedEntries();
addLicences();
