/** @import { GeoTIFFImage } from "geotiff" */
/** @import { Job, Kind, Raster } from "./types.js" */
import { GeoTIFF } from "geotiff";
import { crsOfGeoKeys } from "./crs.js";
import { cutOff } from "./errors.js";
import { frameOf, heightScaleOf } from "./geokeys.js";
import { isRamp, pictureKinds } from "./picture.js";
import { absentBlocks, blockDecoder, checkBlocks } from "./tiff-blocks.js";

const [whiteIsZero, rgb, palette, ycbcr] = [0, 2, 3, 6];

/**
 * @param {Job} job
 * @returns {Promise<Raster>}
 */
export async function openTiff(job) {
  const tiff = await directoryOf(job);
  const image = await tiff.getImage();
  const [width, height, bits] = [image.getWidth(), image.getHeight(), image.getBitsPerSample()];
  job.go.call("checkSize", { width, height });
  await checkBlocks(image, job);

  const frame = frameOf(image);
  const band = (await image.getGDALMetadata(0)) ?? {};
  const measured = Boolean(frame || "SCALE" in band || (await job.beside("world")));
  const crs = crsOfGeoKeys(image.getGeoKeys() ?? {});
  const common = { width, height, frame, crs, block: image.getTileHeight() };
  const pool = blockDecoder(image, job);

  /** @returns {Promise<Raster>} */
  async function asStored() {
    const samples = samplesOf(image);
    const channels = samples.length;
    const kinds = kindsOf(image, channels, measured);
    const negative = kinds[0] === "grey" && colorModel(image) === whiteIsZero;
    const scaling = negative ? { scale: -1, offset: 2 ** bits - 1 } : heightScaleOf(image, band);
    const stored = rowsOf(image, image.readRasters, { samples, pool });
    const rows = channels === 1 ? await withGaps(stored, tiff, image, job) : stored;
    const noData = image.getGDALNoData() ?? undefined;
    return { ...common, ...scaling, channels, kinds, rows, noData, tolerance: bits === 16 ? 3 * 257 : 3 };
  }

  // No picture needs more than 256 colours in a table, so wider samples are heights that it only tints.
  const indexed = colorModel(image) === palette;
  if (indexed ? bits > 8 : colorModel(image) !== ycbcr) return asStored();
  const ramp = indexed && isRamp(await colorsOf(image));
  if (ramp && measured) return asStored();
  const rows = rowsOf(image, image.readRGB, { pool });
  return {
    ...common,
    channels: 3,
    kinds: pictureKinds(3),
    tolerance: 3,
    rows,
    tinted: ramp,
    indices: indexed ? asStored : undefined,
  };
}

/**
 * @param {GeoTIFFImage} image
 * @param {Function} read one of its methods
 * @param {{ samples?: number[], pool: unknown }} options
 * @returns {Raster["rows"]}
 */
const rowsOf = (image, read, options) => (from, to) =>
  read.call(image, { ...options, interleave: true, window: [0, from, image.getWidth(), to] });

/** @param {GeoTIFFImage} image */
async function colorsOf(image) {
  const table = (await image.fileDirectory.loadValue("ColorMap")) ?? [];
  const count = table.length / 3;
  return Array.from({ length: count }, (_, n) => [0, 1, 2].map((channel) => Number(table[channel * count + n]) / 257));
}

/**
 * Sets to NaN the cells that a mask hides, and those of absent blocks where the file has a no-data value.
 * @param {Raster["rows"]} rows
 * @param {GeoTIFF} tiff
 * @param {GeoTIFFImage} image
 * @param {Job} job
 * @returns {Promise<Raster["rows"]>}
 */
async function withGaps(rows, tiff, image, job) {
  const mask = await maskOf(tiff, image);
  if (mask) await checkBlocks(mask, job);
  const maskRows = mask && rowsOf(mask, mask.readRasters, { samples: [0], pool: blockDecoder(mask, job) });
  const isAbsent = image.getGDALNoData() === null ? undefined : await absentBlocks(image);
  if (!maskRows && !isAbsent) return rows;
  const width = image.getWidth();
  return async (from, to) => {
    const shown = await maskRows?.(from, to);
    const isGap = (/** @type {number} */ k) => shown?.[k] === 0 || isAbsent?.(k % width, from + Math.floor(k / width));
    return new Float32Array(await rows(from, to)).map((value, k) => (isGap(k) ? NaN : value));
  };
}

/**
 * Some files mark missing cells in a second image, which GDAL writes next or after the overviews.
 * @param {GeoTIFF} tiff
 * @param {GeoTIFFImage} image
 */
async function maskOf(tiff, image) {
  const [fullSizeMask, mostImages] = [4, 32];
  for (let n = 1, other = image; n < mostImages && other.fileDirectory.nextIFDByteOffset; n++) {
    other = await tiff.getImage(n);
    if (other.fileDirectory.getValue("NewSubfileType") === fullSizeMask) return other;
  }
  return undefined;
}

/** @param {Job} job */
async function directoryOf({ size, read }) {
  const fetch = (/** @type {{ offset: number, length: number }[]} */ slices) =>
    Promise.all(
      slices.map(async ({ offset, length }) => {
        if (offset >= size) throw cutOff("GeoTIFF");
        return (await read(offset, offset + length)).buffer;
      }),
    );
  const tiff = await GeoTIFF.fromSource(/** @type {any} */ ({ fetch }));
  // Left to read its lists later, geotiff takes them all to be little-endian.
  tiff.parser.eager = true;
  return tiff;
}

/** @param {GeoTIFFImage} image */
const colorModel = (image) => Number(image.fileDirectory.getValue("PhotometricInterpretation"));

/**
 * The bands to read: a picture's three colours or else the first, and then alpha if there is any.
 * @param {GeoTIFFImage} image
 */
function samplesOf(image) {
  const colors = colorModel(image) === rgb ? [0, 1, 2] : [0];
  const lastExtra = image.fileDirectory.getValue("ExtraSamples")?.at(-1);
  return lastExtra ? [...colors, image.getSamplesPerPixel() - 1] : colors;
}

/**
 * @param {GeoTIFFImage} image
 * @param {number} channels
 * @param {boolean} measured whether the file has a place or a scale
 * @returns {Kind[]}
 */
function kindsOf(image, channels, measured) {
  const tinted = colorModel(image) === palette && image.getBitsPerSample() > 8;
  const painted = !measured && !tinted && image.getSampleFormat() === 1 && image.getBitsPerSample() <= 16;
  return channels >= 3 || painted ? pictureKinds(channels) : ["heights", "grey"];
}
