import { encodeLink } from "../../../web/link.js";
import { boxes, expect, test } from "./fixture.js";

test("a reload keeps what was built, and a link neither shows nor destroys it", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.pool);
  await eddy.draw("Wall");
  await eddy.slider("g").press("End");
  await expect.poll(async () => (await eddy.kept())[0]?.params.g).toBe(30);
  const built = await eddy.scene();
  await page.reload();
  await eddy.ready();
  expect(await eddy.scene()).toEqual(built);

  await eddy.visitPaused(boxes.pool);
  expect(await eddy.total("wall")).toBe(0);
  await eddy.visitPaused();
  expect(await eddy.scene()).toEqual(built);

  await eddy.visitPaused(boxes.smoke);
  await eddy.draw("Wall");
  await expect.poll(eddy.kept).toHaveLength(2);
  await eddy.press("Scenes");
  await page.locator(".draft .tile").last().click();
  await expect.poll(eddy.scene).toEqual(built);
  await eddy.press("Reset");
  await expect.poll(() => eddy.total("wall")).toBe(0);
});

test("it runs where storage is forbidden, and says so once there is work to lose", async ({ eddy, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("access is denied", "SecurityError");
    };
  });
  await eddy.visitPaused(boxes.pool);
  await expect(eddy.message).toBeHidden();
  await eddy.draw("Wall");
  await expect(eddy.message).toContainText("will not keep your work (access is denied)");
});

test("a bad link gets a message, and the running scene is kept", async ({ eddy, page }) => {
  const link = await encodeLink(boxes.smoke);
  await eddy.visitPaused(boxes.pool);
  const scene = await eddy.scene();
  const links = [
    [link.slice(0, -9), /cut off/],
    [link.replace("#s=1", "#s=2"), /newer/],
    [await encodeLink({ ...boxes.smoke, params: { dt: -1 } }), /params\.dt/],
  ];
  for (const [hash, message] of links) {
    await page.goto(eddy.home + hash);
    await expect(eddy.message).toContainText(message);
    expect(await eddy.scene()).toEqual(scene);
  }
  await page.goto(eddy.home + link);
  await expect.poll(eddy.scene).toMatchObject(boxes.smoke);
  await expect(eddy.message).toBeHidden();

  await eddy.visitPaused("?scene=<b>nope");
  await expect(eddy.message).toContainText("There is no scene called “<b>nope”.");
  await eddy.press("Step");
  await expect.poll(() => eddy.stat("time")).toBeGreaterThan(0);
});

test("files are known by content, and a bad one leaves the scene running", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.smoke);
  await eddy.draw("Smoke");
  await eddy.press("Share");
  const { bytes: state } = await eddy.download("Save state");
  await page.keyboard.press("Escape");
  const smoke = await eddy.total("smoke");

  const text = (caption) => `\ufeff${JSON.stringify({ ...boxes.pool, caption }, null, 2).replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"]) {
    await eddy.open("<i>scene.png", Buffer.from(text(`<b>é ${encoding}`), encoding));
    await expect(page.locator("#caption")).toHaveText(`<i>scene.png <b>é ${encoding}`);
  }

  const scene = await eddy.scene();
  const refused = [
    ['{\n  "model": "pool",\n}', /<b>bad\.json.*line 3/],
    ['{"model": "pool", "version": 2}', /newer/],
    ['[{"model": "pool"}]', /expected JSON such as/],
    [state.subarray(0, 500), /damaged/],
    ["%PDF-1.7\n", /PDF/],
    ["", /empty/],
  ];
  for (const [contents, message] of refused) {
    await eddy.open("<b>bad.json", contents);
    await expect(eddy.message).toContainText(message);
    expect(await eddy.scene()).toEqual(scene);
  }

  const dataTransfer = await page.evaluateHandle((base64) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "moment"));
    return transfer;
  }, state.toString("base64"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator("#caption")).toContainText("moment");
  expect(await eddy.total("smoke")).toBe(smoke);
});

test("opened ground outlasts a reload, and undo leaves it", async ({ eddy, page }) => {
  await eddy.visitPaused(boxes.pool);
  const heights = Array.from({ length: 144 }, (_, cell) => 100 + (cell % 12) ** 2).join(" ");
  await eddy.open("hill.asc", `ncols 12\nnrows 12\nxllcorner 0\nyllcorner 0\ncellsize 30\n${heights}\n`);
  await expect(page).toHaveTitle("hill.asc · Eddy");
  await eddy.press("Undo");
  await expect(page).toHaveTitle("Shared scene · Eddy");
  expect(await eddy.scene()).toMatchObject(boxes.pool);
  await page.keyboard.press("Control+Shift+Z");
  await expect(page).toHaveTitle("hill.asc · Eddy");
  await expect.poll(eddy.kept).toHaveLength(1);
  const scene = await eddy.scene();
  await page.reload();
  await eddy.ready();
  expect(await eddy.scene()).toEqual(scene);
});
