import { expect, expectToRun, figure, pixel, pool, smoke, test, water } from "./fixture.js";

const gap = '<div style="height: 3000px"></div>';

/** Keeps the module back until the function that this gives is called. */
async function holdModule(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/eddy-smoke.wasm", (route) => released.then(() => route.continue()));
  return release;
}

test("the box is reserved, with progress in it, and loading shifts nothing", async ({ page, blog }) => {
  blog.files["/tall.json"] = JSON.stringify({ ...pool, width: 20 });
  const release = await holdModule(page);
  await blog.visit(`<style>eddy-sim { width: 330px }</style>
    ${figure({ ...water, lattice: "hex" }, "controls paused")}
    ${figure({ scene: "pool", width: 500 }, 'id=b controls="g tools reset" paused loading=eager')}
    <eddy-sim id=c src="/tall.json" controls paused loading=eager></eddy-sim>`);
  const boxes = () =>
    page.locator("eddy-sim").evaluateAll((all) => all.map((sim) => sim.getBoundingClientRect().height));
  await expect(page.getByRole("progressbar").first()).toBeVisible();
  const before = await boxes();
  release();
  await page.evaluate(() => Promise.all([a.ready, b.ready, c.ready]));
  expect(await boxes()).toEqual(before);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const { width, height } = await page.locator("#c canvas").boundingBox();
  expect(width / height).toBeCloseTo(20 / 32, 2);
});

test("the module is downloaded only near the viewport", async ({ page, blog }) => {
  await blog.visit(gap + figure(smoke));
  await blog.frames(10);
  expect(blog.requests).not.toContain("/eddy/eddy-smoke.wasm");
  await page.evaluate(() => scrollTo(0, a.offsetTop - innerHeight - 100));
  await page.evaluate(() => a.ready);
  expect(await blog.time()).toBe(0);
});

test("of twelve figures only the visible ones run", async ({ page, blog }) => {
  const ids = Array.from({ length: 12 }, (_, i) => `f${i}`);
  await blog.visit(ids.map((id) => `${figure(smoke, `id=${id} resolution=64`)}<p style="height: 900px"></p>`).join(""));
  for (const id of ["f0", "f6", "f11"]) {
    await page.evaluate((id) => window[id].scrollIntoView(), id);
    await expectToRun(blog, id);
    await page.evaluate(() => heard.splice(0));
    await expect.poll(async () => (await blog.heard("frame", id)).length).toBeGreaterThan(5);
    // A neighbour paints its first frame as it loads, and the last figure may have had one under way.
    for (const other of ids.filter((other) => other !== id)) {
      expect((await blog.heard("frame", other)).length, other).toBeLessThanOrEqual(1);
    }
  }
  // Each of the three, and at most its neighbours, have loaded.
  expect(page.workers().length).toBeLessThanOrEqual(7);
});

test("it stands still off screen and in a hidden tab, and goes on with no jump", async ({ page, blog }) => {
  await blog.open(figure({ ...smoke, loop: 1000 }, "resolution=64") + gap);
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const scroll = (away) => scrollTo(0, away ? 2000 : 0);
  for (const leave of [scroll, hide]) {
    await page.evaluate(leave, true);
    await blog.frames(4);
    const time = await blog.time();
    await page.evaluate(() => heard.splice(0));
    await blog.frames(20);
    expect(await blog.time()).toBe(time);
    await page.evaluate(leave, false);
    await expectToRun(blog);
    expect((await blog.heard("frame"))[0].time - time).toBeLessThan(1.5 / 60);
  }
});

test("under reduced motion it starts paused, on a developed frame", async ({ page, blog }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const actions = [{ tool: "smoke", x: 32, y: 16, radius: 8, until: "forever", amount: 20 }];
  await blog.open(figure({ ...smoke, actions }, "sync=pair") + figure(smoke, "id=b sync=pair"));
  const time = await blog.time();
  expect(time).toBeGreaterThan(0);
  expect(await blog.time("b")).toBeGreaterThan(0);
  await expect.poll(() => pixel(page, 0.5, 0.5)).not.toEqual(await pixel(page, 0.02, 0.02));
  await blog.frames(5);
  expect(await blog.time()).toBe(time);
  await page.getByRole("button", { name: "Play" }).first().click();
  await expectToRun(blog);
});

test("resizing, hiding and moving keep the state", async ({ page, blog }) => {
  await blog.visit(`<details>${figure(water, "paused loading=eager")}</details><div id=box style="width: 0"></div>`);
  await blog.call("apply", { tool: "water", x: 32, y: 16 });
  const mass = await blog.mass();
  const canvas = page.locator("#a canvas");
  const expectWidth = async (width) => {
    await expect(canvas).toHaveJSProperty("width", width);
    expect(await canvas.boundingBox()).toMatchObject({ width, height: width / 2 });
    expect(await blog.mass()).toBe(mass);
  };
  await page.locator("details").click();
  await expectWidth(640);
  await page.setViewportSize({ width: 416, height: 656 });
  await expectWidth(400);
  await page.evaluate(() => box.append(a));
  await page.waitForTimeout(1100);
  await page.evaluate(() => box.style.setProperty("width", "300px"));
  await expectWidth(300);
  expect(await blog.heard("load")).toHaveLength(1);
});

test("adding and removing a figure 100 times leaves no worker and no figure", async ({ page, blog }) => {
  await blog.visit("");
  await page.evaluate(async (scene) => {
    window.gone = [];
    for (let i = 0; i < 100; i++) {
      const sim = Object.assign(document.createElement("eddy-sim"), { paused: i % 2 === 0 });
      const loaded = sim.load(scene).catch(() => {});
      document.body.append(sim);
      // Some leave before they have loaded.
      if (i % 12 === 0) await loaded;
      sim.remove();
      gone.push(new WeakRef(sim));
    }
  }, smoke);
  await expect.poll(() => page.workers().length).toBe(0);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => gone.filter((sim) => sim.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test("a figure that was freed starts again when it returns", async ({ page, blog }) => {
  await blog.open(figure(smoke));
  const sim = await page.evaluateHandle(() => document.querySelector("main").removeChild(a));
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(sim.evaluate((sim) => sim.stats())).rejects.toThrow("left the document");
  await sim.evaluate((sim) => document.body.appendChild(sim).ready);
  await expectToRun(blog);
  await expect.poll(async () => (await pixel(page, 0.5, 0.5))[3]).toBe(255);
});
