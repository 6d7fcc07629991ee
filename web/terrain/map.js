// Reads an aerial picture or a street map, and draws the part that lies on some ground. It needs a browser.
/** @import { Frame, Job, Place, Raster, Watch } from "./types.js" */
import { loadModule } from "../engine/module.js";
import { Runtime } from "../engine/runtime.js";
import { partsOf, reporter } from "./content.js";
import { sortDelivery } from "./delivery.js";
import { refusal } from "./errors.js";
import { georeferenceOf, loadCrs, webTileOf } from "./frame.js";
import { checkSize } from "./limits.js";
import { baseName } from "./names.js";
import { formatOf } from "./sniff.js";

/**
 * A picture that is small enough to keep. `frame` is that of a single cell which covers all of it.
 * @typedef {{ name: string, picture: Blob, frame?: Frame, crs?: string }} MapPicture
 */

/** The longer side of a map as it is kept, and as it is draped. */
const [keptSide, drapedSide] = [4096, 2048];

/**
 * @param {number} width
 * @param {number} height
 * @param {number} side the most that the longer side may be
 */
function canvasFor(width, height, side) {
  const scale = Math.min(side / Math.max(width, height), 1);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  return context;
}

/**
 * @param {File[]} files one picture, perhaps zipped, and its side files
 * @param {Watch} watch
 * @returns {Promise<MapPicture>}
 */
export async function readMap(files, watch) {
  for (const file of files) checkSize(file.size);
  const given = files.map((file) => ({ name: file.name, content: file }));
  const [{ name, load, beside }, ...others] = await sortDelivery(given, []);
  if (others.length > 0) throw refusal("a map is one picture; open one at a time");
  const content = await load();
  const go = await Runtime.start(await loadModule("files"));
  try {
    /** @type {Job} */
    const job = { ...partsOf(content), name, beside, hints: {}, go, report: reporter(watch) };
    const isTiff = (await formatOf(job).catch(() => "")) === "GeoTIFF";
    const raster = isTiff ? await (await import("./tiff.js")).openTiff(job) : undefined;
    const { width, height, canvas } = raster ? await paintRaster(raster, job) : await paintPicture(content);
    const tile = webTileOf(name, { width, height });
    const { frame = tile?.frame, crs } = await georeferenceOf(job, raster ?? {});
    const { dx = 0, dy = 0, xPerRow = 0, yPerColumn = 0 } = /** @type {Partial<Frame>} */ (frame ?? {});
    const steps = { dx: dx * width, yPerColumn: yPerColumn * width, dy: dy * height, xPerRow: xPerRow * height };
    return {
      name: baseName(name),
      picture: await canvas.convertToBlob({ type: "image/webp", quality: 0.92 }),
      frame: frame && { ...frame, ...steps },
      crs: tile && frame === tile.frame ? "EPSG:3857" : crs?.text,
    };
  } finally {
    go.stop();
  }
}

/** @param {import("./types.js").Content} content */
async function paintPicture(content) {
  const image = await createImageBitmap(new Blob([/** @type {BlobPart} */ (content)])).catch((cause) => {
    throw refusal("this is no picture that can be read: a map is a PNG, JPEG, WebP or GeoTIFF", cause);
  });
  const { width, height } = image;
  const context = canvasFor(width, height, keptSide);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  image.close();
  return { width, height, canvas: context.canvas };
}

/**
 * @param {Raster} raster
 * @param {Job} job
 */
