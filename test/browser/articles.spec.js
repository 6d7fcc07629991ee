import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { host } from "../../tools/lib/host.js";
import { models } from "../../web/generated/catalog.js";

let site;
test.beforeAll(async () => {
  site = await host();
});
test.afterAll(() => site.close());

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

const boxes = (page) =>
  page.locator("eddy-sim").evaluateAll((sims) =>
    sims.map((sim) => {
      const { x, y, width, height } = sim.getBoundingClientRect();
      return [x, y + scrollY, width, height];
    }),
  );

/** Runs in the page: the controls of a figure that are cut off, or that something else lies over. */
function hiddenControls(sim) {
  const root = sim.shadowRoot;
  const shown = [...root.querySelectorAll("button, input, select")].filter((control) => control.checkVisibility());
  const hidden = shown.filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const places = [left + 3, (left + right) / 2, right - 3];
    return !places.every((x) => control.contains(root.elementFromPoint(x, (top + bottom) / 2)));
  });
  return hidden.map((control) => control.outerHTML);
}

for (const [index, article] of ["", ...Object.keys(models)].entries()) {
  test(`on a phone, the figures of articles/${article} load into their room and hide no control`, async ({ page }) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    const held = [];
    await page.route("**/eddy.js", (route) => held.push(route), { times: 1 });
    await page.goto(`${site.url}/articles/${article && `${article}/`}`, { waitUntil: "commit" });
    await expect(page.locator("footer")).toHaveCSS("border-top-style", "solid");
    const kept = await boxes(page);
    // The steps that lead to a still picture take most of the time, and are the claims' to test.
    await page.locator("eddy-sim").evaluateAll((sims) => {
      for (const sim of sims) sim.setAttribute("still", "0");
    });
    await expect.poll(() => held).toHaveLength(1);
    await held[0].continue();
    await page.evaluate(() => customElements.whenDefined("eddy-sim"));

    for (const sim of await page.locator("eddy-sim").all()) {
      await sim.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await sim.evaluate((element) => element.ready);
      await expect(sim.locator("[part=message]")).toBeEmpty();
      expect(await sim.evaluate(hiddenControls)).toEqual([]);
    }
    const taken = await boxes(page);
    expect(taken).toEqual(kept.map((box) => box.map((length) => expect.closeTo(length, 0))));
    // Pairs stack, so every figure has the whole width.
    for (const [, , width] of taken) expect(width).toBeGreaterThan(320);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(errors).toEqual([]);
  });
}

test("a reader can work the pipes by hand, and lower the levee", async ({ page }) => {
  await page.goto(`${site.url}/articles/terrain/`);
  const [step, levee] = ["#step", "#levee"].map((id) => page.locator(`${id} eddy-sim`));
  await step.scrollIntoViewIfNeeded();
  await step.evaluate((sim) => sim.ready);
  for (let press = 0; press < 3; press++) await step.getByRole("button", { name: "Next stage" }).click();
  await expect.poll(() => step.evaluate(async (sim) => (await sim.probe(1.5, 1.5)).depth)).toBeCloseTo(1.6);

  await levee.scrollIntoViewIfNeeded();
  await levee.getByRole("slider", { name: "Levee's crest" }).press("Home");
  await expect.poll(() => levee.evaluate(async (sim) => (await sim.describe()).sliders[0].value)).toBe(2);
});
