import { expect, figure, pool, smoke, swipe, test, water } from "./fixture.js";

async function drag(page, from, to, steps = 1) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps });
  await page.mouse.up();
}

test.describe("at an odd pixel ratio", () => {
  test.use({ deviceScaleFactor: 1.75 });

  test("the pointer lands exactly under scrolling, zoom, transforms and cropping", async ({ page, blog }) => {
    await blog.open(`<div id=box style="margin: 300px 100px 900px">${figure(smoke, "paused controls=none")}</div>`);
    await page.evaluate(() => scrollTo(0, 137));
    const styles = [
      "",
      "zoom: 1.3",
      "scale: -0.6 0.8",
      "rotate: 37deg",
      "transform: perspective(500px) rotateY(35deg)",
    ];
    for (const style of [...styles, "cover"]) {
      await blog.set("style", style === "cover" ? "height: 400px" : style);
      await blog.set("fit", style === "cover" ? style : null);
      // A mark placed by the browser's own layout says where the point is.
      const [x, y] = await page.locator("#a canvas").evaluate((canvas) => {
        const mark = canvas.parentElement.appendChild(document.createElement("div"));
        mark.style.cssText = "position: absolute; left: 62.5%; top: 25%";
        const { x, y } = mark.getBoundingClientRect();
        mark.remove();
        return [x, y];
      });
      await page.mouse.click(x, y);
      await blog.mass();
      const action = (await blog.heard("action")).at(-1);
      expect(Math.hypot(action.x - 40, action.y - 8), style).toBeLessThan(0.02);
      expect(await blog.at(40, 8)).toEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
    }
    expect(await blog.heard("strokeend")).toHaveLength(6);
    expect(await page.locator("#a canvas").boundingBox()).toMatchObject({ width: 800, height: 400 });
  });
});

test("a stroke is an even line, and holds as much, at any event rate", async ({ page, blog }) => {
  await blog.open(figure(water, "paused"));
  const masses = [];
  for (const events of [1, 4, 100]) {
    await blog.call("reset");
    // All at one instant, so that nothing is poured for the time that passes.
    const { mass, line } = await page.locator("#a canvas").evaluate(async (canvas, events) => {
      const send = (type, x) => {
        const { x: clientX, y: clientY } = a.toClient(x, 16.5);
        const event = new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true });
        canvas.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 0 }));
      };
      send("pointerdown", 8);
      for (let i = 1; i <= events; i++) send("pointermove", 8 + (48 * i) / events);
      send("pointerup", 56);
      const { data } = await a.read("depth");
      return { mass: (await a.stats()).mass, line: [...data.slice(16 * 64 + 12, 16 * 64 + 52)] };
    }, events);
    expect(Math.min(...line) / Math.max(...line), `${events} events`).toBeGreaterThan(0.8);
    masses.push(mass);
  }
  expect(Math.min(...masses) / Math.max(...masses)).toBeGreaterThan(0.95);
});

test("holding keeps pouring, and the actions replay to the same state", async ({ page, blog }) => {
  await blog.open(figure(water, "paused") + figure(water, "id=b paused"));
  await page.evaluate(() => {
    a.addEventListener("action", ({ detail }) => b.apply(detail));
    a.addEventListener("strokestart", async () => Object.assign(window, { before: await a.stats() }));
  });
  await page.mouse.move(...(await blog.at(20, 16)));
  await page.mouse.down();
  const first = await blog.mass();
  await expect.poll(() => blog.mass()).toBeGreaterThan(2 * first);
  await page.mouse.move(...(await blog.at(70, 40)), { steps: 3 });
  await page.mouse.up();
  const mass = await blog.mass();
  await blog.frames(5);
  expect([await blog.mass(), await blog.mass("b")]).toEqual([mass, mass]);
  expect(await page.evaluate(() => before.mass)).toBe(0);
});

test("smoke follows the pointer in simulated time, in colours that vary unless one is set", async ({ page, blog }) => {
  await blog.open(figure(smoke, "paused"));
  const stroke = async () => {
    await page.locator("#a canvas").evaluate((canvas) => {
      for (const [i, type] of ["pointerdown", ...Array(20).fill("pointermove"), "pointerup"].entries()) {
        const { x: clientX, y: clientY } = a.toClient(10 + 0.1 * i, 16);
        const event = new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true });
        canvas.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 10 * i }));
      }
    });
    await blog.mass();
    return (await blog.heard("action")).at(-1);
  };
  const first = await stroke();
  await blog.set("dt", 1 / 120);
  const second = await stroke();
  expect([first.vx, first.vy, second.vx]).toEqual([expect.closeTo(10, 1), expect.closeTo(0), expect.closeTo(20, 1)]);
  expect(second.color).not.toBe(first.color);
  await blog.set("color", "#ff8800");
  expect((await stroke()).color).toBe("#ff8800");
});

test("a click with a source of waves places one, and a drag lays a line of it", async ({ page, blog }) => {
  await blog.open(figure({ ...pool, params: { radius: 0.15 } }, "paused tool=source"));
  await page.mouse.click(...(await blog.at(5, 2)));
  await drag(page, await blog.at(1, 0.5), await blog.at(1, 2.5), 5);
  const sources = (await blog.call("toScene")).actions.map(({ tool, x, y, to }) => ({ tool, x, y, to }));
  expect(sources).toEqual([
    { tool: "source", x: 5, y: 2 },
    { tool: "source", x: 1, y: 0.5, to: [1, 2.5] },
  ]);
  await blog.call("step", 8);
  const rise = async (x, y) => Math.abs((await blog.call("probe", x, y)).height - 0.5);
  expect(await rise(1, 1.5)).toBeGreaterThan(100 * (await rise(3, 1.5)));
});

