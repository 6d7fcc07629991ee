import { truncateSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { readTerrain } from "../../dist/engine.js";
import { host } from "../../tools/lib/host.js";
import { asciiGrid, hgt, photograph, png, terrarium, tiff, valley, zstandardRun } from "../lib/terrain-files.js";
import { boxes, expect, test } from "./playground/fixture.js";

const extent = async (eddy) => (await eddy.call("describe")).extent;
const ground = async (eddy, x, y) => (await eddy.call("probe", x, y)).terrain;
const choice = (page, name) => page.getByRole("combobox", { name });

test("an opened grid floods, takes a sea and other units, and is exported in its place", async ({
  eddy,
  page,
  site,
}) => {
  await eddy.visit(boxes.terrain);
  expect(site.requests.filter((path) => /terrain-worker|decode|tiff|png-|jpeg|\.bin/.test(path))).toEqual([]);

  const file = asciiGrid({ at: (i, j) => (i + j < 9 ? -9999 : valley(i, j)) });
  await eddy.open("<b>my valley.asc", file);
  await expect(page.getByText("ASCII grid, 45 × 31 cells, 450 m × 310 m.")).toBeVisible();
  await expect(page.locator(".terrain-name:visible")).toHaveText("<b>my valley.asc");
  await expect.poll(() => eddy.stat("outflow")).toBeGreaterThan(0);
  await eddy.press("Pause");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const bar = page.getByRole("img", { name: /Scale bar/ });
  const metres = Number.parseFloat(await bar.textContent());
  const picture = await page.locator("canvas").first().boundingBox();
  expect((await bar.boundingBox()).width / picture.width).toBeCloseTo(metres / 450, 2);

  await eddy.slider("Sea level").fill("0.5");
  await expect.poll(async () => (await eddy.call("probe", 5, 205)).depth).toBeGreaterThan(30);
  await eddy.slider("Sea level").fill("0");
  await expect.poll(async () => (await eddy.scene()).edges.left.type).toBe("open");
  const { bytes } = await eddy.download("Export ground as ASCII grid");
  expect(await readTerrain(bytes)).toEqual(await readTerrain(file));
  expect((await eddy.download("Export ground as PNG")).name).toMatch(/ground-1700.00-to-1848.00m.png$/);

  await choice(page, "Cells in").selectOption("feet");
  await expect.poll(async () => (await extent(eddy))[0]).toBeCloseTo(450 * 0.3048);
});

test("a tile can be read as a grey picture, which gets a width and a height", async ({ eddy, page }) => {
  await eddy.visit(boxes.smoke);
  await eddy.open("tile.png", png(terrarium));
  await expect(choice(page, "Read as")).toHaveValue("terrarium");
  await expect(eddy.slider("Height")).toHaveCount(0);

  await choice(page, "Read as").selectOption("grey");
  await eddy.slider("Height").fill("0.5");
  await expect.poll(() => ground(eddy, 1e9, 0)).toBeCloseTo(100);
  await eddy.slider("Width").fill("0.4");
  await expect.poll(async () => (await extent(eddy))[0]).toBeCloseTo(1000);
});

test("a picture that is refused as a photograph can be read as a tile after all", async ({ eddy }) => {
  await eddy.visitPaused(boxes.pool);
  // Olympus Mons is higher than any ground on Earth.
  await eddy.open(
    "mars.png",
    png((i, j) => terrarium(i, j).map((digit, n) => (n ? digit : digit + 70))),
  );
  await expect(eddy.message).toContainText("photograph");
  await eddy.press("Terrarium tile");
  await expect.poll(() => ground(eddy, 0, 0)).toBeCloseTo(valley(0, 0) + 70 * 256, 0);
  await expect(eddy.message).toBeHidden();
});

test("Zstandard needs connect-src data: under a security policy, and says so", async ({ page, site }) => {
  const files = { "/index.html": "<title>A post</title>", "/ground.tif": tiff(50000, zstandardRun(7, 256)) };
  for (const [sources, outcome] of [
    [`'self' ${site.url}`, /allow connect-src data:/],
    [`'self' ${site.url} data:`, /^7$/],
  ]) {
    const blog = await host({
      folders: {},
      files,
      headers: () => ({ "Content-Security-Policy": `connect-src ${sources}` }),
    });
    try {
      await page.goto(blog.url);
      const read = async (engine) => {
        const [{ readTerrain }, file] = [await import(engine), await (await fetch("ground.tif")).blob()];
        return readTerrain(file).then(({ data }) => String(data[0]), String);
      };
      expect(await page.evaluate(read, `${site.url}/eddy/engine.js`)).toMatch(outcome);
    } finally {
      blog.close();
    }
  }
});

test("a refused or cancelled file leaves the running scene", async ({ eddy, page }, info) => {
  await eddy.visitPaused(boxes.pool);
  for (const [name, contents, cause] of [
    ["report.pdf", "%PDF-1.7", /report.pdf: this is a PDF/],
    ["holiday.png", png(photograph), /photograph/],
    ["half.asc", asciiGrid().subarray(0, 4000), /cut off/],
  ]) {
    await eddy.open(name, contents);
    await expect(eddy.message).toContainText(cause);
  }

  const huge = info.outputPath("huge.tif");
  writeFileSync(huge, "II*\0");
  truncateSync(huge, 512 * 2 ** 20 + 1);
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(eddy.message).toContainText("the limit is 512 MB");

  // A worker that never answers stands for a long read.
  await page.route("**/terrain-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await eddy.open("N37W120.hgt", hgt(121));
  await expect(page.getByRole("progressbar", { name: "Reading the file" })).toBeVisible();
  await eddy.press("Cancel");
  await expect(page.locator(".terrain-progress")).toBeHidden();
  expect((await eddy.scene()).model).toBe("pool");
});

for (const [where, policy] of [
  ["in a worker", "worker-src blob: *"],
  ["on the page, where workers are forbidden", "worker-src 'none'"],
]) {
  test(`the element reads a file and a real scene from another origin, ${where}`, async ({ page, site }) => {
    const post = `<script type="module" src="${site.url}/eddy/eddy.js"></script>
      <eddy-sim terrain="ground.png" loading="eager"></eddy-sim><eddy-sim scene="yosemite" loading="eager" paused></eddy-sim>`;
    const files = { "/index.html": post, "/ground.png": png(terrarium) };
    const blog = await host({ folders: {}, files, headers: () => ({ "Content-Security-Policy": policy }) });
    try {
      await page.goto(blog.url);
      const corners = await page
        .locator("eddy-sim")
        .evaluateAll((figures) =>
          Promise.all(
            figures.map((sim) =>
              sim.ready.then(async () => [(await sim.probe(0, 0)).terrain, (await sim.params).rain > 0]),
            ),
          ),
        );
      expect(corners).toEqual([
        [valley(0, 0), true],
        [expect.closeTo(2450, -2), true],
      ]);
      expect(site.requests.some((path) => path.includes("/decode-"))).toBe(policy.includes("none"));
    } finally {
      blog.close();
    }
  });
}
