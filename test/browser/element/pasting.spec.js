// A figure in someone else's page: its room, a reader's thumb, frameworks, other documents.

import { roomFor } from "../../../web/element/room.js";
import { encodeLink } from "../../../web/link.js";
import { samples } from "../../support/docs.js";
import { expect, expectToRun, figure, phone, pool, smoke, swipe, test, water } from "./fixture.js";

const controlLists = [null, "", "none", "g", "g friction viscosity reset", "tools views", "step stage", "gauges dt"];

test("eight pasted figures shift the text by nothing when the script comes late", async ({ page, blog }) => {
  const pasted = controlLists.map((controls, i) => {
    const scene = { ...[smoke, water, pool][i % 3], width: 40 + 7 * i };
    const room = roomFor({ aspect: scene.width / scene.height, controls, model: scene.model });
    const attributes = `id=f${i} paused loading=eager ${controls === null ? "" : `controls="${controls}"`}`;
    return `${figure(scene, attributes).replace("<script", `<div style="padding-top: ${room}"></div><script`)}<p>Text</p>`;
  });
  await blog.visit(`<style>* { box-sizing: border-box }</style>${pasted.join("")}`, "");
  const tops = async () => {
    const all = [];
    for (const width of [360, 700, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      all.push(...(await page.locator("main > p").evaluateAll((all) => all.map((p) => p.getBoundingClientRect().top))));
    }
    return all;
  };
  const before = (await tops()).map((top) => expect.closeTo(top, 0));
  await page.evaluate(() => import("/eddy/eddy.js"));
  expect(await tops()).toEqual(before);
  await page.evaluate(() => Promise.all([...document.querySelectorAll("eddy-sim")].map((sim) => sim.ready)));
  expect(await tops()).toEqual(before);
});

test("the snippets of the README and the docs keep their room too", async ({ page, blog }) => {
  const pasted = samples("html").filter(({ code }) => code.includes("padding-top"));
  expect(pasted.map(({ name }) => name).join()).toContain("README");
  await page.setViewportSize({ width: 360, height: 700 });
  await blog.visit(pasted.map(({ code }) => code.replace(/<script type="module".*/, "")).join(""), "");
  const height = async () => (await page.locator("main").boundingBox()).height;
  const before = await height();
  await page.evaluate(() => import("/eddy/eddy.js").then(() => document.querySelector("eddy-sim").ready));
  expect(await height()).toBeCloseTo(before, 0);
});

test.describe("on a phone", () => {
  test.use(phone);
  const middle = async (locator, share = 0.5) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + share * width, y + height / 2];
  };

  test("a scroll from any part of a figure changes nothing, but a slider follows a finger", async ({ page, blog }) => {
    await blog.open(`<p style="height: 200px"></p>${figure(water, 'paused controls="g tools reset views"')}
      <p style="height: 3000px"></p>`);
    const before = await blog.call("toScene");
    for (const part of ["canvas", "slider", "number", "select", "tool", "play", "reset"]) {
      await page.evaluate(() => scrollTo(0, 0));
      await swipe(page, [await middle(page.locator(`[part~=${part}]`).last(), 0.8)], [4, -60]);
      await expect.poll(() => page.evaluate(() => scrollY), part).toBeGreaterThan(0);
    }
    expect(await blog.call("toScene")).toEqual(before);
    expect(await page.evaluate(() => heard.filter(({ type }) => /change|action|play/.test(type)))).toEqual([]);

    const g = () => page.evaluate(async () => (await a.params).g);
    const slider = page.getByRole("slider");
    await page.touchscreen.tap(...(await middle(slider, 0.8)));
    await expect.poll(g).toBeGreaterThan(15);
    await swipe(page, [await middle(slider, 0.8)], [-90, 3]);
    await expect.poll(g).toBeLessThan(9);
  });

  test("a tap on the post, or scrolling it, ends drawing in its iframe", async ({ page, blog }) => {
    const src = `/eddy/embed.html?paused${await encodeLink(water)}`;
    await blog.visit(`<p style="height: 200px"></p><iframe src="${src}"></iframe><p style="height: 3000px"></p>`, "");
    const sim = page.frameLocator("iframe").locator("eddy-sim");
    const mass = () => sim.evaluate(async (sim) => (await sim.stats()).mass);
    await mass();
    await sim.tap();
    await expect(sim.getByRole("button", { name: "Done" })).toBeVisible();
    await page.touchscreen.tap(100, 600);
    await expect(sim.getByRole("button", { name: "Done" })).toBeHidden();
    await sim.tap();
    await expect(sim.getByRole("button", { name: "Done" })).toBeVisible();
    const poured = await mass();
    await swipe(page, [[100, 600]]);
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, [await middle(sim)]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    expect(await mass()).toBe(poured);
  });

  test("in a small figure the legend covers no button or label, and a flat one shows its whole message", async ({
    page,
    blog,
  }) => {
    const labels = [{ x: 56, y: 30, text: "Low" }];
    await blog.visit(`${figure({ ...smoke, labels }, 'paused view=vorticity controls=reset style="width: 170px"')}
      ${figure({ ...smoke, width: 900, height: 8, view: "nope" }, "id=b")}`);
    await page.evaluate(() => a.ready);
    await page.locator("#a canvas").tap();
    const [done, legend] = await Promise.all(["done", "legend"].map((p) => page.locator(`#a .${p}`).boundingBox()));
    expect(legend.x).toBeGreaterThanOrEqual(done.x + done.width);
    const labelEnds = () => page.getByText("Low").evaluate((label) => label.getBoundingClientRect().bottom);
    await expect.poll(labelEnds).toBeLessThanOrEqual(legend.y);
    const message = page.locator("#b").getByRole("alert");
    await expect(message).toContainText("view");
    await expect(message).toBeInViewport({ ratio: 1 });
    expect(await message.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });
});

