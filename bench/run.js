// node bench/run.js chromium|firefox|node|go [suite…]: prints the tables of docs/performance.md.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tools/lib/browsers.js";
import { host } from "../tools/lib/host.js";
import { suites } from "./suites.js";

/** @typedef {{ suite: string, rows: Record<string, string | number>[] }} Table */

const [place, ...chosen] = process.argv.slice(2);
const known = [...Object.keys(suites), ...(place === "node" ? [] : ["element"])];
const names = chosen.includes("all") ? known : chosen.length ? chosen : ["races", "tank", "scenes"];
if (!["chromium", "firefox", "node", "go"].includes(place) || names.some((name) => !known.includes(name))) {
  console.error(`IN is chromium, firefox, node or go. SUITE is all, or some of: ${known.join(" ")}.`);
  process.exit(1);
}

/** @param {Table} table */
function print({ suite, rows }) {
  const columns = Object.keys(rows[0]);
  const show = (/** @type {string | number} */ cell) =>
    typeof cell === "number" && !Number.isInteger(cell) ? Number(cell.toPrecision(3)) : cell;
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => show(row[column])))];
  console.log(`\n${suite}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/** With no flag, and then as vector code where that is to be had. */
function inGo() {
  for (const GOAMD64 of process.arch === "x64" ? ["v1", "v3"] : [""]) {
    console.log(`\nGOAMD64=${GOAMD64}`);
    execFileSync("go", ["test", "-run", "^$", "-bench", "Frame", "./sim"], {
      stdio: "inherit",
      env: { ...process.env, GOAMD64 },
    });
  }
}

async function inNode() {
  const engine = await import(new URL("../dist/engine.js", import.meta.url).href);
  for (const [suite, measure] of Object.entries(suites).filter(([name]) => names.includes(name))) {
    const rows = [];
    for await (const row of measure(engine)) rows.push(row);
    print({ suite, rows });
  }
}

/** @param {string} url */
async function openInChromium(url) {
  const browser = await chromium.launch(chromiumOptions());
  await (await browser.newPage({ viewport: { width: 1460, height: 900 } })).goto(url);
  return browser;
}

async function inBrowser() {
  let finish = (/** @type {string} */ _error) => {};
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const site = await host({
    folders: { "/": "dist", "/bench/": "bench" },
    files: { "/run.html": '<script type="module" src="bench/page.js"></script>' },
    // Eddy needs no isolation, but it gives the page a finer clock.
    headers: () => ({ "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" }),
    onPost: (message) => (message.rows ? print(message) : finish(message.error)),
  });
  const url = `${site.url}/run.html?${names.join(",")}`;
  const browser = await (place === "firefox"
    ? (await import("../tools/lib/firefox.js")).openInFirefox(url)
    : openInChromium(url));
  const error = await finished;
  await browser.close();
  site.close();
  if (error) throw new Error(error);
}

console.log(`${place} on ${cpus()[0].model}`);
await ({ go: inGo, node: inNode }[place] ?? inBrowser)();
