import AxeBuilder from "@axe-core/playwright";
import { host } from "../../tools/lib/host.js";
import { encodeLink } from "../../web/link.js";
import { tiff, zstandardRun } from "../lib/terrain-files.js";
import { expect, pool, smoke, test } from "./element/fixture.js";

const sim = (frame) => frame.locator("eddy-sim");
const sceneOf = (frame) => sim(frame).evaluate((sim) => sim.toScene());

test("it fills its frame under a strict policy, and parameters win over the link", async ({ page, blog }) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; style-src 'self'";
  blog.headers["*"] = { "Content-Security-Policy": policy };
  await page.addInitScript(() => addEventListener("securitypolicyviolation", () => reportError(new Error("violated"))));
  const link = await encodeLink({ ...smoke, params: { g: 1, friction: 0.5 } });
  await page.goto(`${blog.url}/eddy/embed.html?g=2&controls=g+reset&paused=1&transparent=false&utm_source=mail${link}`);
  expect(await sim(page).evaluate((sim) => [sim.paused, sim.hasAttribute("transparent")])).toEqual([true, false]);
  expect(await sceneOf(page)).toMatchObject({ width: 64, params: { g: 2, friction: 0.5 } });
  expect(await sim(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);

  await page.evaluate((hash) => location.assign(hash), link.slice(0, -9));
  await expect(sim(page).getByRole("alert")).toContainText("cut off");
  expect(await sceneOf(page)).toMatchObject({ model: "smoke", width: 64 });
  await page.evaluate((hash) => location.assign(hash), await encodeLink(pool));
  await expect.poll(() => sceneOf(page)).toMatchObject({ model: "pool" });
});

test("no parameter or link runs script or injects markup", async ({ page, blog }) => {
  const markup = '</script><img id=injected src=x onerror="window.ran = 1">';
  const query = new URLSearchParams({
    alt: markup,
    view: markup,
    controls: markup,
    onload: "window.ran = 1",
    style: "top: 9px",
  });
  await page.goto(
    `${blog.url}/eddy/embed.html?${query}&poster=javascript:ran=1${await encodeLink({ ...smoke, caption: markup })}`,
  );
  expect((await sceneOf(page)).caption).toBe(markup);
  await expect(sim(page).getByRole("alert")).toContainText("<img");
  await expect(page.locator("#injected")).toHaveCount(0);
  expect(await sim(page).evaluate((sim) => [window.ran, sim.getAttributeNames()])).toEqual([
    undefined,
    ["src", "alt", "view", "controls"],
  ]);
});

test("no parameter fetches from another origin, not even by a redirect", async ({ page, blog }) => {
  const other = await host({ files: { "/scene.json": JSON.stringify(smoke) } });
  const away = `${other.url}/scene.json`;
  await page.route(`${blog.url}/moved`, (route) => route.fulfill({ status: 302, headers: { Location: away } }));
  for (const name of ["src", "state", "terrain", "poster"]) {
    await page.goto(`${blog.url}/eddy/embed.html?paused&scene=none&${name}=${away.replace("http:", "")}`);
    await expect(page.getByText(`${name}: expected a file on this page's own origin`)).toBeVisible();
    await expect(sim(page).evaluate((sim) => sim.ready)).rejects.toThrow(name === "poster" ? "scene" : name);
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", () => Object.assign(window, { stopped: true })),
    );
    await page.goto(`${blog.url}/eddy/embed.html?paused&scene=none&${name}=/moved`);
    await expect.poll(() => page.evaluate(() => window.stopped), name).toBe(true);
  }
  expect(other.requests).toEqual([]);
  other.close();
});

test("the heaviest link leaves the page's own thread free", async ({ page, blog }) => {
  const heavy = { model: "pool", width: 1024, height: 1024, params: { dt: 1e6, g: 1e6, rain: 1e3 } };
  await page.goto(`${blog.url}/eddy/embed.html?resolution=64${await encodeLink(heavy)}`);
  await sim(page).evaluate((sim) => sim.ready);
  // The page answers while the worker is still busy with a call made before.
  const order = await sim(page).evaluate((sim) =>
    Promise.race([sim.step(1e6).catch(() => {}), new Promise(requestAnimationFrame).then(() => "page")]),
  );
  expect(order).toBe("page");
  await sim(page).evaluate((sim) => sim.dispose());
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`a parent on another origin drives it by checked messages ${sandbox}`, async ({ page, blog }) => {
    const other = await host();
    await blog.visit(
      `<iframe id=eddy ${sandbox} src="${other.url}/embed.html?paused${await encodeLink(pool)}"></iframe>
      <iframe id=stranger srcdoc="Another frame"></iframe>`,
      "",
    );
    const ask = (eddy, args) =>
      page.evaluate(
        (message) =>
          new Promise((resolve) => {
            window.onmessage = ({ data }) => (data.id === message.id ? resolve(data) : heard.push(data));
            frames[0].postMessage(message, "*");
          }),
        { eddy, args, id: Math.random() },
      );
    await ask("listen", ["change", "action"]);
    await ask("set", [{ g: 2 }]);
    await page.frames()[2].evaluate(() => parent.frames[0].postMessage({ eddy: "set", args: [{ g: 3 }] }, "*"));
    await page.evaluate(() => [null, "play", { eddy: 7 }].map((junk) => frames[0].postMessage(junk, "*")));
    expect((await ask("params")).value.g).toBe(2);
    expect((await ask("setAttribute", ["src", "/"])).error).toContain("one of");
    expect((await ask("set", { g: 1 })).error).toContain("args");
    expect((await ask("set", [{ g: "x" }])).error).toContain("g");
    expect((await ask("step", [1e9])).error).toContain("at most");

    await page.locator("#eddy").focus();
    await page.keyboard.press("r");
    await expect
      .poll(() => page.evaluate(() => heard))
      .toMatchObject([
        { eddy: "event", type: "change", detail: { params: { g: 2 } } },
        { eddy: "event", type: "action", detail: { tool: "drop" } },
      ]);

    // The Zstandard decoder fetches its own code from a data: address, which the frame's policy has to allow.
    other.files["/ground.tif"] = tiff(50000, zstandardRun(7, 256));
    const open = (sim) => Object.assign(sim, { src: null, terrain: "ground.tif" }).describe();
    expect(await sim(page.frames()[1]).evaluate(open)).toMatchObject({ model: "terrain", width: 16 });
    other.close();
  });
}