test("a body can be dragged, but not out of the domain", async ({ page, blog }) => {
  await blog.open(figure({ ...smoke, bodies: [{ shape: "round", x: 20, y: 16, size: 8 }] }));
  await page.mouse.move(...(await blog.at(21, 17)));
  await expect(page.locator("#a canvas")).toHaveCSS("cursor", "grab");
  await drag(page, await blog.at(21, 17), await blog.at(41, 60), 4);
  await expect.poll(() => blog.call("bodies")).toMatchObject([{ x: expect.closeTo(40, 1), y: expect.closeTo(28, 1) }]);
  expect(await blog.heard("action")).toEqual([]);
});

test.describe("a floating body that is held still rises, and falls when it is let go", () => {
  test.use({ hasTouch: true });

  /** Each presses on the middle, and gives a way to move 1.28 m to the right and one to let go. */
  const holders = {
    async mouse({ mouse }, from, to) {
      await mouse.move(...from);
      await mouse.down();
      return [() => mouse.move(...to), () => mouse.up()];
    },
    async finger(page, from, to) {
      const session = await page.context().newCDPSession(page);
      const send = (type, ...points) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
      await send("touchStart", from);
      return [() => send("touchMove", to), () => send("touchEnd")];
    },
    async keyboard(page) {
      await page.locator("#a canvas").focus();
      await page.keyboard.down("Enter");
      const stride = () => page.keyboard.press("Shift+ArrowRight");
      return [() => stride().then(stride), () => page.keyboard.up("Enter")];
    },
  };

  for (const [name, hold] of Object.entries(holders)) {
    test(`by ${name}`, async ({ page, blog }) => {
      const bodies = [{ shape: "box", x: 3.2, y: 1.6, size: [0.6, 0.6, 0.3] }];
      await blog.open(figure({ ...pool, bodies }, "touch=always resolution=128"));
      const body = async () => (await blog.call("bodies"))[0];
      const [move, letGo] = await hold(page, await blog.at(3.2, 1.6), await blog.at(4.48, 1.6));
      await expect.poll(async () => (await body()).z).toBeGreaterThan(0.5 + 0.3);
      await move();
      await expect.poll(async () => (await body()).x).toBeCloseTo(4.48, 1);
      await letGo();
      await expect.poll(async () => (await body()).z).toBeLessThan(0.6);
      expect((await body()).held).toBe(false);
    });
  }
});

test("two figures in a group answer to one pointer, and pause and reset together", async ({ page, blog }) => {
  await blog.open(figure(water, "sync=pair") + figure({ ...water, width: 32, height: 16 }, "id=b sync=pair"));
  await page.locator("#b").getByRole("button", { name: "Pause" }).click();
  await expect(page.locator("#a")).toHaveAttribute("paused");
  await page.mouse.click(...(await blog.at(40, 8)));
  expect(await blog.mass("b")).toBeGreaterThan(0);
  expect((await blog.heard("action", "b"))[0]).toMatchObject({ x: expect.closeTo(20), y: expect.closeTo(4) });
  await blog.call("reset");
  expect([await blog.mass("b"), await blog.time("b")]).toEqual([0, 0]);
});

test("as a hero background it follows the mouse, while links, selection and scrolling work", async ({ page, blog }) => {
  await blog.open(`<header style="position: relative; height: 320px; margin-bottom: 2000px">
    <h2>Select these words</h2><a href="#followed">A link</a>
    ${figure(
      smoke,
      `pointer=hover pointer-target=header color=#ff0000 transparent controls=none fit=cover
      style="position: absolute; inset: 0"`,
    )}</header>`);
  const { x, y } = await page.locator("h2").boundingBox();
  await page.mouse.move(x + 300, y + 10);
  await page.mouse.move(x + 1, y + 10, { steps: 5 });
  expect(await blog.mass()).toBeGreaterThan(0);
  expect(new Set((await blog.heard("action")).map(({ color }) => color))).toEqual(new Set(["#ff0000"]));
  await drag(page, [x + 1, y + 10], [x + 500, y + 10], 3);
  expect(await page.evaluate(() => String(getSelection()))).toContain("Select these words");
  await page.getByRole("link").click();
  expect(page.url()).toContain("#followed");
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 400, height: 700 } });

  test("a finger scrolls until it taps; then several draw, until Done", async ({ page, blog }) => {
    await blog.open(`<p style="height: 200px"></p>${figure(water, "paused")}<p style="height: 3000px"></p>`);
    const scrolled = () => page.evaluate(() => scrollY);
    await swipe(page, [await blog.at(32, 28)]);
    await expect.poll(scrolled).toBeGreaterThan(0);
    expect(await blog.mass()).toBe(0);

    await page.locator("#a canvas").tap();
    await expect(page.getByRole("button", { name: "Done" })).toBeVisible();
    await blog.frames(3);
    const before = await scrolled();
    await swipe(page, [await blog.at(20, 20), await blog.at(50, 20)]);
    for (const x of [20, 50]) expect((await blog.call("probe", x, 15)).depth).toBeGreaterThan(0);
    expect(await scrolled()).toBe(before);

    await page.getByRole("button", { name: "Done" }).tap();
    await blog.frames(3);
    await swipe(page, [await blog.at(32, 28)]);
    await expect.poll(scrolled).toBeGreaterThan(before);
  });

  test('with touch="always" a finger draws at once, and with pointer="none" nothing does', async ({ page, blog }) => {
    await blog.open(figure(water, "paused touch=always"));
    await swipe(page, [await blog.at(32, 28)]);
    const mass = await blog.mass();
    expect(mass).toBeGreaterThan(0);
    await blog.set("pointer", "none");
    await page.locator("#a canvas").tap();
    await page.keyboard.press("r");
    expect(await blog.mass()).toBe(mass);
  });
});
