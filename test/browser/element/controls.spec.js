import AxeBuilder from "@axe-core/playwright";
import { expect, expectToRun, figure, pixel, pool, smoke, test, water } from "./fixture.js";

test("the controls attribute chooses what is shown", async ({ page, blog }) => {
  await blog.open(figure(water, "paused"));
  const counts = () => Promise.all(["button", "slider", "combobox"].map((role) => page.getByRole(role).count()));
  const { tools, overlays, params } = await blog.call("describe");
  const menus = params.filter((param) => param.choices).length;
  for (const [controls, expected] of [
    [null, [1, 0, 0]],
    ["none", [0, 0, 0]],
    ["g, friction reset", [2, 2, 0]],
    ["tools", [1 + tools.length, 0, 0]],
    ["", [2 + tools.length + overlays.length, params.length - menus, 2 + menus]],
  ]) {
    await blog.set("controls", controls);
    expect(await counts(), String(controls)).toEqual(expected);
  }
  await expect(page.locator("[part=stats]")).toContainText("m³");
  await page.getByRole("button", { name: "Dig" }).click();
  await page.getByRole("button", { name: "Arrows" }).click();
  expect(await blog.call("toScene")).toMatchObject({ tool: "dig", overlay: ["arrows"] });
  await expect(page.getByRole("button", { name: "Dig" })).toHaveAttribute("aria-pressed", "true");
});

test("each slider has its name, value and unit, and spans its range", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused controls"));
  const value = (name) => page.evaluate(async (name) => (await a.params)[name], name);
  for (const { name, unit, min, max, logFrom, choices } of (await blog.call("describe")).params) {
    const control = page.locator("label", { has: page.locator(`[name=${name}]`) });
    await expect(control).toContainText(name);
    if (choices) continue;
    await expect(control).toContainText(unit);
    const slider = control.getByRole("slider");
    await slider.press("End");
    expect(await value(name)).toBe(max);
    await slider.press("Home");
    expect(await value(name)).toBe(min);
    await slider.fill("100");
    const middle = logFrom ? Math.sqrt(logFrom * max) : (min + max) / 2;
    expect(Math.abs((await value(name)) - middle), name).toBeLessThan(0.08 * (Math.abs(middle) || max));
  }
  await blog.call("set", { g: 3.7 });
  await expect(page.getByRole("slider", { name: "Gravity g" })).toHaveAttribute("aria-valuetext", "3.7 m/s²");
});

test("the keyboard draws, drops, pauses and reaches the controls", async ({ page, blog }) => {
  await blog.open(figure(water, 'paused controls="g" alt="A dry tank"'));
  await page.keyboard.press("Tab");
  await expect(page.getByRole("img", { name: "A dry tank" })).toBeFocused();
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.down("Enter");
  for (let i = 0; i < 2; i++) await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.up("Enter");
  for (const x of [25.6, 32, 37]) expect((await blog.call("probe", x, 16)).depth).toBeGreaterThan(0);
  await blog.set("radius", "5");
  await expect.poll(() => page.locator("[part=brush]").boundingBox()).toMatchObject({ width: 100 });
  await page.keyboard.press("Space");
  await expectToRun(blog);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("#a")).toHaveAttribute("paused");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  expect(await page.evaluate(async () => (await a.params).g)).toBeGreaterThan(9.81);

  await blog.call("load", pool);
  await page.locator("#a canvas").press("r");
  const { x, y, tool } = await blog.mass().then(async () => (await blog.heard("action")).at(-1));
  expect(tool).toBe("drop");
  expect((await blog.call("probe", x, y)).height).toBeGreaterThan(0.5);
});

test("it follows light and dark pages, and axe finds nothing on either", async ({ page, blog }) => {
  await blog.open(`${figure(smoke, "controls paused view=speed")}
    <div style="background: #111; color: #eee">${figure(pool, "id=b controls paused loading=eager g=x")}</div>
    ${figure(water, 'id=c alt="" controls=none paused loading=eager')}`);
  await expect(page.locator("#a label").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("#b label").first()).toHaveCSS("color", "rgb(238, 238, 238)");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("no style leaks in or out, but custom properties and parts reach in", async ({ page, blog }) => {
  await blog.open(`${figure(water, "controls paused")}<button class="play">Mine</button>`);
  const look = () => page.locator("#a label").first().boundingBox();
  const { width, height } = await look();
  await expect(page.getByRole("button", { name: "Mine" })).toHaveCSS("cursor", "default");
  await page.addStyleTag({
    content: `main { font: italic 40px/3 serif; letter-spacing: 9px; text-transform: uppercase; direction: rtl }
      canvas, label, span { display: none !important }
      eddy-sim { --eddy-color: rgb(1, 2, 3); --eddy-radius: 3px }
      eddy-sim::part(play) { background: rgb(4, 5, 6) }`,
  });
  expect(await look()).toMatchObject({ width, height });
  await expect(page.locator("[part=value]").first()).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("[part=value]").first()).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(page.locator("[part=stage]")).toHaveCSS("border-radius", "3px");
  await expect(page.getByRole("button", { name: "Play" })).toHaveCSS("background-color", "rgb(4, 5, 6)");
});

test("with transparent the page shows through", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused"));
  await expect.poll(async () => (await pixel(page, 0.5, 0.5))[3]).toBe(255);
  await blog.set("transparent", "");
  await expect.poll(async () => (await pixel(page, 0.5, 0.5))[3]).toBe(0);
  await expect(page.locator("[part=stage]")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("a view of a quantity has a legend with its unit", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused controls=none view=speed"));
  await expect(page.locator("[part=legend]")).toContainText("m/s");
  await blog.set("view", null);
  await expect(page.locator("[part=legend]")).toBeHidden();
  await blog.call("load", { ...water, level: 1 });
  await expect(page.locator("[part=legend]")).toBeHidden();
  await blog.set("controls", "views");
  await expect(page.locator("[part=legend]")).toBeVisible();
});
