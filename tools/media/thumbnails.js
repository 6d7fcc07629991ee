import { mkdirSync, rmSync } from "node:fs";
import { sceneNames } from "../../web/generated/catalog.js";
import { film, write } from "./studio.js";

const folder = "web/public/thumbs";

/** @type {Record<string, number>} seconds of watching until a scene looks most like itself, where that is not 4 */
const moments = { ink: 3, delta: 40, splash: 0.9 };

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export async function makeThumbnails(browser, site) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const page = await browser.newPage();
  await page.goto(`${site}/blank.html`);
  for (const scene of sceneNames) {
    const [file] = await film(page, { scene, lead: Math.round(60 * (moments[scene] ?? 4)), width: 480, quality: 0.75 });
    write(`${folder}/${scene}.webp`, file);
  }
  await page.close();
}
