/** @import { GeoTIFFImage } from "geotiff" */
/** @import { Job, Kind, Raster } from "./types.js" */
import { GeoTIFF } from "geotiff";
import { cutOff } from "./errors.js";
import { frameOf, heightUnitOf } from "./geokeys.js";
import { pictureKinds } from "./picture.js";
import { blockDecoder, checkBlocks, noDataOf } from "./tiff-blocks.js";

const [whiteIsZero, rgb, palette, ycbcr] = [0, 2, 3, 6];

/**
 * @param {Job} job
 * @returns {Promise<Raster>}
 */
export async function openTiff(job) {
  const tiff = await directoryOf(job);
  const image = await tiff.getImage();
  const [width, height] = [image.getWidth(), image.getHeight()];
  job.go.call("checkSize", { width, height });

  const frame = frameOf(image);
  const band = (await image.getGDALMetadata(0)) ?? {};
  const samples = samplesOf(image);
  const channels = isConverted(image) ? 3 : samples.length;
  const rows = await rowsOf(image, samples, job);
  const mask = channels === 1 && (await maskOf(tiff, image));
  const kinds = kindsOf(image, channels, !!frame || "SCALE" in band);
  const negative = kinds[0] === "grey" && colorModel(image) === whiteIsZero;
  return {
    width,
    height,
    frame,
    channels,
    kinds,
    block: image.getTileHeight(),
    tolerance: image.getBitsPerSample() === 16 ? 3 * 257 : 3,
    noData: noDataOf(image),
    scale: negative ? -1 : Number(band.SCALE ?? 1),
    offset: negative ? 2 ** image.getBitsPerSample() - 1 : Number(band.OFFSET ?? 0),
    heightUnit: heightUnitOf(image, String(band.UNITTYPE ?? "")),
    rows: mask ? masked(rows, await rowsOf(mask, [0], job)) : rows,
  };
}

/**
 * @param {GeoTIFFImage} image
 * @param {number[]} samples
 * @param {Job} job
 * @returns {Promise<Raster["rows"]>}
 */
async function rowsOf(image, samples, job) {
  await checkBlocks(image, job);
  const options = { samples, interleave: true, pool: blockDecoder(image, job) };
  /** @type {Function} */
  const read = isConverted(image) ? image.readRGB : image.readRasters;
  return (from, to) => read.call(image, { ...options, window: [0, from, image.getWidth(), to] });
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

/**
 * @param {Raster["rows"]} rows
 * @param {Raster["rows"]} maskRows
 * @returns {Raster["rows"]}
 */
const masked = (rows, maskRows) => async (from, to) => {
  const shown = await maskRows(from, to);
  return new Float32Array(await rows(from, to)).map((value, k) => (shown[k] ? value : NaN));
};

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

/** @param {GeoTIFFImage} image */
const isConverted = (image) => colorModel(image) === palette || colorModel(image) === ycbcr;

/**
 * The bands to read: a picture's three colours or else the first, and then alpha if there is any.
 * @param {GeoTIFFImage} image
 */
function samplesOf(image) {
  const colors = colorModel(image) === rgb || isConverted(image) ? [0, 1, 2] : [0];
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
  const painted = !measured && image.getSampleFormat() === 1 && image.getBitsPerSample() <= 16;
  return channels >= 3 || painted ? pictureKinds(channels) : ["heights", "grey"];
}
