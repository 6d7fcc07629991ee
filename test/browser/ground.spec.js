// The Ground panel: a file's work keeps what was built on it, and its controls show what is true.
import { readTerrain } from "../../dist/engine.js";
import { asciiGrid, photograph, png, sideFiles, utm13, valley } from "../lib/terrain-files.js";
import { boxes, expect, test } from "./playground/fixture.js";

const grey = (i, j) => valley(i, j) - 1700;
const square = (at) => png(at, { width: 32, height: 32 });
const extent = async (eddy) => (await eddy.call("describe")).extent;
const choice = (page, name) => page.getByRole("combobox", { name });
const shownName = (page) => page.locator("#terrain .terrain-name");
const typedBox = (page, name) => page.getByRole("textbox", { name: `Value of ${name}` });

async function type(page, name, text) {
  await typedBox(page, name).fill(text);
  await page.keyboard.press("Enter");
}

async function openGround(eddy, name, contents) {
  await eddy.open(name, contents);
  await expect(shownName(eddy.page)).toHaveText(name);
}

async function showPanel(eddy) {
  if (await eddy.page.locator("#panel").isHidden()) await eddy.press("More");
}

const drop = (page, files) =>
  page
    .locator("#file")
    .setInputFiles(Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "", buffer: Buffer.from(bytes) })));

/** Changes the scene as a script may, and lets the page hear of it. */
const build = (eddy, actions, params, shown) =>
  eddy.sim.evaluate(
    async (sim, [actions, params, shown]) => {
      for (const action of actions) await sim.apply(action);
      await sim.set(params);
      await sim.show(shown);
    },
    [actions, params, shown],
  );

test("a photograph that is read as ground after all is a new work", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.pool);
  await eddy.draw("Wall");
  await expect.poll(eddy.kept).toHaveLength(1);
  await eddy.open("holiday.png", png(photograph));
  await eddy.press("Grey height map");
  await expect(page).toHaveTitle(/holiday\.png/);
  await expect.poll(async () => (await eddy.kept()).map(({ model }) => model).sort()).toEqual(["pool", "terrain"]);
});

test("a dam, a spring, a river, rain, the sea and the caption carry over to a new scale", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.terrain);
  await openGround(eddy, "hills.png", png(grey));
  await type(page, "Width", "4.5 km");
  await expect.poll(async () => (await extent(eddy))[0]).toBeCloseTo(4500);
  const dam = { tool: "raise", x: 2050, y: 1000, to: [2050, 3000], radius: 200, amount: 80 };
  const sources = [
    { tool: "spring", x: 4000, y: 2000 },
    { tool: "river", x: 4400, y: 2000, radius: 200, amount: 500 },
  ];
  await build(eddy, [dam, ...sources], { rain: 2e-5 }, { caption: "My dam" });
  await type(page, "Sea level", "+2");
  await expect.poll(async () => (await eddy.scene()).sea).toBe(2);
  const crest = (await eddy.call("probe", 2050, 2050)).terrain;

  await type(page, "Width", "9000");
  await expect.poll(async () => (await extent(eddy))[0]).toBeCloseTo(9000);
  await type(page, "Height", "250");
  await expect.poll(async () => (await eddy.scene()).sea).toBeCloseTo(1);
  expect((await eddy.call("probe", 4100, 4100)).terrain).toBeCloseTo(crest / 2, 1);
  const { actions, params, caption, edges, sliders } = await eddy.scene();
  expect([actions[1].tool, actions[1].x, params.rain, caption]).toEqual([
    "spring",
    expect.closeTo(8000),
    2e-5,
    "My dam",
  ]);
  expect(edges.right.at(-1)).toMatchObject({ type: "inflow", from: expect.closeTo(3600), to: expect.closeTo(4400) });
  expect(sliders).toMatchObject([{ label: "River, right", unit: "m³/s" }]);
  await expect(typedBox(page, "Width")).toHaveValue("9000 m");
});

test("each of two like files keeps its own name and ground", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.terrain);
  await openGround(
    eddy,
    "first.png",
    square((i) => 8 * i),
  );
  await openGround(
    eddy,
    "second.png",
    square((i) => 255 - 8 * i),
  );
  await expect.poll(eddy.kept).toHaveLength(2);
  await eddy.press("Scenes");
  await page.locator("#gallery").getByText("first.png").click();
  await showPanel(eddy);
  await expect(shownName(page)).toHaveText("first.png");
  await type(page, "Height", "100");
  await expect.poll(async () => (await eddy.call("probe", 1e9, 0)).terrain).toBeCloseTo(100);
});

test("Undo, a reload and Reset keep the file and its controls true", async ({ eddy, page }) => {
  const corner = async () => (await eddy.call("probe", 0, 0)).terrain;
  await eddy.visitPaused(boxes.terrain);
  await openGround(eddy, "valley.asc", asciiGrid());
  await choice(page, "Heights in").selectOption("feet");
  await expect.poll(corner).toBeCloseTo(1760 * 0.3048);
  await eddy.press("Undo");
  await expect(choice(page, "Heights in")).toHaveValue("metres");
  await type(page, "Sea level", "1724.5");
  await expect.poll(async () => (await eddy.kept()).map(({ sea }) => sea)).toContain(1724.5);

  await page.reload();
  await eddy.ready();
  const tabs = page.locator("#models").getByRole("button");
  await tabs.nth(0).click();
  await expect(page).not.toHaveTitle(/valley/);
  await tabs.nth(1).click();
  await expect(page).toHaveTitle(/valley/);
  await showPanel(eddy);
  await expect(shownName(page)).toHaveText("valley.asc");
  await expect(typedBox(page, "Sea level")).toHaveValue("1724.5 m");
  await choice(page, "Heights in").selectOption("feet");
  await expect.poll(async () => (await eddy.scene()).sea).toBeCloseTo(1724.5 * 0.3048);
  await eddy.press("Reset");
  await expect(typedBox(page, "Sea level")).toHaveValue("no sea");
  await expect(choice(page, "Heights in")).toHaveValue("metres");
  expect(await corner()).toBe(1760);
});

