import { deviceWith, expect, figure, phone, pixel, pool, smoke, swipe, test, water } from "./fixture.js";

const hills = { ...water, ground: { type: "mountains", relief: 8 } };
const tall = '<p style="height: 3000px"></p>';
const cameraOf = async (blog) => (await blog.call("describe")).camera;

async function drag(page, [x, y], [byX, byY], options) {
  await page.mouse.move(x, y);
  await page.mouse.down(options);
  await page.mouse.move(x + byX, y + byY, { steps: 3 });
  await page.mouse.up(options);
}

test("a tool lands where the pointer meets the surface, in a flat partner too, and digging does not slide", async ({
  page,
  blog,
}) => {
  await blog.open(figure(hills, 'paused camera="0.6 0.9 1" sync=s') + figure(hills, "id=b sync=s"));
  const at = await blog.at(40, 20);
  await page.mouse.click(...at);
  for (const id of ["a", "b"]) {
    await expect
      .poll(() => blog.heard("action", id))
      .toMatchObject([{ x: expect.closeTo(40, 0), y: expect.closeTo(20, 0) }]);
  }
  const ring = await page.locator("#a [part=brush]").boundingBox();
  expect(ring.height).toBeLessThan(ring.width);

  await blog.set("tool", "dig");
  const ground = async () => (await blog.call("probe", 40, 20)).terrain;
  const before = await ground();
  const next = await page.evaluate(([x, y]) => a.toDomain(x + 1, y), at);
  await page.mouse.down();
  await expect.poll(ground).toBeLessThan(before - 2);
  await page.mouse.move(at[0] + 1, at[1]);
  await page.mouse.up();
  await ground();
  const { x, y, to = [x, y] } = (await blog.heard("action")).at(-1);
  expect(Math.hypot(to[0] - next.x, to[1] - next.y)).toBeLessThan(0.5);
});

test("the right button orbits, keys and buttons move, and the plain wheel stays the page's", async ({ page, blog }) => {
  await blog.open(figure(hills, "paused controls=camera") + tall);
  await drag(page, await blog.at(32, 16), [60, -90], { button: "right" });
  await expect.poll(async () => (await cameraOf(blog))?.pitch).toBeLessThan(1.2);
  expect((await blog.heard("change")).at(-1).camera).toEqual(await cameraOf(blog));
  expect(await blog.heard("action")).toEqual([]);
  await page.getByRole("button", { name: "Tilt" }).click();
  await expect.poll(() => cameraOf(blog)).toBe(null);
  await page.locator("#a canvas").press("t");
  await expect.poll(async () => (await cameraOf(blog))?.pitch).toBeLessThan(1.2);
  await page.keyboard.press("Home");
  await expect.poll(() => cameraOf(blog)).toBe(null);
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await cameraOf(blog)).toBe(null);
});

test("a flat picture zooms about the pointer, and pans no further than its edges", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused navigation=always") + tall);
  const at = await blog.at(20, 10);
  await page.mouse.move(...at);
  for (let i = 0; i < 3; i++) await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await cameraOf(blog))?.zoom).toBeGreaterThan(1.9);
  expect(await blog.at(20, 10)).toEqual(at.map((pixels) => expect.closeTo(pixels, -0.6)));
  await drag(page, at, [400, 200], { button: "right" });
  const { x, y } = await page.locator("#a").boundingBox();
  await expect.poll(() => blog.at(0, 0)).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a change of camera is eased, except under reduced motion", async ({ page, blog }) => {
  // The worker's clock goes by its pictures, so that a busy machine shows as many of them.
  blog.files["/eddy/worker.js"] = deviceWith(50 / (64 * 32));
  await blog.open(figure(hills, "paused resolution=64"));
  const corner = () => page.evaluate(() => a.toClient(0, 0).y);
  const flat = await corner();
  const places = await page.evaluateHandle(() => {
    const places = new Set();
    a.addEventListener("frame", () => places.add(a.toClient(0, 0).y));
    return places;
  });
  await blog.set("camera", "tilted");
  await expect.poll(() => places.evaluate((places) => places.size)).toBeGreaterThan(4);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await blog.call("snapshot");
  const tilted = await corner();
  await places.evaluate((places) => places.clear());
  await blog.set("camera", "top");
  await expect.poll(corner).toBeCloseTo(flat);
  expect(await places.evaluate((places, tilted) => [...places].filter((y) => y !== tilted), tilted)).toHaveLength(1);
});

