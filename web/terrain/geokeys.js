// Reads where a GeoTIFF lies, and in what units. The numbers are codes of the GeoTIFF standard and the EPSG registry.
/** @import { GeoTIFFImage } from "geotiff" */
/** @import { Frame, LengthUnit, MapUnit } from "./types.js" */
import { systemsInFeet } from "./feet.js";

const geographic = 2;
const pixelIsPoint = 2;
const mercators = [3395, 3785, 3857];

/** @type {Record<number, LengthUnit>} */
const units = { 9001: "metres", 9002: "feet", 9003: "us-feet", 9005: "feet" };

/**
 * @param {GeoTIFFImage} image
 * @returns {Frame | undefined}
 */
export function frameOf(image) {
  const frame = cornerAndSteps(image);
  if (!frame) return undefined;
  const keys = image.getGeoKeys() ?? {};
  const shift = keys.GTRasterTypeGeoKey === pixelIsPoint ? 0.5 : 0;
  return { ...frame, x: frame.x - shift * frame.dx, y: frame.y - shift * frame.dy, unit: mapUnitOf(keys) };
}

/** @param {GeoTIFFImage} image */
function cornerAndSteps({ fileDirectory }) {
  const scale = fileDirectory.getValue("ModelPixelScale");
  const matrix = fileDirectory.getValue("ModelTransformation");
  if (scale) {
    const [column, row, , x, y] = fileDirectory.getValue("ModelTiepoint") ?? [0, 0, 0, 0, 0];
    // Like GDAL, take a negative step for its writer's slip: a file that is south up has a matrix.
    const [dx, dy] = [scale[0], -Math.abs(scale[1])];
    return { x: x - column * dx, y: y - row * dy, dx, dy };
  }
  if (!matrix) return undefined;
  // A grid that is turned on the map stays as it is stored, with its cells' true size.
  const [xPerColumn, xPerRow, , x, yPerColumn, yPerRow, , y] = matrix;
  const dx = Math.hypot(xPerColumn, yPerColumn) * (xPerColumn < 0 ? -1 : 1);
  return { x, y, dx, dy: Math.hypot(xPerRow, yPerRow) * (yPerRow > 0 ? 1 : -1) };
}

/**
 * @param {Record<string, any>} keys
 * @returns {MapUnit | undefined}
 */
function mapUnitOf(keys) {
  const system = keys.ProjectedCSTypeGeoKey;
  const citation = `${keys.GTCitationGeoKey} ${keys.PCSCitationGeoKey}`;
  if (keys.GTModelTypeGeoKey === geographic) return "degrees";
  if (mercators.includes(system) || /(pseudo|web).?mercator/i.test(citation)) return "mercator";
  return units[keys.ProjLinearUnitsGeoKey] ?? unitOfSystem(system);
}

/**
 * @param {GeoTIFFImage} image
 * @param {string} named the band's unit in GDAL's metadata
 * @returns {LengthUnit | undefined}
 */
export function heightUnitOf(image, named) {
  if (/^(m|met(er|re)s?)$/i.test(named)) return "metres";
  if (/f(oo|ee)?t/i.test(named)) return /us|survey/i.test(named) ? "us-feet" : "feet";
  const keys = image.getGeoKeys() ?? {};
  return units[keys.VerticalUnitsGeoKey] ?? unitOfSystem(keys.VerticalCSTypeGeoKey);
}

/**
 * Since version 1.1 a GeoTIFF may name its coordinate system and leave the unit out.
 * @param {number | undefined} code
 * @returns {LengthUnit | undefined}
 */
function unitOfSystem(code) {
  const userDefined = 32767;
  if (!code || code === userDefined) return undefined;
  const holds = (/** @type {string} */ range) => {
    const [first, last = first] = range.split("-").map(Number);
    return code >= first && code <= last;
  };
  const feet = /** @type {const} */ (["feet", "us-feet"]);
  return feet.find((unit) => systemsInFeet[unit].trim().split(/\s+/).some(holds)) ?? "metres";
}
