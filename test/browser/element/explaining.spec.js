import { deviceWith, expect, expectToRun, figure, pool, smoke, test, water } from "./fixture.js";

const puff = (vx) => ({ ...smoke, actions: [{ tool: "smoke", x: 20, y: 16, radius: 6, vx }] });
const legendOf = (page, id) => page.locator(`#${id} [part=legend]`);

test("Next stage names each stage and shows its view, and with Step gives the bits of plain steps", async ({
  page,
  blog,
}) => {
  await blog.open(figure(puff(9), 'paused controls="stage step" sync=s') + figure(puff(9), "id=b sync=s"));
  const { stages, view } = await blog.call("describe");
  await page.getByRole("button", { name: "Next stage" }).click();
  await expect(page.locator("#a [part=explanation]")).toContainText(stages[0].help);
  let stage;
  do stage = await blog.call("nextStage");
  while (stage.view === view && !stage.done);
  await expect(legendOf(page, "a")).toBeVisible();
  expect((await blog.call("describe")).view).toBe(view);
  for (let i = 0; i < 2; i++) await page.getByRole("button", { name: "Step", exact: true }).click();
  await expect(page.locator("#a [part=explanation]")).toContainText("one at a time");
  const fields = await page.evaluate(async (scene) => {
    const plain = await (await import("/eddy/engine.js")).createSimulation(scene);
    plain.step(2);
    return Promise.all([a, b, plain].map(async (sim) => (await sim.read("u")).data.join()));
  }, puff(9));
  expect(new Set(fields).size).toBe(1);
});

test("a view attribute holds through the stages", async ({ page, blog }) => {
  await blog.open(figure(puff(9), "paused controls=stage view=pressure"));
  const { label } = await blog.call("nextStage");
  await expect(page.locator("#a [part=explanation]")).toContainText(label);
  await expect(legendOf(page, "a")).toContainText("Pressure");
});

test("a scene's slider changes its set-up, and follows change()", async ({ page, blog }) => {
  const edges = { left: { type: "inflow", speed: 2 }, right: { type: "open" } };
  const sliders = [{ label: "Wind", path: "edges.left.speed", min: 0, max: 36, unit: "km/h", factor: 3.6 }];
  await blog.open(figure({ ...smoke, edges, sliders }, "paused controls"));
  const slider = page.getByRole("slider", { name: "Wind" });
  await expect(slider).toHaveCount(0);
  await blog.set("controls", "sliders");
  await expect(slider).toHaveAttribute("aria-valuetext", "7.2 km/h");
  await slider.press("End");
  await expect.poll(() => blog.heard("change")).toMatchObject([{ sliders: [10] }]);
  await blog.call("change", { "edges.left.speed": 5 });
  await expect(slider).toHaveAttribute("aria-valuetext", "18 km/h");
});

test("a group shares its colour scale, unless a range says otherwise", async ({ page, blog }) => {
  await blog.open(figure(puff(2), "paused view=speed sync=s") + figure(puff(40), "id=b view=speed sync=s"));
  const texts = () => Promise.all(["a", "b"].map((id) => legendOf(page, id).textContent()));
  await expect.poll(async () => new Set(await texts()).size).toBe(1);
  await blog.set("range", "auto");
  await expect.poll(async () => new Set(await texts()).size).toBe(2);
  await blog.set("range", "0 7");
  await expect(legendOf(page, "a")).toHaveText(/^0.*7$/);
  expect((await blog.call("toScene")).range).toEqual([0, 7]);
  await blog.set("range", "7");
  await expect(page.locator("#a").getByRole("alert")).toContainText("range: expected");
});

test("a figure that starts over for its group keeps its settings", async ({ page, blog }) => {
  await blog.open(figure(smoke, "sync=s") + figure(smoke, "id=b sync=s"));
  await blog.call("set", { g: 3 });
  await blog.call("show", { view: "speed" });
  await expectToRun(blog);
  await page.evaluate((scene) => b.load(scene), smoke);
  await expect.poll(() => blog.heard("load")).toHaveLength(2);
  expect(await blog.call("toScene")).toMatchObject({ params: { g: 3 }, view: "speed" });
});

test("a figure under display: none keeps up with its script and its group", async ({ page, blog }) => {
  const hidden = 'style="display: none"';
  await blog.open(figure(smoke, `sync=s ${hidden}`) + figure(smoke, "id=b sync=s"));
  await expect.poll(async () => (await blog.heard("frame")).at(-1).time).toBeGreaterThan(0.1);
  await page.evaluate(() => b.pause());
  expect(await blog.time()).toBeCloseTo(await blog.time("b"));
  await blog.open(figure(smoke, `paused loading=eager ${hidden}`));
  await blog.call("step", 6);
  await expect.poll(async () => (await blog.heard("frame")).at(-1).time).toBeCloseTo(0.1);
});

