import { expect, test } from "@playwright/test";
import * as engine from "../../dist/engine.js";
import { missing } from "../../tools/lib/browsers.js";
import { inFirefox } from "../../tools/lib/firefox.js";
import { host } from "../../tools/lib/host.js";

/** Plays the same strokes on scenes of every kind, and hashes each state. It is also run as a page's source. */
async function hashes({ createSimulation }) {
  const found = {};
  for (const scene of ["ink", "wind-tunnel", "honey", "island", "delta", "hex", "pool", "rain"]) {
    const sim = await createSimulation({ scene });
    const { extent, tools } = sim.describe();
    for (const [i, { name }] of tools.entries()) {
      sim.apply({ tool: name, x: (extent[0] * (i + 2)) / 11, y: extent[1] / 3, vx: 1, vy: -0.5 });
      sim.step(4);
    }
    found[scene] = new Uint8Array(await crypto.subtle.digest("SHA-256", sim.save())).join();
    sim.dispose();
  }
  return found;
}

const files = {
  "/index.html": `<script type="module">
    const found = await (${hashes})(await import("./engine.js"));
    fetch("/", { method: "POST", body: JSON.stringify(found) });
  </script>`,
};

test("Chromium reaches the same state as Node", async ({ page }) => {
  let found;
  const site = await host({ files, onPost: (posted) => (found = posted) });
  await page.goto(site.url);
  const expected = await hashes(engine);
  await expect.poll(() => found).toEqual(expected);
  site.close();
});

test("Firefox reaches the same state as Node", async () => {
  test.skip(Boolean(missing("firefox-esr", "firefox-esr", "firefox")));
  expect(await inFirefox({ files })).toEqual(await hashes(engine));
});
