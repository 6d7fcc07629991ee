import { writeFileSync } from "node:fs";

/**
 * Runs a scene in the built engine, in a page, because that is where there is a WebP encoder.
 * Every picture is 16:9, and tilted if the scene opens so.
 * @param {import("@playwright/test").Page} page on the site's origin
 * @param {object} take
 * @param {string} take.scene
 * @param {number} take.lead steps before the first frame
 * @param {number} take.width
 * @param {number} take.quality from 0 to 1
 * @param {number} [take.frames]
 * @param {number} [take.stride] steps between frames
 * @param {number} [take.turn] radians by which a tilted camera goes round between frames
 * @returns {Promise<Buffer[]>} WebP files
 */
export async function film(page, { frames = 1, stride = 1, turn = 0, ...take }) {
  const files = await page.evaluate(
    async ({ scene, lead, width, quality, frames, stride, turn }) => {
      /** @type {typeof import("../../web/engine.js")} */
      const { createSimulation } = await import(`${location.origin}/engine.js`);
      const sim = await createSimulation({ scene });
      const { overlay, tilted, view, extent } = sim.describe();
      const height = Math.round((width * 9) / 16);
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
      context.imageSmoothingQuality = "high";
      // Painted at twice the size and scaled down, as a dense screen shows it. A flat picture is cropped to fit.
      const size =
        tilted || view === "section"
          ? { width: 2 * width, height: 2 * height }
          : { width: 2 * Math.ceil(Math.max(width, (height * extent[0]) / extent[1])) };
      /** @param {number} frame */
      const render = (frame) =>
        sim.render({ ...size, ...(tilted && { camera: { ...tilted, yaw: (tilted.yaw ?? 0) + frame * turn } }) });
      const files = [];
      // Trails grow only while they are painted.
      const trails = overlay.some((name) => ["streaks", "tracers"].includes(name)) ? Math.min(lead, 60) : 0;
      sim.step(lead - trails);
      for (let step = 0; step < trails; step++) {
        render(0);
        sim.step();
      }
      for (let frame = 0; frame < frames; frame++) {
        const { data, width: across, height: down } = render(frame);
        const picture = await createImageBitmap(new ImageData(data, across, down));
        context.drawImage(picture, (width - across / 2) / 2, (height - down / 2) / 2, across / 2, down / 2);
        files.push(canvas.toDataURL("image/webp", quality).split(",")[1]);
        sim.step(stride);
      }
      sim.dispose();
      return files;
    },
    { ...take, frames, stride, turn },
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
