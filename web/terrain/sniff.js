import { refusal } from "./errors.js";
import { hgtShape, startsAsHgt } from "./hgt.js";

/** @type {[RegExp, string][]} */
const readable = [
  [/^(II[*+]\0|MM\0[*+])/, "GeoTIFF"],
  [/^\x89PNG/, "PNG"],
  [/^\xff\xd8\xff/, "JPEG"],
];

/** @type {[RegExp, string][]} */
const unreadable = [
  [/^%PDF/, "a PDF document, which holds no heights"],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the formats' signatures
  [/^(PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!)/, "an archive: unpack it, and open the elevation file inside"],
  [/^(GIF8|BM.{4}\0\0|RIFF.{4}WEBP|.{4}ftyp)/s, "a GIF, BMP, WebP, HEIF or video file: save it as a PNG"],
  [/^LASF/, "a lidar point cloud: make a grid from it first"],
  [/^(\x89HDF|CDF.\0|EHFA_)/, "a NetCDF, HDF or Imagine file: convert it with gdal_translate"],
  [/^(\xff\xfe.\0.\0|\xfe\xff\0.\0.)/s, "UTF-16 text: save it as UTF-8"],
  [/^(\xef\xbb\xbf)?\s*<[!?a-z]/i, "a web page or XML: perhaps a download gave an error page"],
];

/**
 * Tells a file's format from its content.
 * @param {Uint8Array<ArrayBuffer>} head its first bytes
 * @param {number} size
 */
export function formatOf(head, size) {
  if (size === 0) throw refusal("the file is empty");
  // An SRTM tile has no header, and one that starts 40 m under the sea has a JPEG's signature.
  if (startsAsHgt(head) && hgtShape(size)) return "SRTM tile";
  const text = String.fromCharCode(...head);
  const format = readable.find(([signature]) => signature.test(text));
  if (format) return format[1];
  const other = unreadable.find(([signature]) => signature.test(text));
  if (!other && /n(cols|rows)/i.test(text)) return "ASCII grid";
  if (!other && startsAsHgt(head)) {
    throw refusal(`this may be an SRTM tile that is cut off: its ${size} bytes make no square of heights`);
  }
  const formats = "Eddy reads GeoTIFF, ESRI ASCII grid, SRTM .hgt, PNG and JPEG files";
  throw refusal(
    `this is ${other?.[1] ?? "not an elevation file of a known format: if it holds heights, convert it with gdal_translate"}. ${formats}`,
  );
}
