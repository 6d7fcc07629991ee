// geotiff decompresses strips and tiles. This mends the cases that it would silently get wrong, or is slow at.
/** @import { GeoTIFFImage } from "geotiff" */
/** @import { Job } from "./types.js" */
import { getDecoder } from "geotiff";
import { cutOff, refusal } from "./errors.js";
import { swapBytes } from "./raw.js";
import { codecs, lerc, zstandard } from "./tiff-codecs.js";

const [differences, floatDifferences] = [2, 3];

/**
 * Refuses strips or tiles that are too large, that are not all in the file, or that geotiff cannot decode.
 * @param {GeoTIFFImage} image
 * @param {Job} job
 */
export async function checkBlocks(image, { size, go }) {
  go.call("checkSize", { width: image.getTileWidth(), height: image.getTileHeight() });
  if (image.getTileWidth() * image.getTileHeight() * image.getBytesPerPixel() >= 2 ** 30) {
    throw refusal("one strip or tile takes 1 GB or more; convert it with gdal_translate -b 1 -co TILED=YES");
  }
  const starts = await image.fileDirectory.loadValue(image.isTiled ? "TileOffsets" : "StripOffsets");
  const lengths = await image.fileDirectory.loadValue(image.isTiled ? "TileByteCounts" : "StripByteCounts");
  const blocks =
    Math.ceil(image.getWidth() / image.getTileWidth()) * Math.ceil(image.getHeight() / image.getTileHeight());
  if (!starts || !lengths || starts.length < blocks) throw new Error("some strips or tiles are not listed");
  for (let n = 0; n < starts.length; n++) if (Number(starts[n]) + Number(lengths[n]) > size) throw cutOff("GeoTIFF");
  const compression = image.fileDirectory.getValue("Compression") ?? 1;
  if (!(compression in codecs)) {
    const advice = "convert it with gdal_translate -co COMPRESS=DEFLATE";
    throw refusal(`the GeoTIFF's compression (number ${compression}) cannot be read; ${advice}`);
  }
  if (image.getBitsPerSample() > 32 && image.getSampleFormat() !== 3) {
    throw refusal("64-bit integers and complex numbers cannot be read; convert it with gdal_translate -ot Float32");
  }
}

/**
 * Returns what `readRasters` takes as its `pool`. Its blocks are little-endian, whatever the file is.
 * @param {GeoTIFFImage} image
 * @param {Job} job
 */
export function blockDecoder(image, { go }) {
  const sampleSize = image.getBitsPerSample() / 8;
  const swapped = !image.littleEndian && Number.isInteger(sampleSize);
  image.littleEndian = true;
  /**
   * @param {number} compression
   * @param {any} parameters
   */
  const decoderFor = async (compression, parameters) => {
    const { predictor, tileWidth, planarConfiguration } = parameters;
    const channels = planarConfiguration === 2 ? 1 : image.getSamplesPerPixel();
    const wide = predictor === differences && sampleSize === 8;
    const decoder = await decoderOf(compression, { ...parameters, predictor: wide ? 1 : predictor });
    const size = tileWidth * image.getTileHeight() * channels * Math.ceil(sampleSize);
    const decode = decoder.decodeBlock.bind(decoder);
    decoder.decodeBlock = async (packed) => {
      const block = await codecs[compression ?? 1]({
        packed,
        size,
        decode,
        go,
        interleaved: planarConfiguration !== 2,
        wrapping: parameters.LercParameters?.[1],
      });
      // Differences are summed in the machine's byte order, so the swap must come first.
      if (swapped && predictor !== floatDifferences) swapBytes(new Uint8Array(block), sampleSize);
      if (wide) sumRows(new BigUint64Array(block), tileWidth, channels);
      return block;
    };
    return decoder;
  };
  /** @type {ReturnType<typeof decoderFor> | undefined} */
  let decoder;
  return {
    bindParameters: (/** @type {number} */ compression, /** @type {unknown} */ parameters) => ({
      async decode(/** @type {ArrayBuffer} */ buffer) {
        decoder ??= decoderFor(compression, parameters);
        return (await decoder).decode(buffer);
      },
    }),
  };
}

/**
 * @param {number} compression
 * @param {any} parameters
 */
const decoderOf = (compression, parameters) =>
  // The codec decodes LERC itself, and needs only the rest of a decoder.
  getDecoder(compression === lerc && parameters.LercParameters?.[1] !== 2 ? 1 : compression, parameters).catch(
    (cause) => {
      if (compression !== lerc && compression !== zstandard) throw cause;
      const advice = "allow connect-src data: in the page's security policy, or use COMPRESS=DEFLATE";
      throw refusal(`the decoder of Zstandard and LERC did not load; ${advice}`, cause);
    },
  );

/**
 * Undoes the horizontal predictor for 64-bit samples.
 * @param {BigUint64Array} samples
 * @param {number} width
 * @param {number} channels
 */
function sumRows(samples, width, channels) {
  for (let k = 0; k < samples.length; k++) if (k % (width * channels) >= channels) samples[k] += samples[k - channels];
}

/**
 * Returns a test of whether the file leaves out the strip or tile that holds a cell, or nothing if it leaves out none.
 * geotiff fills those with 0 where the no-data value is NaN, or does not fit the samples.
 * @param {GeoTIFFImage} image
 */
export async function absentBlocks(image) {
  const lengths = await image.fileDirectory.loadValue(image.isTiled ? "TileByteCounts" : "StripByteCounts");
  if (!lengths || !Array.from(lengths, Number).includes(0)) return undefined;
  const [width, height] = [image.getTileWidth(), image.getTileHeight()];
  const across = Math.ceil(image.getWidth() / width);
  return (/** @type {number} */ column, /** @type {number} */ row) =>
    !lengths[Math.floor(row / height) * across + Math.floor(column / width)];
}
