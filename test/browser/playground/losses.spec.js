// Ways in which work or readings could be lost, or a control could lie.
import { encodeLink } from "../../../web/link.js";
import { boxes, expect, Playground, test } from "./fixture.js";

const gauged = { ...boxes.terrain, level: 2, params: { dissipation: 0.1 }, gauges: [{ x: 9, y: 9, field: "depth" }] };

async function drawAndKeep(eddy, from, to) {
  const before = await eddy.total("wall");
  await eddy.draw("Wall", from, to);
  await expect.poll(() => eddy.total("wall")).toBeGreaterThan(before);
  await expect
    .poll(async () => (await eddy.kept()).map(({ fields }) => fields))
    .toContainEqual((await eddy.scene()).fields);
  return eddy.total("wall");
}

for (const locks of [true, false]) {
  test(`a second tab never undoes the first tab's work, ${locks ? "with" : "without"} locks`, async ({
    eddy,
    page,
    site,
  }) => {
    if (!locks) await page.context().addInitScript(() => delete Navigator.prototype.locks);
    await eddy.visitPaused(boxes.pool);
    await drawAndKeep(eddy, [0.3, 0.3], [0.3, 0.6]);
    const other = new Playground(await page.context().newPage(), site);
    await other.visitPaused();
    await page.bringToFront();
    const walls = await drawAndKeep(eddy, [0.5, 0.3], [0.5, 0.6]);

    await other.page.bringToFront();
    await other.press("Erase");
    const theirs = await drawAndKeep(other, [0.7, 0.3], [0.7, 0.4]);
    await other.press("Reset");
    await expect.poll(() => other.total("wall")).toBe(0);
    await page.reload();
    await eddy.ready();
    expect(await eddy.total("wall")).toBeCloseTo(walls, 0);
    await eddy.press("Scenes");
    await page.locator(".draft .tile").first().click();
    await expect.poll(() => eddy.total("wall")).toBeCloseTo(theirs, 0);
  });
}

test("built work outlasts many files, a closed database and the bin", async ({ eddy, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (args[1] === "readwrite") window.database = this;
      return transaction.apply(this, args);
    };
  });
  await eddy.visitPaused(boxes.pool);
  await drawAndKeep(eddy, [0.3, 0.3], [0.3, 0.6]);
  await page.evaluate(() => window.database.close());
  const walls = await drawAndKeep(eddy, [0.5, 0.3], [0.5, 0.6]);
  for (let file = 0; file < 26; file++) {
    const buffer = Buffer.from(JSON.stringify({ model: "smoke", width: 8, height: 8 }));
    await page.locator("#file").setInputFiles({ name: `${file}.json`, mimeType: "text/plain", buffer });
    await expect(page).toHaveTitle(`${file}.json · Eddy`);
  }
  await expect.poll(eddy.kept).toHaveLength(24 + 1);

  await eddy.press("Scenes");
  await eddy.press("Delete Your work on Shared scene");
  await expect.poll(eddy.kept).toHaveLength(24);
  await page.keyboard.press("Escape");
  await eddy.press("Scenes");
  await eddy.press("Bring back Your work on Shared scene");
  await expect.poll(eddy.kept).toHaveLength(25);

  await page.reload();
  await eddy.ready();
  await eddy.press("Pool", "nav");
  await expect(page).toHaveTitle("Shared scene · Eddy");
  expect(await eddy.total("wall")).toBeCloseTo(walls, 0);
});

test("work that Eddy 0.1 kept opens whole, and goes on in the same place", async ({ eddy, page, site }) => {
  const origin = { version: 1, ...boxes.terrain };
  const built = {
    ...origin,
    caption: "Mine",
    params: { g: 3 },
    actions: [{ tool: "spring", x: 9, y: 9, radius: 2, amount: 1 }],
  };
  const work = { id: "1-2", title: "hill.asc", address: "", origin, untouched: origin };
  site.files["/blank.html"] = "<title>Blank</title>";
  await page.goto(`${site.url}/blank.html`);
  await page.evaluate(
    (draft) =>
      new Promise((done) => {
        const opening = indexedDB.open("eddy", 1);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("drafts", { keyPath: "id" });
          store.createIndex("changed", "changed");
          store.put(draft);
        };
        opening.onsuccess = done;
      }),
    { id: work.id, work, built, changed: 1 },
  );
  await eddy.visitPaused();
  await expect(page).toHaveTitle("hill.asc · Eddy");
  expect(await eddy.scene()).toMatchObject(built);
  await eddy.type("Gravity", 4);
  await expect.poll(eddy.kept).toMatchObject([{ caption: "Mine", params: { g: 4 } }]);
  await eddy.press("Reset");
  await expect.poll(async () => (await eddy.scene()).caption).toBeFalsy();
});

