// Reads where a GeoTIFF lies, and how its samples give heights.
/** @import { GeoTIFFImage } from "geotiff" */
/** @import { Frame } from "./types.js" */
import { toProj4 } from "geotiff-geokeys-to-proj4";
import { fromCentre } from "./frame.js";
import { unitOfLength, unitOfName } from "./units.js";

const [pixelIsPoint, userDefined] = [2, 32767];

/**
 * @param {GeoTIFFImage} image
 * @returns {Frame | undefined}
 */
export function frameOf(image) {
  const frame = affineOf(image);
  return frame && image.getGeoKeys()?.GTRasterTypeGeoKey === pixelIsPoint ? fromCentre(frame) : frame;
}

/** @param {GeoTIFFImage} image */
function affineOf({ fileDirectory }) {
  const scale = fileDirectory.getValue("ModelPixelScale");
  const matrix = fileDirectory.getValue("ModelTransformation");
  if (scale) {
    const [column, row, , x, y] = fileDirectory.getValue("ModelTiepoint") ?? [0, 0, 0, 0, 0];
    // Like GDAL, take a negative step for its writer's slip: a file that is south up has a matrix.
    const [dx, dy] = [scale[0], -Math.abs(scale[1])];
    return { x: x - column * dx, y: y - row * dy, dx, dy };
  }
  if (!matrix) return undefined;
  const [dx, xPerRow, , x, yPerColumn, dy, , y] = matrix;
  return { x, y, dx, dy, xPerRow, yPerColumn };
}

/**
 * Returns the scale, offset and unit of the first band's heights.
 * @param {GeoTIFFImage} image
 * @param {Record<string, unknown>} band GDAL's metadata
 */
export function heightScaleOf(image, band) {
  const { VerticalCSTypeGeoKey, VerticalUnitsGeoKey } = image.getGeoKeys() ?? {};
  const named = VerticalUnitsGeoKey || (VerticalCSTypeGeoKey && VerticalCSTypeGeoKey !== userDefined);
  const metres = toProj4({ VerticalCSTypeGeoKey, VerticalUnitsGeoKey }).conversionParameters.z;
  const heightUnit = unitOfName(String(band.UNITTYPE ?? "")) ?? (named ? unitOfLength(metres) : undefined);

  // Like GDAL, heed the pixel scale's Z only beside a vertical system: other writers repeat the cell size there.
  const zScale = image.fileDirectory.getValue("ModelPixelScale")?.[2];
  if ("SCALE" in band || "OFFSET" in band || !zScale || !VerticalCSTypeGeoKey) {
    return { heightUnit, scale: Number(band.SCALE ?? 1), offset: Number(band.OFFSET ?? 0) };
  }
  const [, , sample = 0, , , height = 0] = image.fileDirectory.getValue("ModelTiepoint") ?? [];
  return { heightUnit, scale: zScale, offset: height - sample * zScale };
}
