import { decode } from "fast-png";
import { BufferSource, Input, WEBM } from "mediabunny";
import { boxes, expect, Playground, test } from "./fixture.js";

const text = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Pastes markup into a post, and gives the set-up of the figure that it shows. */
async function paste({ site, page }, markup) {
  site.files["/post/index.html"] = `<!doctype html><title>Post</title>${markup}`;
  const post = await page.context().newPage();
  await post.goto(`${site.url}/post/`);
  const frame = markup.includes("<iframe") ? post.frameLocator("iframe") : post;
  const scene = await frame.locator("eddy-sim").evaluate(async (sim) => {
    await customElements.whenDefined("eddy-sim");
    return sim.toScene();
  });
  expect(await post.title()).toBe("Post");
  await expect(post.locator("body > :not(script)")).toHaveCount(1);
  await post.close();
  return scene;
}

test("the link, the snippet, the iframe and the JSON all carry the set-up", async ({ eddy, page, browser, site }) => {
  const caption = `</script><!--<script>"><img src=x onerror="document.title='run'"> & é`;
  await eddy.visitPaused({ ...boxes.terrain, view: "depth", gauges: [{ x: 5, y: 5, field: "depth" }] });
  await eddy.draw("Raise", [0.2, 0.3], [0.4, 0.6]);
  await eddy.draw("Spring");
  await eddy.slider("friction").press("End");
  await eddy.press("Share");
  await expect(page.getByText("other people cannot open")).toBeVisible();
  await text(page, "Caption").fill(caption);
  await expect(text(page, "Snippet")).toHaveValue(/onerror/);
  await expect(page.locator("#caption span")).toHaveText(caption);
  const scene = await eddy.scene();
  expect(scene).toMatchObject({ caption, params: { friction: 1 } });
  expect([...new Set(scene.actions.map(({ tool }) => tool))]).toEqual(["raise", "spring"]);

  const [link, snippet, iframe] = await Promise.all(
    ["Link", "Snippet", "Iframe"].map((name) => text(page, name).inputValue()),
  );
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await eddy.press("Copy link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(JSON.parse((await eddy.download("Scene JSON")).bytes)).toEqual(scene);
  expect(snippet.split("\n")).toHaveLength(5);
  expect(await paste(eddy, snippet)).toEqual(scene);
  expect(await paste(eddy, iframe)).toEqual(scene);

  const stranger = new Playground(await browser.newPage(), site);
  await stranger.visit(link);
  expect(await stranger.scene()).toEqual(scene);
  await stranger.page.close();
});

test("a built-in scene with a slider moved is said in attributes", async ({ eddy, page }) => {
  await eddy.visitPaused("?scene=plume");
  await eddy.slider("g").press("Home");
  await eddy.press("Share");
  await expect(text(page, "Snippet")).toHaveValue(/ controls="tools /);
  await page.getByLabel("sliders and tools").uncheck();
  await expect(text(page, "Snippet")).toHaveValue(/\n<eddy-sim scene="plume" g="0">\n<div [^<]+<\/div>\n<\/eddy-sim>$/);
});

test("a scene that opens tilted is shared so, until it is laid flat", async ({ eddy, page }) => {
  await eddy.visitPaused("?scene=hex");
  await expect(eddy.button("3D")).toHaveAttribute("aria-pressed", "true");
  await eddy.press("Share");
  await expect(text(page, "Snippet")).toHaveValue(/<eddy-sim scene="hex" camera="tilted" /);
  await page.keyboard.press("Escape");
  await eddy.press("3D");
  await expect(eddy.button("3D")).toHaveAttribute("aria-pressed", "false");
  await eddy.press("Share");
  await expect(text(page, "Snippet")).toHaveValue(/<eddy-sim scene="hex" controls=/);
});

test("a scene too big for a link becomes a file and the snippet that loads it", async ({ eddy, page, site }) => {
  const terrain = Array.from({ length: 192 * 108 }, (_, cell) => Math.sin(cell * cell));
  await eddy.visitPaused(boxes.pool);
  await eddy.open(
    "Rough ground.json",
    JSON.stringify({ model: "terrain", width: 192, height: 108, fields: { terrain } }),
  );
  await expect(page).toHaveTitle(/Rough/);
  await eddy.press("Share");
  await expect(page.getByText("too big for a link")).toBeVisible();
  await expect(text(page, "Link")).toBeHidden();
  const { name, bytes } = await eddy.download("Scene JSON");
  site.files[`/post/${name}`] = site.files[`/eddy/${name}`] = bytes;
  for (const kind of ["Snippet", "Iframe"]) {
    expect(await paste(eddy, await text(page, kind).inputValue())).toEqual(await eddy.scene());
  }
});

test("a picture and both clips are made, and leave the scene as it was", async ({ eddy, page }) => {
  await eddy.visitPaused({ ...boxes.smoke, height: 9 });
  await eddy.draw("Smoke");
  const time = await eddy.stat("time");
  await eddy.press("Share");
  const png = decode((await eddy.download("PNG")).bytes);
  expect(png.width).toBe(1920);
  expect(png.width / png.height).toBeCloseTo(48 / 9, 1);
  expect(new Set(png.data).size).toBeGreaterThan(100);

  await page.getByRole("button", { name: "WebM" }).click();
  await expect(page.getByRole("progressbar", { name: "Recording" })).toBeVisible();
  await eddy.press("Cancel");
  await expect(page.locator("#share-status")).toContainText("cancelled");

  const webm = new Input({ formats: [WEBM], source: new BufferSource((await eddy.download("WebM")).bytes) });
  const { packetCount, averagePacketRate } = await (await webm.getPrimaryVideoTrack()).computePacketStats();
  expect([packetCount, Math.round(averagePacketRate)]).toEqual([150, 30]);

  const gif = await page.evaluate(
    async (base64) => {
      const decoder = new ImageDecoder({
        type: "image/gif",
        data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
      });
      await Promise.all([decoder.completed, decoder.tracks.ready]);
      const { image } = await decoder.decode({ frameIndex: 40 });
      return [decoder.tracks.selectedTrack.frameCount, image.displayWidth, image.displayHeight];
    },
    (await eddy.download("GIF")).bytes.toString("base64"),
  );
  expect(gif).toEqual([80, 480, 90]);
  expect(await eddy.stat("time")).toBe(time);
});
