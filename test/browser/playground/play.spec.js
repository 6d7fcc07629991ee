import { readdirSync } from "node:fs";
import { sceneNames } from "../../../web/generated/catalog.js";
import { encodeLink } from "../../../web/link.js";
import { boxes, expect, test } from "./fixture.js";

test("it opens on something moving that fills the window, and loads nothing heavy", async ({ eddy, page, site }) => {
  await eddy.visit();
  await expect.poll(() => eddy.stat("time")).toBeGreaterThan(0);
  const box = await page.locator("canvas").first().boundingBox();
  expect(box.width).toBeGreaterThanOrEqual(960);
  expect(box.height).toBeGreaterThanOrEqual(600);
  await expect(page.locator("#readout")).toContainText(/time [\d.]+ s.*mass .* m².*frame [\d.]+ ms/);
  expect(site.requests.filter((path) => /plots|clip|webm|gif/.test(path))).toEqual([]);

  await eddy.press("Pause");
  for (const [tab, model] of Object.entries({
    Rivers: "terrain",
    Pool: "pool",
    "Splash tank": "tank",
    Smoke: "smoke",
  })) {
    await eddy.press(tab, "nav");
    await expect.poll(async () => (await eddy.call("describe")).model).toBe(model);
  }
});

test.describe("with data to spare", () => {
  test.use({ saveData: false });

  test("the other models are fetched before they are asked for", async ({ eddy, site }) => {
    await eddy.visitPaused(boxes.smoke);
    await expect.poll(() => site.requests).toContain("/eddy/eddy-terrain.wasm");
  });
});

test("a script finds the figure as soon as the page has loaded, with the link's scene", async ({ eddy, page }) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      window.found = document.querySelector("eddy-sim").describe();
    }),
  );
  for (const file of ["index.html", "embed.html"]) {
    await page.goto(eddy.home + file + (await encodeLink(boxes.pool)));
    expect(await page.evaluate(() => window.found), file).toMatchObject({ model: "pool", width: 64 });
  }
});

for (const [model, box] of Object.entries(boxes)) {
  test(`a click and each slider act on ${model}`, async ({ eddy }) => {
    await eddy.visitPaused(box);
    await eddy.click(0.3, 0.6);
    const { extent, params } = await eddy.call("describe");
    const [field, rest] = { smoke: ["smoke", 0], terrain: ["depth", 0], pool: ["height", 0.5], tank: ["water", 0] }[
      model
    ];
    const change = async (across) =>
      Math.abs((await eddy.call("probe", across * extent[0], 0.6 * extent[1]))[field] - rest);
    await expect.poll(() => change(0.3)).toBeGreaterThan(0.01);
    expect(await change(0.7)).toBeLessThan(1e-6);

    for (const name of ["dt", "g", "friction", "viscosity", "dissipation", "radius"]) {
      const { max, unit } = params.find((param) => param.name === name);
      await eddy.slider(name).press("End");
      await expect.poll(async () => (await eddy.params())[name]).toBe(max);
      await expect(eddy.slider(name).locator("..")).toContainText(unit);
    }
  });
}

test("pause, step, restart, reset and undo", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.terrain);
  const time = await eddy.stat("time");
  await eddy.press("Step");
  await expect.poll(() => eddy.stat("time")).toBeCloseTo(time + (await eddy.params()).dt, 6);

  await eddy.draw("Raise");
  const raised = await eddy.total("terrain");
  expect(raised).toBeGreaterThan(0);
  await eddy.draw("Water");
  await eddy.slider("g").evaluate((slider) => {
    // In one task, so that Undo comes before the page has heard of the change.
    Object.assign(slider, { value: 0 }).dispatchEvent(new Event("input"));
    document.querySelector("#undo").click();
  });
  await expect.poll(() => eddy.stat("mass")).toBe(0);
  expect(await eddy.total("terrain")).toBe(raised);
  await expect.poll(async () => (await eddy.params()).g, "a slider moved after the stroke stays").toBe(0);
  await page.keyboard.press("Control+Shift+Z");
  await expect.poll(() => eddy.stat("mass")).toBeGreaterThan(0);

  await eddy.press("Restart");
  await expect.poll(() => eddy.stat("time")).toBe(0);
  expect(await eddy.total("terrain")).toBeCloseTo(raised, 0);
  await eddy.press("Reset");
  await expect.poll(() => eddy.total("terrain")).toBe(0);
  expect((await eddy.params()).g).toBeGreaterThan(0);
  await page.keyboard.press("Control+z");
  await expect.poll(() => eddy.total("terrain")).toBeCloseTo(raised, 0);
  expect((await eddy.params()).g).toBe(0);
});