test("an iframe is light in a light post, also on a dark device", async ({ page, blog }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [query, color] of [
    ["", "rgb(0, 0, 0)"],
    ["&theme=dark", "rgb(255, 255, 255)"],
  ]) {
    await page.goto(`${blog.url}/eddy/embed.html?paused&controls=g${query}${await encodeLink(smoke)}`);
    await expect(page.locator("label")).toHaveCSS("color", color);
  }
});

test("every way to name another scene changes it", async ({ page, blog }) => {
  await blog.open(`<eddy-sim id=a paused resolution=16>
    <p><script type="application/json">${JSON.stringify(water)}</script></p></eddy-sim>`);
  const after = (change, value) => page.evaluate(change, value).then(() => blog.call("describe"));
  expect(await blog.call("describe")).toMatchObject({ model: "terrain", width: 64 });
  expect(await after(() => a.setAttribute("scene", "honey"))).toMatchObject({ scene: "honey", width: 160 });
  await blog.call("load", pool);
  expect(await after(() => a.setAttribute("scene", "honey"))).toMatchObject({ scene: "honey" });
  const assign = (scene) => {
    a.scene = scene;
  };
  expect(await after(assign, smoke)).toMatchObject({ model: "smoke", width: 64 });
  const loads = (await blog.heard("load")).length;
  await after(assign, smoke);
  expect(await blog.heard("load")).toHaveLength(loads);
  expect(await after(assign, "honey")).toMatchObject({ scene: "honey" });

  // A child of the same model changes the named scene, unless it is a whole one, as Share writes.
  const setChild = (scene) => a.querySelector("script").replaceChildren(JSON.stringify(scene));
  const patch = { version: 1, model: "smoke", caption: "Mine" };
  expect(await after(setChild, patch)).toMatchObject({ scene: "honey", caption: "Mine" });
  await blog.call("load", smoke);
  expect(await after(setChild, await blog.call("toScene"))).toMatchObject({ scene: "honey", width: 160 });
  expect(await blog.heard("error")).toEqual([]);
});

