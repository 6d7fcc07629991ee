import { deviceWith, expect, figure, pool, smoke, test, water } from "./fixture.js";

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
  const show = await openByHand(page, blog, figure({ ...smoke, loop: 1000 }, "resolution=16"));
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

test("a very slow device paints every step while it is touched", async ({ page, blog }) => {
  const scene = { ...water, actions: [{ tool: "water", x: 20, y: 12, radius: 6, amount: 2 }] };
  const show = await openByHand(page, blog, figure(scene), 1e-3);
  const picturesIn = async (frames) => {
    const before = (await blog.heard("frame")).length;
    await show(frames);
    return (await blog.heard("frame")).length - before;
  };
  await show(80);
  expect(await picturesIn(8)).toBe(4);
  await blog.call("apply", { tool: "water", x: 8, y: 8 });
  expect(await picturesIn(8)).toBe(8);
  await show(30);
  expect(await picturesIn(8)).toBe(4);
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

test("a figure in which nothing moves or is due rests, and its time and frame events go on", async ({ page, blog }) => {
  const [air, land, bath] = [smoke, water, pool].map((scene) => ({ ...scene, width: 16, height: 8 }));
  const puff = { tool: "smoke", x: 4, y: 4 };
  const faded = { ...air, params: { g: 0, dissipation: 0.999, dt: 0.1 }, actions: [{ ...puff, vx: 20 }] };
  const flood = { type: "inflow", discharge: [0, 500, 501].map((time, i) => [time, Number(i === 2)]) };
  const scenes = {
    a: [land],
    lake: [{ ...land, level: 1 }],
    decoration: [faded, 'transparent alt=""'],
    action: [{ ...air, actions: [{ ...puff, at: 500 }] }],
    sine: [{ ...air, actions: [{ ...puff, amount: 1e-9, period: 5000, until: "forever" }] }],
    loop: [{ ...land, loop: 500 }],
    hydrograph: [{ ...land, edges: { left: flood } }],
    drizzle: [{ ...bath, params: { rain: 1e-3 } }],
  };
  const figures = Object.entries(scenes).map(([id, [scene, more = ""]]) =>
    figure(scene, `id=${id} resolution=16 style="width: 100px" ${more}`),
  );
  const show = await openByHand(page, blog, figures.join(""));
  /** With no frames from the screen, only a figure that rests has any of its own. */
  const resting = () =>
    page.evaluate(async () => {
      await Promise.all([...document.querySelectorAll("eddy-sim")].map((sim) => sim.stats()));
      heard.splice(0);
      await new Promise((resume) => setTimeout(resume, 650));
      return [...new Set(heard.map(({ id }) => id))].sort();
    });
  await show(140, 15);
  await expect.poll(() => show(16, 15).then(resting)).toEqual(["a", "lake"]);
  const decorationTime = () => page.evaluate(async () => (await decoration.stats()).time);
  await expect.poll(async () => (await decorationTime()) - (await show(16, 15).then(decorationTime))).toBe(0);
  const time = await blog.time();
  await expect.poll(async () => (await blog.heard("frame")).at(-1).time).toBeGreaterThan(time + 0.15);

  await page.mouse.click(...(await blog.at(8, 4)));
  await expect.poll(resting).toEqual(["lake"]);
  await show(5);
  expect((await blog.call("stats")).maxSpeed).toBeGreaterThan(0);
  await page.evaluate(() => lake.pause());
  expect(await resting()).toEqual([]);
});

test("a figure that fills its box gets a finer dye only where there is time", async ({ page, blog }) => {
  const scene = { ...smoke, detail: 4, actions: [{ tool: "smoke", x: 20, y: 16, radius: 6 }] };
  const markup = figure(scene, 'fit=fill resolution=64 style="height: 320px"');
  // The first device takes 20 ms for a picture, and the second no time at all.
  for (const [msPerPixel, detail] of [
    [1e-2, 4],
    [0, 5],
  ]) {
    const show = await openByHand(page, blog, markup, msPerPixel);
    const mass = await blog.mass();
    await show(100);
    expect(await blog.call("describe")).toMatchObject({ width: 64, detail });
    expect((await blog.mass()) / mass).toBeCloseTo(1, 1);
  }
});
