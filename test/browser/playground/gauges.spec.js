import { nextRun, noReadings, record } from "../../../web/annotations/readings.js";
import { toCsv } from "../../../web/playground/gauges/csv.js";
import { boxes, expect, test } from "./fixture.js";

test("the probe reads values, and its gauges are plotted and downloaded", async ({ eddy, page }) => {
  await eddy.visitPaused({ ...boxes.terrain, level: 2 });
  await eddy.press("Probe");
  await page.mouse.move(...(await eddy.at(0.3, 0.5)));
  await expect(page.locator("#probe")).toContainText("depth2.00 m");
  const mass = await eddy.stat("mass");
  await eddy.click(0.3, 0.5);
  await eddy.click(0.4, 0.7);
  await expect(page.locator(".pin")).toHaveCount(2);
  await expect(page.locator("#plots canvas")).toBeVisible();
  expect(await eddy.stat("mass")).toBe(mass);
  expect(await page.locator("canvas").first().getAttribute("part")).toBe("canvas");

  await eddy.press("More");
  await page.getByLabel("Label of gauge 1").fill('=1+1,"<b>é');
  await page.getByLabel("Quantity of gauge 2").selectOption("speed");
  await page.getByLabel("Label of gauge 1").blur();
  await expect(page.locator(".channel span")).toHaveText(['=1+1,"<b>é', "speed 2"]);
  await eddy.press("Step");
  await expect(page.locator(".channel b")).toHaveText(["2.00 m", "0 m/s"]);
  const lines = (await eddy.download("CSV")).bytes.toString().trim().split("\r\n");
  expect(lines[0]).toBe(`"time (s)","'=1+1,""<b>é (m)","speed 2 (m/s)"`);
  expect(lines.at(-1).split(",").map(Number)).toEqual([expect.any(Number), 2, 0]);

  await eddy.click(0.3, 0.5);
  await expect.poll(async () => (await eddy.scene()).gauges).toMatchObject([{ field: "speed" }]);
});

test("after a restart, the plot and the file compare the run with the one before", async ({ eddy, page }) => {
  await eddy.visit({
    ...boxes.terrain,
    level: 2,
    params: { dissipation: 0.1 },
    gauges: [{ x: 9, y: 9, field: "depth" }],
  });
  await eddy.sim.evaluate(async (sim) => {
    for (let i = 0; i < 40; i++) await new Promise((next) => sim.addEventListener("frame", next, { once: true }));
  });
  await eddy.press("Pause");
  await eddy.press("Restart");
  await expect(page.locator(".channel small")).toHaveText(/^peak 2.00 m, run before [12]\.\d\d m$/);
  const lines = (await eddy.download("CSV")).bytes.toString().trim().split("\r\n");
  expect(lines[0]).toBe('"time (s)","depth 1 (m)","time, run before (s)","depth 1, run before (m)"');
  expect(lines[1]).toMatch(/^0,2,[\d.]+,[\d.]+$/);
  expect(lines.at(-1)).toMatch(/^,,[\d.]+,1\.\d+$/);
});

test("a gauge that barely moves is plotted, at any size", async ({ eddy, page }) => {
  const gauges = ["depth", "speed"].map((field) => ({ x: 3, y: 3, field }));
  await eddy.visitPaused({ ...boxes.terrain, level: 1, gauges });
  await expect(page.locator("#plots canvas")).toHaveCount(2);
  for (const amount of [1e-7, 3e-7, 1e-6]) {
    await eddy.call("apply", { tool: "water", x: 4, y: 3, radius: 3, amount });
    await eddy.call("step", 1);
  }
  await expect(page.locator(".channel b")).toHaveText(["1.00 m", /e-\d+ m\/s/]);
});

test("a gauge on a floating body reads its weight", async ({ eddy, page }) => {
  const raft = { shape: "box", x: 1.2, y: 0.9, size: [0.6, 0.6, 0.2], density: 500 };
  await eddy.visitPaused({ ...boxes.pool, params: { friction: 0.9 }, bodies: [raft] });
  await eddy.call("step", 600);
  await eddy.press("Probe");
  await eddy.click(1.2 / 3.2, 0.5);
  await expect(page.locator(".channel span")).toHaveText(["force 1 x", "force 1 y", "force 1 z"]);
  await expect(page.locator(".channel b").last()).toContainText("N");
  const lift = Number.parseFloat(await page.locator(".channel b").last().textContent());
  expect(lift / (0.6 * 0.6 * 0.2 * 500 * 9.81)).toBeCloseTo(1, 1);
});

test("no label is a formula in a spreadsheet", () => {
  for (const label of ["=A1", "+1", "-1", "@A1", "\t=A1", "\r=A1", " =A1"]) {
    expect(toCsv([{ key: "a", label, unit: "" }], record(noReadings(), { time: 0, values: { a: -1 } }))).toBe(
      `\ufeff"time (s)","'${label}"\r\n0,-1\r\n`,
    );
  }
});

test("a value that is read again at the same time leaves no peak behind", () => {
  const samples = [
    { time: 0, values: { a: 1 } },
    { time: 1, values: { a: 9 } },
    { time: 1, values: { a: 8 } },
    { time: 1, values: { a: 0.5 } },
  ];
  expect(samples.reduce(record, noReadings()).run.peaks).toEqual({ a: 1 });
});

test("lift is plotted only at the angle that caused it, and not while the flow starts", () => {
  const hold = (readings, times, angle, force) =>
    times.reduce(
      (held, time) => record(held, { time, values: {}, lift: { angle, force, curve: "Viscous", setting: "" } }),
      readings,
    );
  const frames = Array.from({ length: 60 }, (_, frame) => frame);
  const settled = hold(noReadings(), frames, 5, 2);
  expect(settled.lift.curves).toEqual({ Viscous: { 5: 2 } });
  expect(hold(settled, [59, 59, 59], 12, 2).lift).toEqual(settled.lift);
  expect(hold(hold(nextRun(settled), [0, 0], 5, 0), [1], 5, 30).lift.curves).toEqual(settled.lift.curves);
});