test("each attribute is a property, also before the element is defined", async ({ page, blog }) => {
  await blog.visit("<eddy-sim id=a></eddy-sim>", "");
  const values = { paused: true, g: 2, pipeDepth: 3, overlay: ["arrows", "tracers"], controls: true, scene: water };
  await page.evaluate((values) => Object.assign(a, values) && import("/eddy/eddy.js"), values);
  expect(await blog.call("toScene")).toMatchObject({ params: { g: 2, pipeDepth: 3 }, overlay: values.overlay });
  expect(await page.evaluate(() => [a.g, a.controls, a.paused, a.pointerTarget])).toEqual([2, "", true, null]);
});

test("a value can be typed, past the slider's end too, and a refused one goes back", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused controls=g"));
  const box = page.getByRole("textbox");
  for (const [text, g] of [
    ["274", 274],
    ["1,62 m/s²", 1.62],
    ["-1", 1.62],
    ["r", 1.62],
  ]) {
    await page.getByRole("slider").press("Enter");
    await page.keyboard.type(`${text}\n`);
    await expect(box).toHaveValue(String(g));
    expect(await page.evaluate(async () => (await a.params).g)).toBe(g);
  }
  expect(await blog.mass()).toBe(0);
});

test("color takes a list of any CSS colours, and follows the page's variables", async ({ blog }) => {
  await blog.open(figure(smoke, 'paused style="--ink: oklch(62.8% 0.2577 29.23)" color="var(--ink), rgb(0 0 255)"'));
  const twoDrops = async () => {
    for (let i = 0; i < 2; i++) await blog.call("randomDrop");
    return (await blog.heard("action")).slice(-2).map(({ color }) => color);
  };
  expect(await twoDrops()).toEqual(["#ff0000", "#0000ff"]);
  await blog.set("style", "--ink: teal");
  await expect.poll(twoDrops).toEqual(["#008080", "#0000ff"]);
});

test("an early drop lands, and an early bad load leaves the attributes' scene", async ({ page, blog }) => {
  await blog.visit(`<p style="height: 3000px"></p>${figure(water, "paused")}${figure(water, "id=b paused")}`);
  await blog.call("randomDrop");
  expect(await blog.mass()).toBeGreaterThan(0);
  await expect(page.evaluate(() => b.load({ model: "lava" }))).rejects.toThrow("model");
  expect(await page.evaluate(() => b.ready.then(() => b.describe()))).toMatchObject({ model: "terrain" });
});

test("a figure whose dt is 0 does not hold up its group", async ({ blog }) => {
  await blog.open(figure(smoke, "sync=pair") + figure(smoke, "id=b sync=pair dt=0"));
  await expectToRun(blog);
});

test("a figure that is moved to another document keeps its styles, and runs", async ({ page, blog }) => {
  await blog.open(
    `${figure({ ...smoke, labels: [{ x: 9, y: 9, text: "A label" }] })}<iframe id=other srcdoc="<!doctype html>"></iframe>`,
  );
  const sim = await page.evaluateHandle(() => other.contentDocument.body.appendChild(a));
  await expect(page.frameLocator("#other").locator("[part=stage]")).toHaveCSS("border-radius", "10px");
  await expect(page.frameLocator("#other").getByText("A label")).toHaveCSS("position", "absolute");
  const time = () => sim.evaluate(async (sim) => (await sim.stats()).time);
  await expect.poll(time).toBeGreaterThan(await time());
  await sim.evaluate((sim) => document.body.prepend(sim));
  await expect(page.locator("[part=stage]")).toHaveCSS("border-radius", "10px");
});

test("Try again mends every figure", async ({ page, blog }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await blog.visit(figure(smoke) + figure(smoke, "id=b"));
  await expect(page.getByRole("button", { name: "Try again" })).toHaveCount(2);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).first().click();
  await expectToRun(blog, "b");
});
