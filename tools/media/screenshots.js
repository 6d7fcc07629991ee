import { write } from "./studio.js";

/** @import { Browser, BrowserContextOptions, Page, ViewportSize } from "@playwright/test" */

const wide = { viewport: { width: 1440, height: 810 } };
const phone = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/**
 * Opens the playground, and runs its scene for a fixed time, whatever the machine's speed.
 * @param {Page} page
 * @param {string} address
 * @param {number} seconds
 */
async function watch(page, address, seconds) {
  await page.goto(address);
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  await page.getByRole("button", { name: "Reset", exact: true }).click();
  await page.locator("#undo:enabled").waitFor();
  await page.mouse.move(20, 20);
  // A key puts away the tip of whatever lies there.
  await page.keyboard.press("Shift");
  await page.locator("eddy-sim").evaluate(async (/** @type {import("../../web/eddy.js").EddySim} */ sim, steps) => {
    await sim.step(steps);
    await sim.play();
    // Enough frames for the readout to settle.
    for (let frames = 0; frames < 45; frames++)
      await new Promise((next) => sim.addEventListener("frame", next, { once: true }));
    // A paused picture has all of its pixels, however busy the machine is.
    await sim.pause();
  }, 60 * seconds);
  // The buttons fade to their new state, and the last one pressed has a ring.
  await page.evaluate(async () => {
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    await new Promise((next) => setTimeout(next, 500));
  });
}

/**
 * @param {Browser} browser
 * @param {string} site
 */
export async function makeScreenshots(browser, site) {
  /**
   * @param {string} name
   * @param {BrowserContextOptions & { viewport: ViewportSize }} device
   * @param {(page: Page) => Promise<unknown>} arrange
   */
  async function shoot(name, device, arrange) {
    const page = await browser.newPage(device);
    await arrange(page);
    const clip = { x: 0, y: 0, ...device.viewport, scale: device.deviceScaleFactor ?? 1 };
    const devtools = await page.context().newCDPSession(page);
    const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 85, clip });
    write(`docs/images/${name}.webp`, Buffer.from(data, "base64"));
    await page.close();
  }

  await shoot("playground", wide, (page) => watch(page, `${site}/?scene=island`, 4));
  await shoot("phone", phone, (page) => watch(page, `${site}/?scene=pool`, 1));
  await shoot("scenes", { viewport: { width: 1280, height: 1340 } }, async (page) => {
    await watch(page, `${site}/?scene=ink`, 0);
    await page.getByRole("button", { name: "Scenes" }).click();
    await page.locator(".tile img").last().waitFor();
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    await page.mouse.move(0, 0);
  });
}
