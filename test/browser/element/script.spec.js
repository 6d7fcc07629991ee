import { encodeLink } from "../../../web/link.js";
import { expect, expectToRun, figure, pixel, pool, smoke, test, water } from "./fixture.js";

const params = (page) => page.evaluate(() => a.params);

test("a button in the prose sets a parameter, and frames feed a chart", async ({ page, blog }) => {
  await blog.open(`${figure(water)}<button onclick="a.set({ g: 1.62 })">The Moon</button>`);
  await page.getByRole("button", { name: "The Moon" }).click();
  await expect.poll(() => blog.heard("change")).toMatchObject([{ params: { g: 1.62 }, tool: "water" }]);
  await expectToRun(blog);
  await blog.call("pause");
  expect((await blog.heard("frame")).at(-1)).toEqual(await blog.call("stats"));
  await blog.call("play");
  expect([await blog.heard("pause"), await blog.heard("play"), await blog.heard("load")]).toEqual([
    [null],
    [null],
    [null],
  ]);
  expect(await page.evaluate(() => a.frameMs)).toBeGreaterThan(0);
});

test("every call answers as the engine does, in order, even before the figure has loaded", async ({ page, blog }) => {
  await blog.visit(`<p style="height: 3000px"></p>${figure(pool, "paused")}`);
  const [ours, engines] = await page.evaluate(async (scene) => {
    const calls = [
      ["set", { g: 5 }],
      ["show", { caption: "<b>Text</b>" }],
      ["write", "height", new Float32Array(64 * 32).fill(0.6)],
      ["addBody", { shape: "round", x: 1, y: 1, size: 0.5 }],
      ["addBody", { shape: "round", x: 3, y: 1, size: 0.5 }],
      ["removeBody", 0],
      ["moveBody", 0, { x: 3.1, y: 1 }],
      ["apply", { tool: "drop", x: 5, y: 2 }],
      ["step", 3],
      ["set", { g: -1 }],
      ["read", "height"],
      ["probe", 5, 2],
      ["bodyAt", 3, 1],
      ["render", { width: 16 }],
      ...["describe", "bodies", "stats", "toScene", "save", "profile"].map((name) => [name]),
    ];
    const make = (sim) => calls.map(async ([name, ...args]) => structuredClone(await copy(sim[name](...args))));
    const copy = (value) => (value?.data ? { ...value, data: value.data.slice() } : value);
    const settle = (sim) => Promise.all(make(sim).map((answer) => answer.catch((error) => error.message)));
    return [await settle(a), await settle(await (await import("/eddy/engine.js")).createSimulation(scene))];
  }, pool);
  expect(ours).toEqual(engines);
  expect(ours[9]).toContain("g");
});

test("a call that changes the state repaints a paused figure", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused"));
  await blog.call("apply", { tool: "smoke", x: 32, y: 16, radius: 9, color: "#ff0000" });
  await expect.poll(async () => (await pixel(page, 0.5, 0.5))[0]).toBeGreaterThan(120);
  expect(await page.evaluate(async () => (await createImageBitmap(await a.snapshot())).width)).toBe(640);
});

test("attributes are live, win over the document, and give way to it when removed", async ({ page, blog }) => {
  await blog.open(
    figure({ ...water, params: { g: 5 } }, "paused g=3.7 pipeDepth=2 flow=pipes tool=dig overlay=arrows"),
  );
  expect(await params(page)).toMatchObject({ g: 3.7, pipeDepth: 2, flow: "pipes" });
  expect(await blog.call("toScene")).toMatchObject({ tool: "dig", overlay: ["arrows"] });
  await blog.call("step", 2);
  await blog.set("friction", "0.5");
  for (const name of ["g", "tool", "overlay"]) await blog.set(name, null);
  expect(await blog.call("toScene")).toMatchObject({ params: { g: 5, friction: 0.5 }, tool: "water", overlay: [] });
  expect(await blog.time()).toBeGreaterThan(0);
  await page.evaluate((scene) => a.firstElementChild.replaceChildren(JSON.stringify(scene)), { ...water, width: 16 });
  expect(await blog.call("describe")).toMatchObject({ width: 16 });
  expect(await blog.heard("error")).toEqual([]);
});

test("a scene comes from a name, a document, a link, a saved state or a terrain file", async ({ page, blog }) => {
  await blog.open('<eddy-sim id=a scene="pool" paused resolution=32></eddy-sim>');
  await blog.call("step", 2);
  const time = await blog.time();
  Object.assign(blog.files, {
    "/saved.eddy": await page.evaluate(() => a.save()),
    "/scene.json": Buffer.from(`\ufeff${JSON.stringify(smoke)}`, "utf16le"),
    "/hill.asc": `ncols 20\nnrows 10\nxllcorner 0\nyllcorner 0\ncellsize 30\n${[...Array(200).keys()].join(" ")}`,
  });
  const change = (from, to, value) =>
    page.evaluate(
      async ([from, to, value]) => {
        a.removeAttribute(from);
        a.setAttribute(to, value);
        await a.ready;
        return a.describe();
      },
      [from, to, value],
    );
  expect(await change("scene", "src", "/scene.json")).toMatchObject({ model: "smoke", width: 64 });
  const link = `${blog.url}/elsewhere/${await encodeLink(water)}`;
  expect(await change("scene", "src", link)).toMatchObject({ model: "terrain", width: 64 });
  expect(await change("src", "state", "/saved.eddy")).toMatchObject({ scene: "pool" });
  expect(await blog.time()).toBe(time);
  expect((await change("state", "terrain", "/hill.asc")).extent[0]).toBeCloseTo(600);
  expect(await change("terrain", "scene", "yosemite")).toMatchObject({ scene: "yosemite" });
  expect([(await blog.heard("load")).length, await blog.heard("error")]).toEqual([6, []]);
});

test("reset returns to the last document, or to a saved state's set-up", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused"));
  await blog.call("load", water);
  await blog.call("apply", { tool: "water", x: 9, y: 9 });
  await blog.call("set", { g: 2 });
  await page.evaluate(async () => a.load({ state: await a.save() }));
  expect(await blog.mass()).toBeGreaterThan(0);
  await blog.call("set", { g: 4 });
  await blog.call("reset");
  expect([await blog.mass(), (await params(page)).g, (await blog.heard("load")).length]).toEqual([0, 2, 4]);
});

test("dispose frees the worker, and reset starts it again", async ({ page, blog }) => {
  await blog.open(figure(smoke));
  await blog.call("dispose");
  await expect(blog.call("step")).rejects.toThrow("disposed");
  await expect.poll(() => page.workers().length).toBe(0);
  await blog.call("reset");
  await expectToRun(blog);
});
