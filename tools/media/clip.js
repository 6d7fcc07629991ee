// The README's clip is an animated WebP: a GIF of smoke would be banded, and several times the size.
import { film, write } from "./studio.js";

const [width, rate, seconds] = [560, 20, 2];

/** Scenes, and the seconds of watching before each is filmed. */
const takes = { island: 2, ink: 2, splash: 0.2, pool: 1 };

/**
 * @param {number} value
 * @param {number} bytes
 */
function littleEndian(value, bytes) {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

/**
 * @param {string} name
 * @param {Buffer[]} parts
 */
function chunk(name, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), littleEndian(body.length, 4), body, Buffer.alloc(body.length % 2)]);
}

/** @param {Buffer} file a lossy WebP file */
function imageOf(file) {
  for (let at = 12; ; ) {
    const size = file.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (file.toString("latin1", at, at + 4) === "VP8 ") {
      return { data: file.subarray(at, end), height: file.readUInt16LE(at + 16) & 0x3fff };
    }
    at = end;
  }
}

/**
 * Joins stills into one file that loops, in WebP's extended format.
 * @param {Buffer[]} stills
 */
function animate(stills) {
  const images = stills.map(imageOf);
  const size = (/** @type {number} */ height) => [littleEndian(width - 1, 3), littleEndian(height - 1, 3)];
  const [animated, unblended] = [littleEndian(2, 4), littleEndian(2, 1)];
  const frames = images.map(({ data, height }) =>
    chunk("ANMF", Buffer.alloc(6), ...size(height), littleEndian(1000 / rate, 3), unblended, data),
  );
  const header = chunk("VP8X", animated, ...size(Math.max(...images.map(({ height }) => height))));
  return chunk("RIFF", Buffer.from("WEBP"), header, chunk("ANIM", Buffer.alloc(6)), ...frames);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export async function makeClip(browser, site) {
  const page = await browser.newPage();
  await page.goto(`${site}/blank.html`);
  const stills = [];
  for (const [scene, lead] of Object.entries(takes)) {
    stills.push(
      ...(await film(page, {
        scene,
        lead: 60 * lead,
        width,
        quality: 0.45,
        frames: rate * seconds,
        stride: 60 / rate,
        turn: 0.008,
      })),
    );
  }
  write("docs/images/clip.webp", animate(stills));
  await page.close();
}
