import { refusal } from "./errors.js";
import { rawShape, startsAsHgt } from "./raw.js";

/** @type {[RegExp, string][]} */
const readable = [
  [/^(II[*+]\0|MM\0[*+])/, "GeoTIFF"],
  [/^\x89PNG/, "PNG"],
  [/^\xff\xd8\xff/, "JPEG"],
  [/^RIFF.{4}WEBP/s, "WebP"],
];

/** @type {[RegExp, string][]} */
const unreadable = [
  [/^%PDF/, "a PDF document, which holds no heights"],
  [
    /^(7z\xbc\xaf|Rar!|BZh\d1AY|\xfd7zXZ|.{257}ustar)/s,
    "a 7z, RAR, bzip2, xz or tar archive: unpack it, and open the file inside",
  ],
  [/^(GIF8|BM.{4}\0\0|.{4}ftyp)/s, "a GIF, BMP, HEIF or video file: save it as a PNG"],
  [/^LASF/, "a lidar point cloud: make a grid from it first"],
  [/^(\x89HDF|CDF.\0|EHFA_)/, "a NetCDF, HDF or Imagine file: convert it with gdal_translate"],
  [/^(\xff\xfe.\0.\0|\xfe\xff\0.\0.)/s, "UTF-16 text: save it as UTF-8"],
  [/^(\xef\xbb\xbf)?\s*<[!?a-z]/i, "a web page or XML: perhaps a download gave an error page"],
];

/** A line that starts with three numbers, perhaps after a label. Bounded runs keep it from backtracking. */
const xyzLine = /^(\w{0,32}[,;\t])?[ \t"]{0,32}[-+.\d][-+.,\de]{0,32}([ \t,;"]{1,32}[-+.\dn][-+.,\dena]{0,32}){2}/gim;

/**
 * Tells a file's format from its content. Bare samples have no signature, so there its name and its .hdr count too.
 * @param {import("./types.js").Job} job
 */
export async function formatOf({ size, read, name, beside }) {
  if (size === 0) throw refusal("the file is empty");
  const head = await read(0, 4096);
  const text = String.fromCharCode(...head);
  // An SRTM tile that starts 40 m under the sea has a JPEG's signature.
  const maybeHgt = startsAsHgt(head) && rawShape(size);
  const format = readable.find(([signature]) => signature.test(text));
  const needsHeader = /\.(flt|bil|bip|bsq)$/i.test(name);
  if (format && !maybeHgt && !needsHeader) return format[1];
  const isText = !text.includes("\0");
  if (isText && /n(cols|rows)/i.test(text) && !/^\s*</.test(text)) return "ASCII grid";
  if (isText && (text.replace(/\r/g, "\n").match(xyzLine)?.length ?? 0) >= 3) return "XYZ grid";
  if (await beside("hdr")) return "binary grid";
  if (needsHeader) throw refusal("this grid needs its .hdr: open the two files together, or a zip of them");
  const other = unreadable.find(([signature]) => signature.test(text));
  if (maybeHgt || /\.(raw|r16|r32)$/i.test(name) || (!other && rawShape(size))) return "RAW";
  if (!other && startsAsHgt(head)) {
    throw refusal(`this may be an SRTM tile that is cut off: its ${size} bytes make no square of heights`);
  }
  const formats = "Eddy reads GeoTIFF, ASCII, XYZ, .hgt, .flt, .bil and RAW grids, and PNG, WebP and JPEG pictures";
  const unknown = "not an elevation file of a known format: if it holds heights, export them as a GeoTIFF";
  throw refusal(`this is ${other?.[1] ?? unknown}. ${formats}`);
}
