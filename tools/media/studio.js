import { writeFileSync } from "node:fs";

/**
 * Runs a scene in the built engine, in a page, because that is where there is a WebP encoder.
 * @param {import("@playwright/test").Page} page on the site's origin
 * @param {object} take
 * @param {string} take.scene
 * @param {number} take.lead steps before the first frame
 * @param {number} take.width
 * @param {number} take.quality from 0 to 1
 * @param {number} [take.frames]
 * @param {number} [take.stride] steps between frames
 * @returns {Promise<Buffer[]>} WebP files
 */
export async function film(page, { frames = 1, stride = 1, ...take }) {
  const files = await page.evaluate(
    async ({ scene, lead, width, quality, frames, stride }) => {
      /** @type {typeof import("../../web/engine.js")} */
      const { createSimulation } = await import(`${location.origin}/engine.js`);
      const sim = await createSimulation({ scene });
      const canvas = document.createElement("canvas");
      const files = [];
      // Trails grow only while they are painted.
      const trails = sim.describe().overlay.length ? Math.min(lead, 60) : 0;
      sim.step(lead - trails);
      for (let step = 0; step < trails; step++) {
        sim.render();
        sim.step();
      }
      for (let frame = 0; frame < frames; frame++) {
        // Painted at twice the size and scaled down, as a dense screen shows it.
        const { data, ...size } = sim.render({ width: 2 * width });
        const picture = await createImageBitmap(new ImageData(data, size.width, size.height));
        Object.assign(canvas, { width, height: Math.round(size.height / 2) });
        canvas.getContext("2d", { alpha: false })?.drawImage(picture, 0, 0, canvas.width, canvas.height);
        files.push(canvas.toDataURL("image/webp", quality).split(",")[1]);
        sim.step(stride);
      }
      sim.dispose();
      return files;
    },
    { ...take, frames, stride },
  );
  return files.map((file) => Buffer.from(file, "base64"));
}

/**
 * @param {string} path
 * @param {Buffer} contents
 */
export function write(path, contents) {
  writeFileSync(path, contents);
  console.log(`${path}: ${Math.round(contents.length / 1024)} KB`);
}
