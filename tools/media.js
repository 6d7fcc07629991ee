// Makes every picture of the product from the product: the gallery's thumbnails, and the README's screenshots and clip.
// Name some of thumbs, screenshots and clip to make only those.
import { cpSync, mkdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/browsers.js";
import { host } from "./lib/host.js";
import { makeClip } from "./media/clip.js";
import { makeScreenshots } from "./media/screenshots.js";
import { makeThumbnails } from "./media/thumbnails.js";

const jobs = { thumbs: makeThumbnails, screenshots: makeScreenshots, clip: makeClip };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(jobs, name));
if (unknown) throw new Error(`expected some of ${Object.keys(jobs).join(", ")}, got ${unknown}`);

mkdirSync("docs/images", { recursive: true });
const site = await host({ files: { "/blank.html": "<!doctype html><title>Eddy</title>" } });
const browser = await chromium.launch(chromiumOptions());
try {
  for (const [name, job] of Object.entries(jobs)) {
    if (asked.length && !asked.includes(name)) continue;
    await job(browser, site.url);
    // The screenshots show the new thumbnails.
    cpSync("web/public", "dist", { recursive: true });
  }
} finally {
  await browser.close();
  site.close();
}