test("keys choose tools, size the brush, pause and make drops", async ({ eddy, page }) => {
  await eddy.visit(boxes.terrain);
  const { radius } = await eddy.params();
  for (const key of [" ", "3", "]", "r"]) await page.keyboard.press(key);
  await expect(eddy.button("Play")).toBeVisible();
  await expect(eddy.button("Raise")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => eddy.stat("mass")).toBeGreaterThan(0);
  expect((await eddy.params()).radius).toBeCloseTo(1.25 * radius);

  await page.mouse.move(...(await eddy.at(0.5, 0.5)));
  const [picture, brush] = await Promise.all(
    ["canvas", "[part=brush]"].map((it) => page.locator(it).first().boundingBox()),
  );
  expect(brush.width / picture.width).toBeCloseTo((2.5 * radius) / 64, 2);
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
});

test("bodies are added, given a density and removed", async ({ eddy }) => {
  await eddy.visitPaused(boxes.pool);
  const densities = async () => (await eddy.call("bodies")).map(({ density }) => density);
  await eddy.press("Block");
  await eddy.click(0.25, 0.4);
  await eddy.slider("density").press("End");
  await expect.poll(densities).toEqual([2010]);
  await eddy.press("More");
  await eddy.press("Add ball");
  await expect.poll(densities).toHaveLength(2);

  await eddy.click(0.25, 0.4);
  await expect(eddy.slider("density").locator("..")).toContainText("kg/m³");
  await expect(eddy.page.getByLabel("Value of Density")).toHaveValue("2010");
  await eddy.press("Remove");
  await expect.poll(async () => (await eddy.call("bodies")).map(({ shape }) => shape)).toEqual(["round"]);
  await eddy.press("Undo");
  await expect.poll(densities).toHaveLength(2);
});

test("the panel sets the view, the palette and overlays", async ({ eddy }) => {
  await eddy.visitPaused(boxes.smoke);
  const { views, palettes, overlays } = await eddy.call("describe");
  await eddy.press("More");
  for (const [title, entries] of Object.entries({ View: views, Palette: palettes, Overlays: overlays })) {
    await eddy.press(entries[1].label, `[aria-label=${title}]`);
  }
  const chosen = { view: views[1].name, palette: palettes[1].name, overlay: [overlays[1].name] };
  await expect.poll(eddy.scene).toMatchObject(chosen);
});

test("a control that is used while another scene loads raises no complaint", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.terrain);
  await eddy.sim.evaluate((sim) =>
    sim.addEventListener("load", () => document.querySelector("[data-tool=dig]").click(), { once: true }),
  );
  await eddy.open("pool.json", JSON.stringify(boxes.pool));
  await expect(page).toHaveTitle(/pool/);
  await eddy.press("Wall");
  await expect.poll(eddy.scene).toMatchObject({ tool: "wall" });
  await expect(eddy.message).toBeHidden();
});

test("the gallery has a real thumbnail of each scene, and opens it", async ({ eddy, page }) => {
  expect(readdirSync("web/public/thumbs").sort(), "run make media").toEqual(
    sceneNames.map((name) => `${name}.webp`).sort(),
  );
  await eddy.visitPaused(boxes.pool);
  await eddy.press("Scenes");
  const widths = () => page.locator(".tile img").evaluateAll((images) => images.map((image) => image.naturalWidth));
  await expect.poll(widths).toEqual(sceneNames.map(() => 480));
  await eddy.press("Wind Tunnel");
  await expect(page).toHaveURL(/\?scene=wind-tunnel$/);
  expect((await eddy.scene()).scene).toBe("wind-tunnel");
});

test("if the module cannot load, the page says why", async ({ eddy, page, site }) => {
  site.files["/eddy/eddy-smoke.wasm"] = "<html>Not found</html>";
  await page.goto(eddy.home);
  await expect(eddy.message).toContainText(/Could not compile .*eddy-smoke\.wasm/);
  await page.route("**/eddy-smoke.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(eddy.message).toContainText("the server answered 404");
});
