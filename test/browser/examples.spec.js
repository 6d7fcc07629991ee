import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { host } from "../../tools/lib/host.js";
import { samples } from "../support/docs.js";
import { expectLiveFigures } from "../support/figures.js";

let site;
test.beforeAll(async () => {
  site = await host({ folders: { "/": "examples", "/eddy/": "dist" } });
});
test.afterAll(() => site.close());

test("the post's prose drives its figures", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`${site.url}/how-fluids-work/`);
  await expectLiveFigures(page);
  const ask = (id, question) => expect.poll(() => page.locator(id).evaluate(question));
  const press = (name) => page.getByRole("button", { name, exact: true }).click();

  await press("five sweeps");
  await ask("#pressure", async (figure) => (await figure.params).iterations).toBe(5);
  await page.locator("#pressure").scrollIntoViewIfNeeded();
  await expect(page.locator("#divergence polyline")).toHaveAttribute("points", /,.* .*,/);
  await press("stone");
  await ask("#pool", async (figure) => (await figure.bodies())[0].density).toBe(2500);

  await press("build levees upstream");
  await ask("#levees", async (figure) => (await figure.probe(40, 188)).terrain).toBeGreaterThan(3);
  const crest = async (figure) => {
    await figure.pause();
    await figure.reset();
    await figure.step(400);
    return (await figure.probe(640, 219)).maxDepth;
  };
  expect(await page.locator("#levees").evaluate(crest)).toBeGreaterThan(
    (await page.locator("#plain").evaluate(crest)) + 0.2,
  );

  expect(errors).toEqual([]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

for (const { name, code } of samples("html")) {
  test(name, async ({ page }) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const script = '<script type="module" src="eddy/eddy.js"></script>';
    site.files["/sample.html"] =
      `<!doctype html><meta charset="utf-8">${code.includes("<eddy-sim") ? script : ""}${code}`;
    await page.goto(`${site.url}/sample.html`);
    for (const frame of await page.locator("iframe").all()) {
      await frame.scrollIntoViewIfNeeded();
      await expectLiveFigures(await (await frame.elementHandle()).contentFrame());
    }
    if (code.includes("<eddy-sim")) await expectLiveFigures(page);
    expect(await page.locator("body > *").count()).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });
}

test("the landing page's smoke runs, its word is a wall, and axe finds nothing", async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await page.goto(`${site.url}/landing/`);
  await expectLiveFigures(page);
  const walled = async (figure) => (await figure.read("wall")).data.some((wall) => wall > 0.5);
  await expect.poll(() => page.locator("[obstacles]").evaluate(walled)).toBe(true);
  await page.locator("eddy-sim").evaluateAll((figures) => figures.map((figure) => figure.pause()));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
