import { expect, figure, prefixed, smoke, test, water } from "./fixture.js";

/** Runs in the page: the test, not the screen, says when a frame comes. */
function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = async (count, hertz) => {
    for (let i = 0; i < count; i++) {
      now += 1000 / hertz + (i % 2 ? 0.3 : -0.3);
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
      await Promise.all([...document.querySelectorAll("eddy-sim")].map((sim) => sim.stats()));
    }
  };
}

/** A worker whose clock says that each pixel costs this much, and that nothing else costs anything. */
const deviceWith = (msPerPixel) =>
  prefixed(
    "worker.js",
    `{ let now = 0;
    performance.now = () => now;
    const put = OffscreenCanvasRenderingContext2D.prototype.putImageData;
    OffscreenCanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
      now += image.width * image.height * ${msPerPixel};
      put.call(this, image, x, y);
    } }`,
  );

async function openByHand(page, blog, body, msPerPixel = 0) {
  blog.files["/eddy/worker.js"] = deviceWith(msPerPixel);
  await page.addInitScript(takeOverFrames);
  await blog.open(body);
  const show = (count, hertz = 60) => page.evaluate(([count, hertz]) => showFrames(count, hertz), [count, hertz]);
  await expect.poll(() => show(1).then(() => blog.time())).toBeGreaterThan(0);
  return show;
}

const paintedWidth = (page) => page.evaluate(async () => (await createImageBitmap(await a.snapshot())).width);

test("it takes 60 steps a second on a screen of any rate", async ({ page, blog }) => {
  const show = await openByHand(page, blog, figure(smoke, "resolution=16"));
  for (const hertz of [60, 144, 30, 75]) {
    const before = await blog.time();
    await show(hertz, hertz);
    expect(Math.abs((await blog.time()) - before - 1), `${hertz} Hz`).toBeLessThan(1.5 / 60);
  }
});

test("a slow device gets fewer pixels, settles there, and computes the same physics", async ({ page, blog }) => {
  const scene = { ...water, actions: [{ tool: "water", x: 20, y: 12, radius: 6, amount: 2 }] };
  const show = await openByHand(page, blog, figure(scene), 2e-4);
  await show(40);
  const width = await paintedWidth(page);
  // It paints every second step, so a picture has the time of two.
  expect(((width * width) / 2) * 2e-4).toBeLessThan(2000 / 60);
  expect(width).toBeGreaterThanOrEqual(320);
  await show(60);
  expect(await paintedWidth(page)).toBe(width);
  const same = await page.evaluate(async (scene) => {
    const sim = await (await import("/eddy/engine.js")).createSimulation(scene);
    const [{ time }, { data }] = await Promise.all([a.stats(), a.read("depth")]);
    while (sim.stats().time < time) sim.step();
    return sim.read("depth").data.every((depth, i) => depth === data[i]);
  }, scene);
  expect(same).toBe(true);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 1.5 });

  test("a fast device gets every device pixel, however low its frame rate", async ({ page, blog }) => {
    const show = await openByHand(page, blog, figure(smoke));
    await show(25, 10);
    expect(await paintedWidth(page)).toBe(960);
    await blog.set("resolution", "100");
    expect(await paintedWidth(page)).toBe(100);
  });
});

test("a sync group shares simulated time, though its steps differ and one is out of sight", async ({ page, blog }) => {
  const far = `<p style="height: 3000px"></p>${figure(water, "id=b sync=pair dt=0.05")}`;
  const show = await openByHand(page, blog, figure(water, "sync=pair dt=0.01 resolution=16") + far);
  await show(50);
  expect(await blog.time()).toBeGreaterThan(0.45);
  expect(Math.abs((await blog.time()) - (await blog.time("b")))).toBeLessThan(0.03);
});
