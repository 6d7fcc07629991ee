import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { host } from "../../../tools/lib/host.js";
import { encodeLink } from "../../../web/link.js";

export { expect };

/** Small empty boxes, which are quick to step and in which every change shows. */
export const boxes = {
  smoke: { model: "smoke", width: 48, height: 27, cellSize: 0.02 },
  terrain: { model: "terrain", width: 64, height: 36, cellSize: 1 },
  pool: { model: "pool", width: 64, height: 36, cellSize: 0.05 },
  tank: { model: "tank", width: 48, height: 27, cellSize: 0.03 },
};

// The page may use no inline script or style, and is served from a folder.
const policy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src 'self' blob:";

/** The playground, as a person uses it. */
export class Playground {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.home = `${site.url}/eddy/`;
    this.sim = page.locator("eddy-sim");
    this.message = page.locator("#message");
  }

  /** Opens an address, or a link to a scene document. */
  async visit(what = "", { paused = false } = {}) {
    // Another fragment alone would not load the page afresh.
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(new URL(typeof what === "string" ? what : await encodeLink(what), this.home).href);
    if (paused) await this.call("pause");
    await this.ready();
  }

  visitPaused = (what) => this.visit(what, { paused: true });

  ready = () => this.page.waitForFunction(() => document.querySelector("#share:enabled"));
  button = (name, within = "body") => this.page.locator(within).getByRole("button", { name, exact: true });
  press = (name, within) => this.button(name, within).click();
  slider = (name) => this.page.getByRole("slider", { name: new RegExp(`\\b${name}\\b`, "i") });
  call = (name, ...args) =>
    this.page.evaluate(([name, args]) => document.querySelector("eddy-sim")[name](...args), [name, args]);
  params = () => this.sim.evaluate((sim) => sim.params);
  scene = () => this.call("toScene");
  stat = async (name) => (await this.call("stats"))[name];
  total = (field) =>
    this.sim.evaluate(async (sim, field) => (await sim.read(field)).data.reduce((a, b) => a + b), field);

  /** The window's point at shares of the picture's width and height. */
  async at(across, down) {
    const box = await this.page.locator("canvas").first().boundingBox();
    return [box.x + across * box.width, box.y + down * box.height];
  }

  /** The window's point at a place in the scene, in metres. */
  clientOf = async (x, y) => Object.values(await this.call("toClient", x, y)).slice(0, 2);

  /** Types a slider's value. */
  async type(label, value) {
    const box = this.page.getByLabel(`Value of ${label}`).first();
    await box.fill(String(value));
    await box.blur();
  }

  /** The rows of the gauges' CSV file, without its headings. It is caught on its way to the disk. */
  readings = () =>
    this.page.evaluate(async () => {
      const [{ createObjectURL }, { click }] = [URL, HTMLAnchorElement.prototype];
      let file;
      URL.createObjectURL = (blob) => {
        file = blob;
        return "blob:";
      };
      HTMLAnchorElement.prototype.click = () => {};
      document.querySelector("#plots > button").click();
      URL.createObjectURL = createObjectURL;
      HTMLAnchorElement.prototype.click = click;
      const [, ...rows] = (await file.text()).trim().split("\r\n");
      return rows.map((row) => row.split(","));
    });

  async click(across, down) {
    await this.page.mouse.click(...(await this.at(across, down)));
  }

  async draw(tool, from = [0.4, 0.4], to = [0.6, 0.6]) {
    await this.press(tool, "#tools");
    await expect.poll(async () => (await this.call("describe")).tool).toBe(tool.toLowerCase());
    await this.page.mouse.move(...(await this.at(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.at(...to)), { steps: 3 });
    await this.page.mouse.up();
  }

  async download(name) {
    const arriving = this.page.waitForEvent("download", { timeout: 100_000 });
    await this.page.getByRole("button", { name }).click();
    const file = await arriving;
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  async open(name, contents) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.press("Open");
    await (await choosing).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  /** The scene documents that this browser keeps. */
  kept = async () => (await this.drafts()).filter(({ kind }) => kind !== "watched").map(({ built }) => built);

  drafts = () =>
    this.page.evaluate(async () => {
      const answer = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await answer(indexedDB.open("eddy"));
      const drafts = await answer(database.transaction("drafts").objectStore("drafts").index("changed").getAll());
      database.close();
      return drafts;
    });
}

export const test = base.extend({
  viewport: { width: 960, height: 600 },
  /** Without it, each page goes on to compile every model. */
  saveData: [true, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const headers = (path) => (path === "/eddy/index.html" ? { "Content-Security-Policy": policy } : {});
    const site = await host({ folders: { "/eddy/": "dist" }, headers });
    await use(site);
    site.close();
  },
  eddy: async ({ page, site, saveData }, use) => {
    await page
      .context()
      .addInitScript((value) => Object.defineProperty(navigator.connection, "saveData", { value }), saveData);
    const errors = [];
    page.context().on("weberror", (thrown) => errors.push(thrown.error().message));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
    await use(new Playground(page, site));
    expect(errors).toEqual([]);
  },
});
