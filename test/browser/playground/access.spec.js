import AxeBuilder from "@axe-core/playwright";
import { boxes, expect, test } from "./fixture.js";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
}

const furnished = {
  ...boxes.smoke,
  caption: "Stir it.",
  bodies: [{ shape: "round", x: 0.3, y: 0.3, size: 0.1 }],
  gauges: [{ x: 0.5, y: 0.3, field: "speed" }],
};

test("axe finds nothing in the page, its panel or its dialogs, and controls explain themselves", async ({
  eddy,
  page,
}) => {
  await eddy.visitPaused(furnished);
  await eddy.press("More");
  await eddy.press("Ball 1");
  await expectAccessible(page);
  for (const name of ["Shortcuts", "Scenes", "Share"]) {
    await eddy.press(name);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }

  const unexplained = await page
    .locator("#chrome :is(button, input, select):visible")
    .evaluateAll((controls) =>
      controls.filter((it) => !it.closest("[data-tip]")).map((it) => it.outerHTML.slice(0, 80)),
    );
  expect(unexplained).toEqual([]);
  await eddy.slider("friction").hover();
  await expect(page.getByRole("tooltip")).toContainText("motion lost");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true });

  test("the picture can fill the window, all is at hand, and the rest of the scene can be seen", async ({
    eddy,
    page,
  }) => {
    await eddy.visitPaused(boxes.terrain);
    const picture = () => page.locator("canvas").first().boundingBox();
    await expect(page.locator("canvas").first()).toBeInViewport({ ratio: 1 });
    await eddy.button("Whole scene").tap();
    await expect.poll(async () => (await picture()).height).toBeCloseTo(700, 0);
    for (const control of await page.locator("#chrome :is(button, input):visible").all()) {
      await expect(control).toBeInViewport({ ratio: 0.95 });
    }
    await expectAccessible(page);

    await eddy.slider("view").press("Home");
    await expect.poll(async () => (await picture()).x).toBeCloseTo(0, 0);
    const { width } = await picture();
    await page.touchscreen.tap(180, 350);
    await expect.poll(async () => (await eddy.call("probe", (64 * 180) / width, 18)).depth).toBeGreaterThan(0.1);

    await eddy.button("Whole scene").tap();
    await expect(page.locator("canvas").first()).toBeInViewport({ ratio: 1 });
  });
});
