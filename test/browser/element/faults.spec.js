import { readFileSync } from "node:fs";
import { build } from "../../../web/generated/build.js";
import { expect, expectToRun, figure, prefixed, smoke, test, water } from "./fixture.js";

const poster = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1"/>';
const otherBuild = (name) =>
  Buffer.from(readFileSync(`dist/${name}`, "latin1").replaceAll(build, "0".repeat(12)), "latin1");

async function expectFailure(page, blog, text) {
  await expect(page.locator("#a").getByRole("alert")).toContainText(text);
  await expect(page.locator("#a [part=poster]")).toBeVisible();
  expect(await blog.heard("error")).toEqual([{ message: expect.stringContaining(text) }]);
  await expect(page.evaluate(() => a.ready)).rejects.toThrow(text);
  await expect(blog.call("stats")).rejects.toThrow(text);
}

test.beforeEach(({ blog }) => {
  blog.files["/poster.svg"] = poster;
});

const failures = {
  "no SIMD": ["SIMD", ({ page }) => page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }))],
  "a damaged module": ["Could not compile", ({ files }) => Object.assign(files, { "/eddy/eddy-smoke.wasm": "<html>" })],
  "a module of another build": [
    "different builds",
    ({ files }) => Object.assign(files, { "/eddy/eddy-smoke.wasm": otherBuild("eddy-smoke.wasm") }),
  ],
  "a stale script": [
    "different builds",
    ({ files }) => Object.assign(files, { "/eddy/eddy.js": otherBuild("eddy.js") }),
  ],
};
for (const [name, [text, arrange]] of Object.entries(failures)) {
  test(`with ${name} it shows the poster and says why`, async ({ page, blog }) => {
    await arrange({ page, files: blog.files });
    await blog.visit(figure(smoke, "poster=/poster.svg"));
    await expectFailure(page, blog, text);
  });
}

test("after a failed download the reader can try again", async ({ page, blog }) => {
  await page.route("**/eddy-smoke.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await blog.visit(figure(smoke, "poster=/poster.svg"));
  await expectFailure(page, blog, "503");
  await page.getByRole("button", { name: "Try again" }).click();
  await expectToRun(blog);
  await expect(page.locator("[part=poster]")).toBeHidden();
});

test("a download that hangs is given up, with a message", async ({ page, blog }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  const asked = page.waitForRequest("**/*.wasm");
  await blog.visit(figure(smoke, "poster=/poster.svg"));
  await asked;
  await page.clock.fastForward(21_000);
  await expectFailure(page, blog, "nothing came for 20 seconds");
});

test("a fault stops its own figure alone, which can start again", async ({ page, blog }) => {
  // The module traps when it is asked for 13 steps.
  blog.files["/eddy/worker.js"] = prefixed(
    "worker.js",
    `{ const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      const { step } = instance.exports;
      const trap = (n) => { if (n === 13) throw new WebAssembly.RuntimeError("unreachable"); step(n); };
      return Object.defineProperty(instance, "exports", { value: { ...instance.exports, step: trap } });
    } }`,
  );
  await blog.open(figure(smoke, "poster=/poster.svg") + figure(water, "id=b"));
  await expect(blog.call("step", 13)).rejects.toThrow("fault");
  await expectFailure(page, blog, "fault");
  await expectToRun(blog, "b");
  await page.getByRole("button", { name: "Try again" }).click();
  await expectToRun(blog);
});

test("a mistyped attribute names itself and what is accepted, and the figure keeps its state", async ({
  page,
  blog,
}) => {
  blog.files["/broken.json"] = '{"model": "smoke",';
  await blog.open(figure(water, "paused g=3 friction=lots"));
  expect(await blog.heard("error")).toEqual([{ message: expect.stringMatching(/^friction: .*0 to 1.*"lots"/) }]);
  await blog.set("friction", "0.1");
  await blog.call("apply", { tool: "water", x: 9, y: 9 });
  const mass = await blog.mass();
  const accepted = {
    ...{ g: "a number", flow: '"pipes"', view: '"natural"', palette: "one of", overlay: '"arrows"', tool: '"dig"' },
    ...{ controls: '"tools"', color: "#ff8800", pointer: '"hover"', "pointer-target": "selector", touch: '"always"' },
    ...{ fit: '"cover"', resolution: '"auto"', loading: '"eager"', scene: '"pool"', src: "404", state: "404" },
  };
  for (const [name, text] of Object.entries(accepted)) {
    await blog.set(name, "<b>oops");
    expect(await blog.call("toScene")).toMatchObject({ params: { g: name === "g" ? 3 : 9.81 } });
    const { message } = (await blog.heard("error")).at(-1);
    expect(message).toMatch(new RegExp(`^${name}: `));
    expect(message).toContain(text);
    await expect(page.getByRole("alert")).toHaveText(message);
    expect(await blog.mass()).toBe(mass);
    if (!["scene", "src", "state"].includes(name)) await blog.set(name, null);
  }
});

test("a refused load rejects, and the running scene stays", async ({ page, blog }) => {
  await blog.open(figure(water));
  await expect(blog.call("load", { model: "smoke", width: 1 })).rejects.toThrow("width");
  await expect(blog.call("load", null)).rejects.toThrow("scene document");
  await expect(page.evaluate(() => a.load({ state: new Uint8Array(9) }))).rejects.toThrow("state");
  for (const depth of [100, 2500, 100_000]) {
    const load = (depth) => a.load({ model: "smoke", bodies: JSON.parse("[".repeat(depth) + "]".repeat(depth)) });
    await expect(page.evaluate(load, depth)).rejects.toThrow(/deep|stack|nest/);
  }
  await page.evaluate(() => a.ready);
  expect(await blog.call("describe")).toMatchObject({ model: "terrain" });
  await expectToRun(blog);
});
