import { expect } from "@playwright/test";

/** Waits for every figure on a page to load, show a picture and move. */
export async function expectLiveFigures(page) {
  await expect(page.locator("eddy-sim").first()).toBeAttached();
  await page.evaluate(() => customElements.whenDefined("eddy-sim"));
  for (const figure of await page.locator("eddy-sim").all()) {
    await figure.scrollIntoViewIfNeeded();
    await figure.evaluate(async (element) => {
      await element.ready;
      await element.play();
    });
    await expect.poll(() => figure.evaluate(async (element) => (await element.stats()).time)).toBeGreaterThan(0);
    expect(await figure.evaluate(async (element) => (await element.snapshot()).size)).toBeGreaterThan(500);
  }
}