test("a hill hides a label, and the arrow keys go by the picture at any yaw", async ({ page, blog }) => {
  const labels = [4, 28].map((y) => ({ x: 32, y, text: `Row ${y}` }));
  await blog.open(figure({ ...water, labels }, 'paused camera="0 0.4 1 32 16 1"'));
  const ridge = Array.from({ length: 64 * 32 }, (_, i) => Math.max(12 - 2 * Math.abs(Math.floor(i / 64) - 16), 0));
  await blog.call("write", "terrain", ridge);
  await expect(page.getByText("Row 4")).toBeHidden();
  await expect(page.getByText("Row 28")).toBeVisible();
  await blog.set("camera", "3 0.4 1 32 16 1");
  await expect(page.getByText("Row 4")).toBeVisible();
  await expect(page.getByText("Row 28")).toBeHidden();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await blog.set("camera", "2 1 1");
  await blog.call("load", water);
  const placeAfter = async (key) => {
    await page.locator("#a canvas").press(key);
    await page.keyboard.press("Enter");
    await blog.mass();
    const { x, y } = (await blog.heard("action")).at(-1);
    return blog.at(x, y);
  };
  const [start, right, down] = [await blog.at(32, 16), await placeAfter("ArrowRight"), await placeAfter("ArrowDown")];
  const angle = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);
  expect([angle(start, right), angle(right, down)]).toEqual([expect.closeTo(0, 0), expect.closeTo(Math.PI / 2, 0)]);
});

test("in a tilted pool a body is dragged over the water, and lifted with Shift", async ({ page, blog }) => {
  await blog.open(
    figure({ ...pool, bodies: [{ shape: "box", x: 3.2, y: 1.6, size: [0.8, 0.8, 0.3] }] }, "camera=tilted"),
  );
  const body = async () => (await blog.call("bodies"))[0];
  await page.mouse.move(...(await blog.at(3.2, 1.6)));
  await page.mouse.down();
  await page.mouse.move(...(await blog.at(4.5, 2)));
  await expect.poll(body).toMatchObject({ x: expect.closeTo(4.5, 0.6), y: expect.closeTo(2, 0.6) });
  await page.mouse.up();
  const [x, y] = await blog.at(4.5, 2);
  await page.mouse.move(x, y);
  await page.keyboard.down("Shift");
  await page.mouse.down();
  await page.mouse.move(x, y - 70);
  await expect.poll(async () => (await body()).z).toBeGreaterThan(0.9);
  expect((await body()).x).toBeCloseTo(4.5, 0.6);
});

test("map drapes a picture over the land, and says why one cannot be had", async ({ page, blog }) => {
  blog.files["/map.svg"] =
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="4"><path d="M0 0h8v4H0z" fill="#f0f"/></svg>';
  await blog.open(figure(water, "paused map=/map.svg"));
  const magenta = async () => pixel(page, 0.5, 0.5).then(([red, green]) => red - green > 100);
  await expect.poll(magenta).toBe(true);
  await blog.set("map", "/none.png");
  await expect(page.getByRole("alert")).toContainText('map: could not download "/none.png"');
  await expect.poll(magenta).toBe(false);
});

test.describe("by touch", () => {
  test.use(phone);

  test("two fingers scroll a post until the figure is tapped, and then orbit without drawing", async ({
    page,
    blog,
  }) => {
    await blog.open(`<p style="height: 200px"></p>${figure(hills, "paused camera=tilted tool=push")}${tall}`);
    const home = await cameraOf(blog);
    const fingers = async () => [await blog.at(22, 16), await blog.at(42, 16)];
    await swipe(page, await fingers());
    expect(await cameraOf(blog)).toEqual(home);
    await page.touchscreen.tap(...(await blog.at(32, 16)));
    await expect(page.getByRole("button", { name: "Done" })).toBeVisible();
    await swipe(page, await fingers(), [50, 0]);
    await expect.poll(async () => Math.abs((await cameraOf(blog)).yaw - home.yaw)).toBeGreaterThan(0.3);
    expect(await blog.heard("action")).toHaveLength(1);
  });
});

test("a box that vanishes in mid-orbit does no harm", async ({ page, blog }) => {
  await blog.open(figure(hills, "paused camera=tilted"));
  await page.mouse.move(300, 200);
  await page.mouse.down({ button: "right" });
  await blog.set("style", "height: 0");
  await page.mouse.move(340, 240);
  await page.mouse.up({ button: "right" });
  await blog.frames(3);
  expect([Number.isFinite((await cameraOf(blog)).pitch), await blog.heard("error")]).toEqual([true, []]);
});
