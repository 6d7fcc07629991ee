// A figure as part of the page: behind it, filling a box, and with the page's own shapes in the fluid.
import { expect, figure, phone, smoke, swipe, test } from "./fixture.js";

const behind = '<eddy-sim id=a scene="background" style="position: fixed; inset: 0; z-index: -1"></eddy-sim>';

/** The mean place of the walls, in the window, and how many cells they cover. */
const walls = (page) =>
  page.evaluate(async () => {
    const { width, data } = await a.read("wall");
    const cells = [...data.keys()].filter((i) => data[i] >= 0.5);
    const mean = (of) => cells.reduce((sum, i) => sum + of(i) + 0.5, 0) / cells.length;
    return {
      count: cells.length,
      ...a.toClient(
        mean((i) => i % width),
        mean((i) => Math.floor(i / width)),
      ),
    };
  });

test("with fill the domain takes the box's shape, and the fluid survives a resize", async ({ page, blog }) => {
  await blog.open(figure(smoke, 'paused fit=fill style="width: 300px; height: 600px"'));
  const size = () => blog.call("describe").then(({ width, height }) => [width, height]);
  await expect.poll(size).toEqual([32, 64]);
  await blog.call("apply", { tool: "smoke", x: 8, y: 48, radius: 6 });
  const mass = await blog.mass();
  await blog.set("style", "width: 400px; height: 400px");
  await expect.poll(size).toEqual([45, 45]);
  expect((await blog.mass()) / mass).toBeCloseTo(1, 1);
  expect((await blog.call("probe", 11, 34)).smoke).toBeGreaterThan(0.5);
  expect(await page.locator("#a canvas").boundingBox()).toMatchObject({ width: 400, height: 400 });

  const state = await page.evaluateHandle(() => a.save());
  await blog.set("style", "width: 600px; height: 300px");
  await expect.poll(size).toEqual([64, 32]);
  await state.evaluate((state) => a.load({ state }));
  expect([await size(), (await blog.mass()) / mass]).toEqual([[64, 32], expect.closeTo(1, 1)]);
});

test("stamp takes text where it lies, a canvas and a file, and runs nothing in an SVG", async ({ page, blog }) => {
  await blog.open(`<div style="position: relative">${figure(smoke, "paused")}
    <b id=word style="position: absolute; left: 60px; top: 40px; font: bold 110px sans-serif">HOH</b></div>`);
  await page.evaluate(() => a.stamp(word));
  const box = await page.locator("#word").boundingBox();
  expect(await walls(page)).toMatchObject({
    x: expect.closeTo(box.x + box.width / 2, -1.3),
    y: expect.closeTo(box.y + box.height / 2, -1.3),
  });

  await blog.call("reset");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" width="2" height="1" onload="top.ran = 1">
    <script>top.ran = 1</script><image href="${blog.url}/fetched"/><path d="M0 0h2v1H0z"/></svg>`;
  await page.evaluate(
    (svg) => void a.stamp(new Blob([svg], { type: "image/svg+xml" }), { x: 40, y: 16, size: 20 }),
    svg,
  );
  expect((await walls(page)).count).toBe(200);
  expect([await page.evaluate(() => window.ran), blog.requests.includes("/fetched")]).toEqual([undefined, false]);

  await page.evaluate(() => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d").fillRect(0, 0, 300, 150);
    return a.stamp(canvas, { as: "smoke", x: 10, y: 10, size: 8 });
  });
  expect((await blog.call("probe", 10, 10)).smoke).toBeGreaterThan(0.5);
  await expect(page.evaluate(() => a.stamp(new Blob(["text"])))).rejects.toThrow("stamp: the file is no image");
  await expect(blog.call("stamp", 7)).rejects.toThrow("stamp: expected");
});

test("obstacles follow the layout and leave the scene's walls, whose colour follows the theme", async ({
  page,
  blog,
}) => {
  const scene = { ...smoke, actions: [{ tool: "wall", x: 4, y: 4, radius: 2 }] };
  await blog.open(`<div style="position: relative">${figure(scene, 'paused obstacles=#box walls="var(--wall, red)"')}
    <div id=box style="position: absolute; left: 100px; top: 100px; width: 100px; height: 100px"></div></div>`);
  const wallAt = (...places) =>
    Promise.all(places.map(async (at) => Math.round((await blog.call("probe", ...at)).wall)));
  await expect.poll(() => wallAt([4, 4], [15, 15], [45, 15])).toEqual([1, 1, 0]);
  await page.evaluate(() => box.style.setProperty("left", "400px"));
  await expect.poll(() => wallAt([4, 4], [15, 15], [45, 15])).toEqual([1, 0, 1]);
  await blog.set("obstacles", null);
  await expect.poll(() => wallAt([4, 4], [45, 15])).toEqual([1, 0]);

  const color = async () => (await blog.call("describe")).walls;
  expect(await color()).toBe("#ff0000");
  await page.addStyleTag({ content: ":root { --wall: teal }" });
  await expect.poll(color).toBe("#008080");
});

test.describe("as a phone's background", () => {
  test.use(phone);

  test("one line fills the screen, puffs, is stirred by a scrolling finger, and can be paused", async ({
    page,
    blog,
  }) => {
    await blog.open(`${behind}<a href="#followed">A link</a><p style="height: 3000px"></p>`);
    await expect.poll(async () => (await blog.heard("action")).length).toBeGreaterThan(0);
    const { extent } = await blog.call("describe");
    expect(extent[0] / extent[1]).toBeCloseTo(360 / 700, 1);
    await blog.set("idle", "rest");
    await page.getByRole("link").tap();
    expect(page.url()).toContain("#followed");

    await blog.mass();
    await page.evaluate(() => heard.splice(0));
    await swipe(page, [[180, 500]], [0, -240]);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expect.poll(async () => (await blog.heard("action")).length).toBeGreaterThan(0);

    const { x, y } = await page.getByRole("button", { name: "Pause" }).boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await expect(page.locator("#a")).toHaveAttribute("paused");
  });
});

test("a background opens in the page's colours", async ({ page, blog }) => {
  await page.setViewportSize({ width: 200, height: 200 });
  await blog.open(behind.replace("style", 'color="var(--brand, lime)" idle=rest paused style'));
  const colors = await page.evaluate(async () => {
    const [{ data: smoke }, { data: colors }] = await Promise.all([a.read("smoke"), a.read("color")]);
    return [...new Set(colors.filter((_, i) => smoke[i] > 0.2))];
  });
  expect(colors.length).toBeGreaterThan(0);
  for (const color of colors) expect([color >> 16 < 40, ((color >> 8) & 255) > 200]).toEqual([true, true]);
});
