// What the element's tests share: a blog on loopback, and small scenes that cost little.
import { readFileSync } from "node:fs";
import { test as base, expect as patient } from "@playwright/test";
import { host } from "../../../tools/lib/host.js";

/** Playwright's, but its polls do not slow down to one a second. */
export const expect = new Proxy(patient, {
  get: (_, key) =>
    key === "poll" ? (get, message) => patient.poll(get, { message, intervals: [20, 50] }) : patient[key],
});

/** Empty boxes of 64 × 32 m, or 6.4 × 3.2 m for the pool, in which nothing moves by itself. */
export const smoke = { model: "smoke", width: 64, height: 32, cellSize: 1, params: { g: 0, radius: 3 } };
export const water = { model: "terrain", width: 64, height: 32, cellSize: 1, params: { radius: 3 } };
export const pool = { model: "pool", width: 64, height: 32, cellSize: 0.1, depth: 0.5 };

/** The markup of one figure, which is `window.a` unless the attributes give another id. */
export const figure = (scene, attributes = "") =>
  `<eddy-sim ${attributes} ${attributes.includes("id=") ? "" : "id=a"}>
    <script type="application/json">${JSON.stringify(scene)}</script></eddy-sim>`;

export const post = (body, script = "/eddy/eddy.js") => `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1"><title>A post</title>
  ${script && `<script type="module" src="${script}"></script>`}<body><main><h1>A post</h1>${body}</main>`;

/** A built file with a script put before it. */
export const prefixed = (name, script) => `${script};\n${readFileSync(`dist/${name}`, "utf8")}`;

/** A worker whose clock says that each pixel costs this much, and that all else costs next to nothing. */
export const deviceWith = (msPerPixel) =>
  prefixed(
    "worker.js",
    `{ let now = 0;
    performance.now = () => (now += 1e-3);
    const put = OffscreenCanvasRenderingContext2D.prototype.putImageData;
    OffscreenCanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
      now += image.width * image.height * ${msPerPixel};
      put.call(this, image, x, y);
    } }`,
  );

/** Runs in the page: keeps every event of every figure in `window.heard`. */
function recordEvents() {
  const heard = [];
  Object.defineProperty(window, "heard", { value: heard });
  for (const type of ["load", "error", "play", "pause", "change", "action", "frame", "strokestart", "strokeend"]) {
    const record = ({ target, detail }) =>
      target.localName === "eddy-sim" && heard.push({ id: target.id, type, detail });
    document.addEventListener(type, record, true);
  }
}

/** `blog` serves Eddy under /eddy/, and fails a test in which a page throws. */
export const test = base.extend({
  viewport: { width: 656, height: 700 },
  blog: async ({ page }, use) => {
    const headers = {};
    const site = await host({ folders: { "/eddy/": "dist" }, headers: (path) => headers[path] ?? headers["*"] });
    const thrown = [];
    page.on("pageerror", (error) => thrown.push(error.stack));
    await page.addInitScript(recordEvents);
    const visit = async (body, script) => {
      site.files["/post.html"] = post(body, script);
      await page.goto(`${site.url}/post.html`);
    };
    await use({
      ...site,
      headers,
      visit,
      /** Visits a post, and waits for its figures. */
      async open(body, script) {
        await visit(body, script);
        await page.evaluate(() => Promise.all([...document.querySelectorAll("eddy-sim")].map((sim) => sim.ready)));
      },
      /** The details of the events of one type so far. */
      heard: (type, id = "a") =>
        page.evaluate(
          ([type, id]) => heard.filter((e) => e.type === type && e.id === id).map((e) => e.detail),
          [type, id],
        ),
      /** Calls a method of a figure. */
      call: (name, ...args) => page.evaluate(([name, args]) => a[name](...args), [name, args]),
      time: (id = "a") => page.evaluate(async (id) => (await window[id].stats()).time, id),
      mass: (id = "a") => page.evaluate(async (id) => (await window[id].stats()).mass, id),
      set: (name, value, id = "a") =>
        page.evaluate(
          ([name, value, id]) =>
            value === null ? window[id].removeAttribute(name) : window[id].setAttribute(name, value),
          [name, value, id],
        ),
      /** Where a point of figure a's domain is in the window. */
      at: async (x, y) => Object.values(await page.evaluate(([x, y]) => a.toClient(x, y), [x, y])),
      /** Lets the page draw some frames. */
      frames: (count) =>
        page.evaluate(async (count) => {
          for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
        }, count),
    });
    site.close();
    expect(thrown).toEqual([]);
  },
});

/** The red, green, blue and alpha that a figure's canvas shows, at shares of its width and height. */
export const pixel = (page, x, y) =>
  page.locator("#a canvas").evaluate(
    (canvas, [x, y]) => {
      const context = new OffscreenCanvas(100, 100).getContext("2d");
      context.drawImage(canvas, 0, 0, 100, 100);
      return [...context.getImageData(100 * x, 100 * y, 1, 1).data];
    },
    [x, y],
  );

/** Waits until figure a's time has passed what it is now. */
export async function expectToRun(blog, id) {
  const time = await blog.time(id);
  await expect.poll(() => blog.time(id)).toBeGreaterThan(time);
}

/** Drags fingers, each from its start by the same way. */
export async function swipe(page, starts, [byX, byY] = [0, -60]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const after = (share) => starts.map(([x, y], id) => ({ x: x + share * byX, y: y + share * byY, id }));
  await send("touchStart", after(0));
  for (const share of [1 / 3, 2 / 3, 1]) await send("touchMove", after(share));
  // A pause before lifting leaves no fling.
  await page.waitForTimeout(150);
  await send("touchEnd", []);
}

export const phone = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } };
