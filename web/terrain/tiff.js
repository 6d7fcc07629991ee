/** @import { GeoTIFFImage } from "geotiff" */
/** @import { Job, Kind, Raster } from "./types.js" */
import { GeoTIFF } from "geotiff";
import { cutOff, refusal } from "./errors.js";
import { frameOf, heightUnitOf } from "./geokeys.js";
import { pictureKinds } from "./picture.js";
import { blockDecoder, noDataOf } from "./tiff-blocks.js";

const [rgb, palette, ycbcr] = [2, 3, 6];

/**
 * @param {Job} job
 * @returns {Promise<Raster>}
 */
export async function openTiff(job) {
  const image = await firstImage(job);
  const [width, height] = [image.getWidth(), image.getHeight()];
  job.go.call("checkSize", { width, height });
  await checkBlocks(image, job);

  const frame = frameOf(image);
  const band = (await image.getGDALMetadata(0)) ?? {};
  const samples = samplesOf(image);
  const pool = /** @type {any} */ (await blockDecoder(image));
  const readRasters = isConverted(image) ? image.readRGB : image.readRasters;
  return {
    width,
    height,
    frame,
    channels: isConverted(image) ? 3 : samples.length,
    kinds: kindsOf(image, samples.length, !!frame || "SCALE" in band),
    block: image.getTileHeight(),
    tolerance: image.getBitsPerSample() === 16 ? 3 * 257 : 3,
    noData: noDataOf(image),
    scale: Number(band.SCALE ?? 1),
    offset: Number(band.OFFSET ?? 0),
    heightUnit: heightUnitOf(image, String(band.UNITTYPE ?? "")),
    rows: (from, to) =>
      /** @type {any} */ (readRasters).call(image, { window: [0, from, width, to], samples, interleave: true, pool }),
  };
}

/** @param {Job} job */
async function firstImage({ size, read }) {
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
  return tiff.getImage();
}

/**
 * Refuses strips or tiles that are not all in the file, or that would take far more memory than the picture.
 * @param {GeoTIFFImage} image
 * @param {Job} job
 */
async function checkBlocks(image, { size, go }) {
  go.call("checkSize", { width: image.getTileWidth(), height: image.getTileHeight() });
  const starts = await image.fileDirectory.loadValue(image.isTiled ? "TileOffsets" : "StripOffsets");
  const lengths = await image.fileDirectory.loadValue(image.isTiled ? "TileByteCounts" : "StripByteCounts");
  const blocks =
    Math.ceil(image.getWidth() / image.getTileWidth()) * Math.ceil(image.getHeight() / image.getTileHeight());
  if (!starts || !lengths || starts.length < blocks) throw new Error("some strips or tiles are not listed");
  for (let n = 0; n < starts.length; n++) if (Number(starts[n]) + Number(lengths[n]) > size) throw cutOff("GeoTIFF");
  if (image.getBitsPerSample() > 32 && image.getSampleFormat() !== 3) {
    throw refusal("64-bit integers and complex numbers cannot be read; convert it with gdal_translate -ot Float32");
  }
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