test("Space after Restart pauses, and neither restarts, Undo nor another model spoil a run", async ({ eddy, page }) => {
  const lastTimes = async () => {
    const rows = await eddy.readings();
    return [0, 2].map((column) => Math.max(...rows.map((row) => Number(row[column] ?? 0))));
  };
  await eddy.visitPaused(gauged);
  await eddy.call("step", 3000);
  const end = await eddy.stat("time");
  await expect.poll(lastTimes).toEqual([end, 0]);
  const run = await eddy.readings();

  await eddy.press("Restart");
  await expect.poll(lastTimes).toEqual([0, end]);
  await eddy.press("Undo");
  await expect.poll(eddy.readings).toEqual(run);
  await eddy.press("Pool", "nav");
  await expect(page.locator("#plots")).toBeHidden();
  await eddy.press("Undo");
  await expect.poll(eddy.readings).toEqual(run);

  await eddy.press("Probe");
  await eddy.press("Play");
  await eddy.press("Restart");
  await expect.poll(async () => (await lastTimes())[1]).toBeGreaterThanOrEqual(end);
  await expect.poll(() => eddy.stat("time")).toBeGreaterThan(0);
  await page.keyboard.press("Space");
  await expect(eddy.button("Play")).toBeVisible();
  expect(await eddy.stat("time")).toBeGreaterThan(0);
  await eddy.press("Restart");
  await expect.poll(() => eddy.stat("time")).toBe(0);
  expect((await lastTimes())[1]).toBeGreaterThanOrEqual(end);
  await expect(eddy.button("Probe")).toHaveAttribute("aria-pressed", "true");
});

test("Add gauge adds one, until it says that there is no more room", async ({ eddy }) => {
  const gauges = Array.from({ length: 13 }, (_, index) => ({ x: 26 + index, y: 18, field: "depth" }));
  await eddy.visitPaused({ ...gauged, gauges });
  await eddy.press("More");
  for (const count of [14, 15, 16]) {
    await eddy.press("Add gauge");
    await expect.poll(async () => new Set((await eddy.scene()).gauges.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
  }
  await eddy.press("Add gauge");
  await expect(eddy.message).toHaveText("A scene can have at most 16 gauges.");
});

test("moving a body's slider is one step for Undo, and the keyboard keeps its place", async ({ eddy, page }) => {
  const bodies = [{ shape: "box", x: 1, y: 1, size: [0.4, 0.4, 0.2], density: 500 }];
  const densities = async () => (await eddy.call("bodies")).map(({ density }) => density);
  await eddy.visitPaused({ ...boxes.pool, bodies });
  await eddy.button("More").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(eddy.button("Close", "#panel")).toBeFocused();
  await eddy.press("Box 1");
  await eddy.slider("density").evaluate((slider) => {
    for (const value of [100, 150, 200]) Object.assign(slider, { value }).dispatchEvent(new Event("input"));
  });
  await expect.poll(densities).toEqual([2010]);
  await eddy.press("Undo");
  await expect.poll(densities).toEqual([500]);
  await expect(page.getByLabel("Value of Density")).toHaveValue("500");
  await eddy.press("Remove");
  await expect(eddy.button("Add box")).toBeFocused();
});

test("the probe works by keyboard, and the list of keys says so", async ({ eddy, page }) => {
  await eddy.visitPaused({ ...boxes.terrain, level: 2 });
  await eddy.press("Probe");
  await page.locator("canvas").first().focus();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#probe")).toContainText("depth2.00 m");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await eddy.scene()).gauges).toMatchObject([{ field: "depth" }]);
  await page.keyboard.press("?");
  await expect(page.locator("#key-list")).toContainText(/←.*Enter/);
});

test("a value can be typed in people's units, and no control offers what would be refused", async ({ eddy, page }) => {
  await eddy.visitPaused({ ...boxes.terrain, lattice: "hex" });
  await eddy.press("More");
  await expect(page.getByRole("option", { name: "Momentum" })).toHaveCount(0);
  await eddy.type("Rain", 155);
  await expect.poll(async () => (await eddy.params()).rain).toBeCloseTo(155 / 3.6e6, 10);
  await eddy.type("Rain", -1);
  await expect(eddy.message).toHaveText("Rain can be from 0 to 3.6e12 mm/h.");
  await eddy.type("Friction", 7);
  await expect(eddy.message).toHaveText("Friction can be from 0 to 1 per s.");
  await expect(page.getByLabel("Value of Friction")).toHaveValue("0");

  await eddy.visitPaused(boxes.terrain);
  await eddy.press("More");
  await expect(page.locator(".why:visible")).toContainText([/pipes/i]);
});

test("an escaped link opens, and messages are in plain words", async ({ eddy, page }) => {
  await eddy.visitPaused((await encodeLink(boxes.pool)).replace("=", "%3D"));
  expect(await eddy.scene()).toMatchObject(boxes.pool);
  await eddy.open("rivers.geojson", JSON.stringify({ type: "FeatureCollection", features: [] }));
  await expect(eddy.message).toContainText("it is GeoJSON");
  await page.route("**/clip-*.js", (route) => route.abort());
  await eddy.press("Share");
  await page.getByRole("button", { name: "GIF" }).click();
  await expect(page.locator("#share-status")).toContainText("Check the connection");
});