test("a dragged box floods that part of joined tiles at full detail, and keeps what stands in it", async ({
  eddy,
  page,
}) => {
  await eddy.visitPaused(boxes.terrain);
  const tile = (east) =>
    asciiGrid({ width: 300, height: 300, left: 559700 + 10 * east, at: (i, j) => valley(east + i, j) + 9 * (i % 2) });
  await drop(page, { "west.asc": tile(0), "east.asc": tile(300), "west.prj": utm13 });
  await expect(shownName(page)).toHaveText("west.asc and 1 more");
  expect((await eddy.scene()).cellSize).toBeGreaterThan(15);
  await build(eddy, [{ tool: "spring", x: 3100, y: 1400 }], {}, {});

  await eddy.press("Crop");
  const at = (x, y) => eddy.call("toClient", x, y).then(({ x, y }) => [x, y]);
  await expect(page.locator("#panel")).toBeHidden();
  await page.mouse.move(...(await at(2500, 1000)));
  await page.mouse.down();
  await page.mouse.move(...(await at(3500, 1800)), { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => (await eddy.scene()).cellSize).toBe(10);
  const { place, actions } = await eddy.scene();
  expect([place.left, place.width, place.height]).toEqual(
    [562200, 1000, 800].map((metres) => expect.closeTo(metres, -1.7)),
  );
  expect([place.left + actions[0].x, place.bottom + place.height - actions[0].y]).toEqual(
    [562800, 4381800].map((x) => expect.closeTo(x, -1)),
  );

  await showPanel(eddy);
  expect((await readTerrain((await eddy.download("Export greatest depth as GeoTIFF")).bytes)).place).toEqual(place);
  await eddy.press("Crop");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await extent(eddy))[0]).toBeCloseTo(400, -1.5);
  await showPanel(eddy);
  await build(eddy, [{ tool: "river", x: 0, y: 100, radius: 30, amount: 7 }], {}, {});
  await eddy.press("Whole file");
  await expect.poll(async () => (await extent(eddy))[0]).toBeCloseTo(6000);
  // The river's mouth is now inland, so it goes on as a spring.
  const spring = (await eddy.scene()).actions.at(-1);
  expect([spring.tool, (Math.PI / 3) * spring.radius ** 2 * spring.amount]).toEqual(["spring", expect.closeTo(7)]);
});

test("a map is placed by its own coordinates, or stretched, and follows Undo and a reload", async ({ eddy, page }) => {
  /** Which of the map's colours the picture has at some shares of the ground's width. */
  const colors = () =>
    eddy.sim.evaluate(async (sim) => {
      const image = await createImageBitmap(await sim.snapshot({ width: 180 }));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = [0.1, 0.4, 0.6, 0.9].map((share) => context.getImageData(share * image.width, 30, 1, 1).data);
      return pixels.map(([r, g, b]) => (r > 2 * g + 40 ? (b > 100 ? "magenta" : "red") : "land")).join();
    });
  const halves = png((i) => (i < 22 ? [250, 0, 0] : [250, 0, 250]));
  await eddy.visitPaused(boxes.terrain);
  await drop(page, { "valley.asc": asciiGrid(), "valley.prj": utm13 });
  await expect(shownName(page)).toHaveText("valley.asc");

  await drop(page, { "town.png": halves });
  await expect.poll(colors).toBe("red,red,magenta,magenta");
  await drop(page, { "east.png": halves, "east.pgw": sideFiles.world.replace("559705", "559930") });
  await expect.poll(colors).toBe("land,land,red,red");
  // In degrees, the valley's middle is at 104.3023° W, 39.5708° N. This map ends there.
  const degrees = 'GEOGCS["WGS 84",AUTHORITY["EPSG","4326"]]';
  await drop(page, { "west.png": halves, "west.wld": "0.001 0 0 -0.001 -104.3468 39.585", "west.prj": degrees });
  await expect.poll(colors).toBe("magenta,magenta,land,land");
  await drop(page, { "far.png": halves, "far.pgw": sideFiles.world.replace("559705", "659705") });
  await expect(eddy.message).toContainText("lies elsewhere");

  await eddy.press("Undo");
  await expect.poll(colors).toBe("land,land,red,red");
  await page.reload();
  await eddy.ready();
  await eddy.press("Pause");
  await expect.poll(colors).toBe("land,land,red,red");
  await showPanel(eddy);
  await eddy.press("Remove map");
  await expect.poll(colors).toBe("land,land,land,land");
});

test("on a phone the panel leaves the opened ground in view, and a river gets its slider", async ({ eddy, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await eddy.visitPaused(boxes.terrain);
  await openGround(eddy, "valley.asc", asciiGrid());
  const panel = await page.locator("#panel").boundingBox();
  await expect.poll(async () => (await eddy.call("toClient", 225, 155)).y).toBeLessThan(panel.y - 40);
  await eddy.press("Add a river");
  await expect(page.locator("#panel")).toBeHidden();
  const { x, y } = await eddy.call("toClient", 240, 250);
  await page.mouse.click(x, y);
  await expect(eddy.slider("River")).toBeVisible();
});
