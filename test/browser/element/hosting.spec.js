import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { host } from "../../../tools/lib/host.js";
import { expect, expectToRun, figure, pixel, smoke, test } from "./fixture.js";

const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

async function expectToWork(page, blog) {
  await expectToRun(blog);
  const blank = await pixel(page, 0.5, 0.5);
  await page.mouse.click(...(await blog.at(32, 16)));
  await expect.poll(() => pixel(page, 0.5, 0.5)).not.toEqual(blank);
  expect(await blog.heard("error")).toEqual([]);
}

test("it runs in a worker from another origin's sub-folder, whatever the module's MIME type", async ({
  page,
  blog,
}) => {
  const headers = (path) => (path.endsWith(".wasm") ? { "Content-Type": "text/plain" } : {});
  const other = await host({ folders: { "/deep/folder/": "dist" }, headers });
  blog.headers["/post.html"] = {
    "Content-Security-Policy": `default-src 'none'; script-src ${other.url} 'wasm-unsafe-eval';
      connect-src ${other.url}; worker-src blob: ${other.url}`.replace("\n", ""),
  };
  await blog.open(figure(smoke), `${other.url}/deep/folder/eddy.js`);
  await expectToWork(page, blog);
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  other.close();
});

test("a strict content security policy is never violated", async ({ page, blog }) => {
  blog.headers["*"] = { "Content-Security-Policy": strict };
  await page.addInitScript(() => addEventListener("securitypolicyviolation", () => reportError(new Error("violated"))));
  await blog.open(figure(smoke, "controls"));
  await expectToWork(page, blog);
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator("[part=slider]").first()).toHaveCSS("appearance", "none");
});

const refusals = {
  "by an event": (blog) =>
    Object.assign(blog.headers, { "*": { "Content-Security-Policy": `${strict}; worker-src 'none'` } }),
  "by throwing": (blog) =>
    Object.assign(blog.headers, { "*": { "Content-Security-Policy": "require-trusted-types-for 'script'" } }),
  "by a broken script": (blog) => Object.assign(blog.files, { "/eddy/worker.js": "not a script" }),
};
for (const [way, refuse] of Object.entries(refusals)) {
  test(`it runs on the page where a worker is refused ${way}`, async ({ page, blog }) => {
    refuse(blog);
    await blog.open(figure(smoke));
    await expectToWork(page, blog);
    await expect.poll(() => page.workers()).toHaveLength(0);
    expect(await page.evaluate(async () => (await a.snapshot()).type)).toBe("image/png");
  });
}

test("all that it loads besides the module is at most 45 KB gzipped, and the module comes once", async ({ blog }) => {
  await blog.open(["a", "b", "c"].map((id) => figure(smoke, `id=${id} controls loading=eager paused`)).join(""));
  const files = [...new Set(blog.requests)].filter((path) => path.startsWith("/eddy/") && !path.endsWith(".wasm"));
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path.replace("/eddy", "dist"))).length, 0);
  expect(files.toSorted()).toEqual(["/eddy/eddy.js", "/eddy/module.js", "/eddy/worker.js"]);
  expect(bytes).toBeLessThanOrEqual(45_000);
  expect(blog.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("a second copy of the script is harmless, and neither sets a global", async ({ page, blog }) => {
  await blog.visit(figure(smoke), "");
  const added = await page.evaluate(async () => {
    const before = Object.getOwnPropertyNames(window);
    a.paused = true;
    await import("/eddy/eddy.js");
    await import("/eddy/eddy.js?again");
    await a.ready;
    return Object.getOwnPropertyNames(window).filter((name) => !before.includes(name));
  });
  expect(added).toEqual([]);
  await expect(page.locator("#a")).toHaveAttribute("paused");
  await blog.call("play");
  await expectToWork(page, blog);
});

test("a server that renders pages can import it", async () => {
  expect(await import("../../../dist/eddy.js")).toHaveProperty("EddySim");
});