async function paintRaster({ width, height, channels, rows, noData, block = 1 }, { report }) {
  const context = canvasFor(width, height, keptSide);
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  const band = block * Math.ceil(64 / block);
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  for (let top = 0, j = 0; top < height; top += band) {
    const samples = await rows(top, Math.min(top + band, height));
    const scale = samples instanceof Uint16Array ? 1 / 257 : 1;
    const rowOf = () => Math.floor(((j + 0.5) * height) / image.height) - top;
    for (; j < image.height && rowOf() < band; j++) {
      for (let i = 0, start = rowOf() * width, to = 4 * j * image.width; i < image.width; i++, to += 4) {
        const at = channels * (start + Math.floor(((i + 0.5) * width) / image.width));
        const isGap = samples[at] === noData && samples[at + green] === noData && samples[at + blue] === noData;
        image.data[to] = scale * samples[at];
        image.data[to + 1] = scale * samples[at + green];
        image.data[to + 2] = scale * samples[at + blue];
        image.data[to + 3] = isGap ? 0 : channels % 2 ? 255 : scale * samples[at + channels - 1];
      }
    }
    await report(top / height);
  }
  context.putImageData(image, 0, 0);
  return { width, height, canvas: context.canvas };
}

/**
 * Returns a function from the ground's coordinates to the map's.
 * Where either system is unknown, they are taken to be one.
 * @param {string | undefined} ground
 * @param {string | undefined} map
 * @returns {Promise<((point: number[]) => number[]) | undefined>} nothing if they are the same
 */
async function reprojection(ground, map) {
  if (!ground || !map || ground === map) return undefined;
  const [{ toLonLat }, { fromLonLat }] = await Promise.all([loadCrs(ground), loadCrs(map)]);
  return toLonLat && fromLonLat && ((point) => fromLonLat(toLonLat(point)));
}

/**
 * Draws a map as a picture that covers a place, transparent where the map does not reach.
 * @param {MapPicture & { frame: Frame }} map
 * @param {Place} place
 * @param {number} aspect the ground's true width over its height
 * @returns {Promise<Blob | undefined>} nothing if the map lies elsewhere
 */
export async function drapeMap({ picture, frame, crs }, place, aspect) {
  const reproject = await reprojection(place.crs, crs);
  const context = canvasFor(drapedSide * Math.max(aspect, 1), drapedSide * Math.max(1 / aspect, 1), drapedSide);
  const { width, height } = context.canvas;
  const { x, y, dx, dy, xPerRow = 0, yPerColumn = 0 } = frame;
  const fromMap = new DOMMatrix([dx, yPerColumn, xPerRow, dy, x, y]).inverse();
  /** @type {(column: number, row: number) => DOMPoint} where a pixel's corner is, in shares of the map */
  const onMap = (column, row) => {
    const point = [place.left + (place.width * column) / width, place.bottom + place.height * (1 - row / height)];
    return fromMap.transformPoint(new DOMPoint(...(reproject?.(point) ?? point)));
  };
  const image = await createImageBitmap(picture);
  // Within a piece this small, one projection is an affine map of another to well under a pixel.
  const piece = reproject ? 128 : drapedSide;
  let touches = false;
  for (let top = 0; top < height; top += piece) {
    for (let left = 0; left < width; left += piece) {
      const [right, bottom] = [Math.min(left + piece, width), Math.min(top + piece, height)];
      const corners = [onMap(left, top), onMap(right, top), onMap(left, bottom), onMap(right, bottom)];
      const overlaps = (/** @type {"x" | "y"} */ axis) =>
        corners.some((corner) => corner[axis] > 0) && corners.some((corner) => corner[axis] < 1);
      if (!overlaps("x") || !overlaps("y")) continue;
      touches = true;
      const [origin, east, south] = corners;
      const toMap = new DOMMatrix([
        east.x - origin.x,
        east.y - origin.y,
        south.x - origin.x,
        south.y - origin.y,
        origin.x,
        origin.y,
      ]);
      context.save();
      context.setTransform(right - left, 0, 0, bottom - top, left, top);
      context.beginPath();
      context.rect(0, 0, 1, 1);
      context.clip();
      context.setTransform(context.getTransform().multiply(toMap.inverse()));
      context.drawImage(image, 0, 0, 1, 1);
      context.restore();
    }
  }
  image.close();
  return touches ? context.canvas.convertToBlob() : undefined;
}
