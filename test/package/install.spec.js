// Each way to get Eddy runs the main job, outside the checkout.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";
import { missing } from "../../tools/lib/browsers.js";
import { host } from "../../tools/lib/host.js";
import { expectLiveFigures } from "../support/figures.js";

const repository = pathToFileURL(resolve(".")).href;
const eddy = resolve("release/eddy");
// A user's shell has none of what the Makefile exports.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GOEXPERIMENT|MAKE|MFLAGS|npm_)/.test(name)),
);

const test = base.extend({
  folder: async ({ browserName }, use) => {
    const folder = mkdtempSync(join(tmpdir(), `eddy-${browserName}-`));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  run: ({ folder }, use) =>
    use(async (program, ...args) => (await promisify(execFile)(program, args, { cwd: folder, env })).stdout),
  visit: ({ page }, use) =>
    use(async (folder, path = "/") => {
      const site = await host({ folders: { "/blog/": folder } });
      await page.goto(`${site.url}/blog${path}`);
      await expectLiveFigures(page);
      site.close();
    }),
});
test.describe.configure({ mode: "parallel" });

async function expectToServe(page, program) {
  const server = spawn(program, ["-addr", "127.0.0.1:0"], { cwd: tmpdir() });
  try {
    const [line] = await once(server.stdout, "data");
    await page.goto(String(line).match(/http\S+/)[0]);
    await expectLiveFigures(page);
  } finally {
    server.kill();
  }
  expect(await once(server, "exit")).toEqual([0, null]);
}

test("the zip, on a static host", async ({ folder, run, visit }) => {
  test.skip(Boolean(missing("unzip", "unzip")));
  await run("unzip", "-q", resolve("release/eddy-site.zip"));
  await visit(folder);
});

test("the program serves the site, and exports it", async ({ page, folder, run, visit }) => {
  await expectToServe(page, eddy);
  await run(eddy, "export", "eddy");
  cpSync("examples/smallest", join(folder, "post"), { recursive: true });
  await visit(folder, "/post/");
});

test("a clone and make install", async ({ page, folder, run }) => {
  await run("git", "clone", "-q", repository, "clone");
  await run("make", "-C", "clone", "install", `PREFIX=${folder}`);
  await expectToServe(page, join(folder, "bin/eddy"));
});

test("the Hugo shortcode", async ({ page, folder, run, visit }) => {
  test.skip(Boolean(missing("hugo", "hugo")));
  cpSync("examples/hugo", folder, { recursive: true });
  await run(eddy, "export", "static/eddy");
  await run("hugo", "--baseURL", "/blog/", "--cacheDir", join(folder, "cache"));
  await visit(join(folder, "public"));
  await expect(page.locator("eddy-sim")).toHaveAttribute("alt", `A river builds a "bird's foot" delta`);
  expect(await page.locator("eddy-sim").evaluate(async (figure) => (await figure.params).g)).toBe(3.7);
});

test("the Go library, from another module", async ({ folder, run }) => {
  const sample = readFileSync("docs/go.md", "utf8");
  writeFileSync(join(folder, "main.go"), sample.match(/```go\n(.*?)```/s)[1]);
  const commands = sample.match(/```sh\n(.*?)```/s)[1].replace("../eddy", resolve("."));
  expect(await run("sh", "-ec", commands)).toMatch(/m³ after/);
});

const grid = "ncols 8\\nnrows 8\\nxllcorner 0\\nyllcorner 0\\ncellsize 10\\n";
const job = `
  import { createSimulation, readTerrain } from "eddy";
  const sim = await createSimulation({ scene: "yosemite" });
  sim.step(10);
  const terrain = await readTerrain(new TextEncoder().encode("${grid}" + "1 2 3 4 5 6 7 8\\n".repeat(8)));
  console.log(["water:", sim.stats().mass > 0, terrain.width].join(" "));`;

for (const [source, address] of [
  [
    "the tarball",
    () =>
      resolve(
        "release",
        readdirSync("release").find((name) => name.endsWith(".tgz")),
      ),
  ],
  ["a git URL", () => `git+${repository}`],
]) {
  test(`npm install of ${source}, in Node and in a Vite build`, async ({ page, folder, run, visit }) => {
    writeFileSync(join(folder, "package.json"), '{"type": "module", "private": true}');
    await run("npm", "install", "--prefer-offline", address());
    // This import is also what server-side rendering does.
    writeFileSync(join(folder, "job.js"), job);
    expect(await run(process.execPath, "job.js")).toBe("water: true 8\n");

    const typed = `import { createSimulation } from "eddy";
      const time: number = (await createSimulation({ scene: "ink" })).stats().time;
      // @ts-expect-error
      document.querySelector("eddy-sim")?.step(String(time));`;
    mkdirSync(join(folder, "typed"));
    writeFileSync(join(folder, "typed/use.ts"), typed);
    await run(
      resolve("node_modules/.bin/tsc"),
      ..."--noEmit --strict --module nodenext --target es2022 typed/use.ts".split(" "),
    );

    writeFileSync(
      join(folder, "index.html"),
      '<script type="module" src="job.js"></script><eddy-sim scene="st-helens"></eddy-sim>',
    );
    await run(resolve("node_modules/.bin/vite"), "build", "--base", "./");
    const logged = page.waitForEvent("console", (message) => message.text() === "water: true 8");
    await Promise.all([visit(join(folder, "dist")), logged]);
    expect(page.workers().length).toBeGreaterThan(0);
  });
}
