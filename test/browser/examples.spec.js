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
