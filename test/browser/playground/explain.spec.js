// A scene's own sliders, its labels, the camera, the section, stages, and words and logos.
import { decode } from "fast-png";
import { decodeLink } from "../../../web/link.js";
import { boxes, expect, test } from "./fixture.js";

const tunnel = {
  ...boxes.smoke,
  edges: { left: { type: "inflow", speed: 1 }, right: { type: "open" } },
  bodies: [{ shape: "box", x: 0.4, y: 0.27, size: [0.2, 0.04] }],
  sliders: [
    { label: "Wind", path: "edges.left.speed", min: 0, max: 4, unit: "m/s" },
    { label: "Angle of attack", path: "bodies.0.angle", min: -20, max: 20, factor: 180 / Math.PI, unit: "°" },
  ],
  labels: [{ x: 0.3, y: 0.15, text: "<b>A plate", to: [0.4, 0.27] }],
  gauges: [{ x: 0.4, y: 0.27, field: "force" }],
};

const shared = async (eddy, name) => {
  await eddy.press("Share");
  const text = await eddy.page.getByRole("textbox", { name, exact: true }).inputValue();
  await eddy.page.keyboard.press("Escape");
  return text;
};

test("a scene leads with its own sliders, and plots lift against angle", async ({ eddy, page }) => {
  await eddy.visitPaused(tunnel);
  await expect(page.locator("[part=label]").getByText("<b>A plate")).toBeVisible();
  await eddy.type("Wind", 2.5);
  await expect.poll(async () => (await eddy.scene()).edges.left.speed).toBe(2.5);
  await eddy.press("Undo");
  await expect(page.getByLabel("Value of Wind")).toHaveValue("1");

  await eddy.type("Angle of attack", 10);
  await expect.poll(async () => (await eddy.call("bodies"))[0].angle).toBeCloseTo(Math.PI / 18);
  await eddy.call("step", 20);
  await expect(page.getByRole("img", { name: "lift against angle" })).toBeVisible();
  await expect(page.locator(".channel b").getByText(/^[\d.]+ N\/m at 10°$/)).toBeVisible();
  expect(await shared(eddy, "Snippet")).toMatch(/controls="[^"]*sliders gauges/);

  const rows = await eddy.readings();
  while (!(await eddy.call("nextStage")).done);
  await expect.poll(async () => (await eddy.readings()).slice(0, -1), "a step's stages add one row").toEqual(rows);
});

test("a ball in a wind has a spin, and a switch between the flows", async ({ eddy, page }) => {
  await eddy.visitPaused({ ...tunnel, sliders: [], bodies: [{ shape: "round", x: 0.4, y: 0.27, size: 0.1 }] });
  await page.mouse.click(...(await eddy.clientOf(0.42, 0.29)));
  await eddy.type("Spin", 12);
  await expect.poll(async () => (await eddy.scene()).bodies[0].spin).toBe(12);
  await page.locator("#lead [value=potential]").click();
  await expect.poll(async () => (await eddy.params()).flow).toBe("potential");
  await expect(page.getByLabel("Value of Spin")).toHaveValue("12");
});

test("a stage is named as it runs, and the article is that of the model", async ({ eddy, page, site }) => {
  await eddy.visitPaused(boxes.terrain);
  const { stages } = await eddy.call("describe");
  await page.keyboard.press(",");
  await expect(page.locator("#stages")).toContainText(stages[0].label);
  const address = await page.getByRole("link", { name: "How it works" }).evaluate((link) => link.href);
  expect(address).toBe(`${site.url}/eddy/articles/terrain/index.html`);
});

test("one button tilts and flattens, and links and pictures keep the look", async ({ eddy, page }) => {
  await eddy.visitPaused({ ...boxes.terrain, ground: { type: "island", relief: 9 }, level: 1 });
  const picture = async () => {
    await eddy.press("Share");
    const { data } = decode((await eddy.download("PNG")).bytes);
    await page.keyboard.press("Escape");
    return Buffer.from(data);
  };
  const linked = async () => decodeLink(new URL(await shared(eddy, "Link")).hash);
  const flat = await picture();
  await eddy.press("3D");
  await expect(eddy.button("3D")).toHaveAttribute("aria-pressed", "true");
  expect((await linked()).camera.pitch).toBeLessThan(1);
  expect((await picture()).equals(flat)).toBe(false);
  await eddy.press("3D");
  await expect.poll(async () => (await eddy.scene()).camera).toBe(null);
  expect(await eddy.kept(), "looking is not building").toEqual([]);

  await eddy.press("More");
  await eddy.press("Depth", "[aria-label=View]");
  await eddy.press("Fix the scale");
  await page.getByLabel("High end of the scale").fill("7");
  await page.getByLabel("High end of the scale").blur();
  await expect.poll(async () => (await eddy.scene()).range).toEqual([0, 7]);
  await page.getByLabel("High end of the scale").fill("-1");
  await page.getByLabel("High end of the scale").blur();
  await expect(eddy.message).toContainText("the lower one first");
  await expect(page.getByLabel("High end of the scale")).toHaveValue("7");
  expect((await linked()).range).toEqual([0, 7]);
  await eddy.press("Section", "[aria-label=View]");
  await eddy.press("Top to bottom");
  await eddy.type("Place of the cut", 25);
  await expect.poll(async () => (await eddy.scene()).section?.flat()).toEqual([16, 0, 16, 36]);
  expect(await linked()).toMatchObject({ view: "section", range: null, section: (await eddy.scene()).section });
});