test("under reduced motion a pair stands still at one time, as far in as it asks", async ({ page, blog }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  blog.files["/eddy/worker.js"] = deviceWith(0);
  await blog.open(figure(smoke, "sync=s still=30 dt=0.1") + figure(smoke, "id=b sync=s still=30 dt=0.05"));
  await expect.poll(() => blog.time("b")).toBeCloseTo(await blog.time());
  expect(await blog.time()).toBeGreaterThan(1);
});

test("labels and gauges are downloaded only when they are used, and lie at their places", async ({ page, blog }) => {
  await blog.open(figure({ ...water, gauges: [{ x: 8, y: 8, field: "depth" }] }, "paused"));
  expect(blog.requests.join()).not.toMatch(/labels|gauges|pictures/);
  await blog.call("show", { labels: [{ x: 16, y: 8, text: "<b>Town</b>" }] });
  await page.evaluate(() => a.insertAdjacentHTML("beforeend", '<a href="#x" data-at="48 24">Mill</a>'));
  for (const [text, x, y] of [
    ["<b>Town</b>", 16, 8],
    ["Mill", 48, 24],
  ]) {
    const offset = async () => {
      const [box, at] = [await page.getByText(text).boundingBox(), await blog.at(x, y)];
      return box ? Math.hypot(box.x + box.width / 2 - at[0], box.y + box.height / 2 - at[1]) : Infinity;
    };
    await expect.poll(offset).toBeLessThan(2);
  }
  await blog.set("controls", "gauges");
  await expect(page.locator("[part=pin]")).toBeVisible();
  await expect(page.locator("[part=plot] > *").first()).toBeVisible();
});

test("tools work in a section, where a body can be lifted", async ({ page, blog }) => {
  await blog.open(figure({ ...water, level: 1 }, 'paused view=section section="8 4 56 28"'));
  await page.mouse.click(...(await blog.at(20, 10)));
  await expect.poll(() => blog.heard("action")).toMatchObject([{ x: expect.closeTo(20, 0), y: expect.closeTo(10, 0) }]);

  await blog.open(
    figure({ ...pool, bodies: [{ shape: "box", x: 3.2, y: 1.6, size: [0.6, 0.6, 0.3] }] }, "view=section"),
  );
  const [x, y] = await blog.at(3.2, 1.6);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y - 80, { steps: 2 });
  await expect.poll(async () => (await blog.call("bodies"))[0].z).toBeGreaterThan(0.6);
  await expect.poll(async () => (await blog.call("bodies"))[0].x).toBeGreaterThan(3.5);
});

test("a dug stroke is kept as a few short actions", async ({ page, blog }) => {
  await blog.open(figure(water, "paused tool=dig"));
  await page.locator("#a canvas").evaluate((canvas) => {
    for (const [i, type] of ["pointerdown", ...Array(100).fill("pointermove"), "pointerup"].entries()) {
      const { x: clientX, y: clientY } = a.toClient(8 + 0.47 * i, 16.5);
      canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true }));
    }
  });
  expect(JSON.stringify((await blog.call("toScene")).actions).length).toBeLessThan(400);
  const line = await page.evaluate(async () => [...(await a.read("terrain")).data.slice(16 * 64 + 14, 16 * 64 + 50)]);
  expect(Math.max(...line) / Math.min(...line)).toBeGreaterThan(0.9);
});

test("dragging a face's arrow sets its velocity, in the whole group", async ({ page, blog }) => {
  const cells = { model: "smoke", width: 4, height: 4, cellSize: 1, params: { g: 0 }, overlay: ["cells", "faces"] };
  await blog.open(figure(cells, "paused sync=s") + figure(cells, "id=b sync=s"));
  await page.mouse.move(...(await blog.at(2, 1.5)));
  await expect(page.locator("#a canvas")).toHaveCSS("cursor", "grab");
  await page.mouse.down();
  await page.mouse.move(...(await blog.at(1.7, 1.5)));
  await page.mouse.up();
  const [ours, theirs] = await page.evaluate(() =>
    Promise.all([a, b].map(async (sim) => [...(await sim.read("u")).data])),
  );
  expect(ours.map(Math.sign)).toEqual(ours.map((_, i) => (i === 7 ? -1 : 0)));
  expect([theirs, await blog.mass()]).toEqual([ours, 0]);
});
