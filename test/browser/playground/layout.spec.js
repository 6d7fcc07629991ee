import { encodeLink } from "../../../web/link.js";
import { boxes, expect, test } from "./fixture.js";

const sizes = [
  [320, 568],
  [360, 640],
  [375, 667],
  [390, 844],
  [600, 960],
  [768, 1024],
  [720, 1280],
  [1440, 2560],
].flatMap(([short, long]) => [
  { width: short, height: long },
  { width: long, height: short },
]);

/** As many controls as a scene can bring: a long caption, its own sliders, a gauge and a body. */
const crowded = (box) => ({
  ...box,
  caption: "Drag the body through the fluid, draw a wall in its way, and then run it again to compare the gauge.",
  sliders: [
    { label: "Strength of gravity", path: "params.g", min: 0, max: 20, unit: "m/s²" },
    { label: "Friction", path: "params.friction", min: 0, max: 1 },
  ],
  gauges: [{ x: 0.2, y: 0.2, field: box.model === "terrain" ? "depth" : "force" }],
  ...(box.model !== "terrain" && { bodies: [{ shape: "round", x: 0.4, y: 0.3, size: 0.12 }] }),
});

/** Each is reached by these clicks from the one before it, where the scene has such a button. */
const states = {
  closed: ["#body [aria-label=Done]"],
  open: ["#more", "#bodies [aria-pressed]"],
  "closed with a body": ["#fold"],
};

/** Scrolls each control into view within its own box, as a person could, and asks what lies on top of it. */
async function findFaults(clicks) {
  for (const selector of clicks) document.querySelector(selector)?.click();
  await new Promise(requestAnimationFrame);
  const [panel, stage] = ["panel", "stage"].map((id) => document.getElementById(id));
  if (clicks.includes("#more") && panel.offsetHeight < 200) return [`the panel is ${panel.offsetHeight} high`];
  if (stage.offsetHeight < 80 || stage.offsetWidth < 150) {
    return [`the stage is ${stage.offsetWidth} × ${stage.offsetHeight}`];
  }
  const controls = [...document.querySelectorAll("#chrome :is(button, a, input, select, summary)")].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && control.tabIndex >= 0,
  );
  return controls.flatMap((control) => {
    if (control.closest("#panel, #plots, #tools, #lead")) control.scrollIntoView({ block: "center", inline: "center" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.trim();
    if (Math.min(width, height) < 18) return `${name} is ${width} × ${height}`;
    const points = [0.2, 0.5, 0.8].flatMap((x) => [0.2, 0.5, 0.8].map((y) => [left + x * width, top + y * height]));
    const covers = points.map((point) => document.elementFromPoint(...point)).filter((it) => !control.contains(it));
    return covers.length ? `${name} is under ${covers[0]?.closest("[id]").id ?? "the window's edge"}` : [];
  });
}

const settle = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

const windy = { ...boxes.smoke, edges: { left: { type: "inflow", speed: 1 }, right: { type: "open" } } };

// A wind brings the flow switch, and terrain has the most tools.
for (const [model, box] of Object.entries({ smoke: windy, terrain: boxes.terrain })) {
  test(`at any size, no control of ${model} covers another, and each can be reached`, async ({ eddy, page }) => {
    await eddy.visitPaused(await encodeLink(crowded(box)));
    const faults = [];
    // Only the controls are measured, and painting the picture at each size would take most of the time.
    await page.evaluate(() => {
      for (const id of ["picture", "glow"]) document.getElementById(id).style.display = "none";
    });
    for (const size of sizes) {
      await page.setViewportSize(size);
      for (const [state, clicks] of Object.entries(states)) {
        const found = await page.evaluate(findFaults, clicks);
        faults.push(...found.map((fault) => `${size.width} × ${size.height}, ${state}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test("held upright, a phone shows the whole of a set-up, also beside the panel", async ({ eddy, page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await eddy.visitPaused(boxes.pool);
  for (const below of ["#transport", "#panel"]) {
    await settle(page);
    const picture = await page.locator("canvas").first().boundingBox();
    expect(picture.x).toBeGreaterThanOrEqual(0);
    expect(picture.x + picture.width).toBeLessThanOrEqual(390.5);
    expect(picture.width).toBeGreaterThan(360);
    expect(picture.y + picture.height).toBeLessThanOrEqual((await page.locator(below).boundingBox()).y);
    await page.keyboard.press("m");
  }
});