test("a typed word and a dropped logo go into the flow, and a drawing is never run", async ({ eddy, page }) => {
  await eddy.visitPaused({ ...boxes.smoke, bodies: [{ shape: "round", x: 0.1, y: 0.1, size: 0.1 }] });
  await eddy.press("Word");
  await page.getByRole("textbox", { name: "Word" }).fill("HI");
  await eddy.press("Make it smoke");
  await expect.poll(() => eddy.total("smoke")).toBeGreaterThan(20);
  await eddy.press("Undo");
  await expect.poll(() => eddy.total("smoke")).toBe(0);

  const ring = `<circle cx="5" cy="5" r="4" fill="none" stroke="black" stroke-width="2"/><script>top.document.title="run"</script>`;
  await eddy.open("logo", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${ring}</svg>`);
  const rim = (canvas) =>
    Math.max(
      ...canvas
        .getContext("2d")
        .getImageData(canvas.width / 10, canvas.height / 2, 1, 1)
        .data.slice(0, 3),
    );
  expect(await page.locator("#stamp-preview canvas").evaluate(rim), "black is given a colour").toBeGreaterThan(200);
  await eddy.press("Make it a wall");
  await expect.poll(() => eddy.total("wall")).toBeGreaterThan(20);
  expect((await eddy.call("probe", 0.48, 0.27)).wall, "the ring's hole").toBeLessThan(0.5);
  expect(await eddy.call("bodies")).toEqual([]);
  await expect.poll(async () => (await eddy.scene()).walls, "it shows on a dark picture").toBe("#f2f4f8");
  await expect(page).toHaveTitle("Shared scene · Eddy");
});

test("a free scene takes a phone's shape, which is not work, and does not stretch the next", async ({ eddy, page }) => {
  await page.setViewportSize({ width: 300, height: 600 });
  await eddy.visitPaused("?scene=ink");
  const aspect = async () => (await eddy.call("describe")).extent.reduce((across, down) => across / down);
  await expect.poll(aspect).toBeCloseTo(0.5, 1);
  await page.setViewportSize({ width: 400, height: 600 });
  await expect.poll(aspect).toBeCloseTo(2 / 3, 1);
  expect(await shared(eddy, "Snippet")).toContain('<eddy-sim scene="ink"');
  await eddy.open("box.json", JSON.stringify(boxes.smoke));
  await expect.poll(eddy.scene).toMatchObject(boxes.smoke);
  await expect.poll(eddy.kept).toMatchObject([boxes.smoke]);
});

test("fifty strokes in the ground fit in a link of 8,000 characters", async ({ eddy, page }) => {
  await eddy.visitPaused({ model: "terrain", width: 320, height: 180, cellSize: 4, tool: "raise" });
  await page.locator("eddy-sim").evaluate(async (sim) => {
    const surface = sim.shadowRoot.querySelector("canvas");
    for (let stroke = 0; stroke < 50; stroke++) {
      const [x, y, turn] = [300 + ((stroke * 137.5) % 360), 200 + ((stroke * 61.8) % 200), stroke * 2.4];
      for (let move = 0; move <= 31; move++) {
        const type = move === 0 ? "pointerdown" : move < 31 ? "pointermove" : "pointerup";
        const [clientX, clientY] = [
          x + 5 * move * Math.cos(turn + move / 40),
          y + 5 * move * Math.sin(turn + move / 40),
        ];
        surface.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true, buttons: 1 }));
      }
      await sim.stats();
    }
  });
  expect(await eddy.total("terrain")).toBeGreaterThan(10_000);
  expect((await shared(eddy, "Link")).length).toBeLessThan(8000);
});
