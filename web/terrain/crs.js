// Coordinate reference systems. As text, one is "EPSG:32632", WKT, or the GeoKeys of a GeoTIFF's own system as JSON.
/** @import { Crs, GeoKeys, MapUnit, Place } from "./types.js" */
import { toProj4 } from "geotiff-geokeys-to-proj4";
import proj4 from "proj4";
import { refusal } from "./errors.js";
import { metresPer, unitOfLength } from "./units.js";

const [projected, geographic, userDefined] = [1, 2, 32767];
/** How GDAL and ArcGIS keep WKT in a GeoTIFF's citation. */
const wktPrefix = "ESRI PE String = ";

/**
 * geotiff-geokeys-to-proj4 gives no shift between datums, which is some 100 m for these national grids. Each is the
 * only one with its projection and ellipsoid, and proj4 has its shift under this name.
 * @type {[RegExp, string][]}
 */
const datums = [
  [/ellps=airy /, "OSGB36"],
  [/proj=s?omerc \+lat_0=46\.95.*ellps=bessel/, "CH1903"],
  [/proj=sterea .*ellps=bessel/, "EPSG_4289"],
];

/**
 * @param {GeoKeys} keys
 * @returns {Crs | undefined}
 */
export function crsOfGeoKeys(keys) {
  const model = keys.GTModelTypeGeoKey;
  const code = model === geographic ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  const wkt = String(keys.PCSCitationGeoKey).split(wktPrefix)[1];
  if (wkt && !(code < userDefined)) return crsOfText(wkt);
  if (!code && model !== geographic && !keys.ProjLinearUnitsGeoKey && !keys.ProjCoordTransGeoKey) return undefined;

  // Heights are metres once they are read, and an export's cells are areas.
  const own = Object.entries(keys).filter(([name]) => !/^(Vertical|GTRasterType)/.test(name));
  const crs = describe(
    keys,
    JSON.stringify(Object.fromEntries(own), (_, x) => (ArrayBuffer.isView(x) ? Array.from(/** @type {any} */ (x)) : x)),
  );
  const registered = code < userDefined ? crsOfText(`EPSG:${code}`) : undefined;
  return registered?.toLonLat && registered.unit === crs.unit ? registered : crs;
}

/**
 * @param {string} text
 * @returns {Crs}
 */
export function crsOfText(text) {
  if (/^(EPSG:\d+$|\{)/.test(text)) return describe(geoKeysOf(text), text);
  const wkt = text.replace(/\s*\n\s*/g, "").trim();
  const code = /^(?:PROJ|GEOG)\w+\[.*(?:AUTHORITY|ID)\["EPSG", *"?(\d+)"?\]\]$/.exec(wkt)?.[1];
  const registered = code ? crsOfText(`EPSG:${code}`) : undefined;
  if (registered?.toLonLat) return registered;
  const projection = projectionOf(wkt);
  // proj4 lacks a few projections, and ArcInfo's older form. Both still name their unit.
  const stated = /^PROJ.*UNIT\["[^"]*", *([\d.]+)/.exec(wkt)?.[1] ?? arcInfoUnit(text);
  if (!projection && !stated)
    throw refusal("its .prj holds no coordinate system that can be read; open the grid without it");
  const metres = projection ? projection.metres : Number(stated);
  return { ...projection, metres, text: wkt.includes("[") ? wkt : undefined, unit: unitOf(metres, wkt) };
}

/** @param {string} text lines such as "Projection UTM" and "Units METERS" */
function arcInfoUnit(text) {
  if (/^\s*projection\s+geographic/i.test(text)) return "0";
  if (/^\s*projection\s/i.test(text)) return /^units\s+feet/im.test(text) ? metresPer["us-feet"] : 1;
  return undefined;
}

/**
 * @param {string} text
 * @returns {GeoKeys}
 */
export function geoKeysOf(text) {
  if (text.startsWith("{")) return JSON.parse(text);
  if (!text.startsWith("EPSG:")) return { GTModelTypeGeoKey: userDefined, PCSCitationGeoKey: wktPrefix + text };
  const code = Number(text.slice("EPSG:".length));
  const asProjected = { GTModelTypeGeoKey: projected, ProjectedCSTypeGeoKey: code };
  const { isGCS, errors } = toProj4(asProjected);
  return isGCS && !errors.CRSNotSupported ? { GTModelTypeGeoKey: geographic, GeographicTypeGeoKey: code } : asProjected;
}

/**
 * @param {GeoKeys} keys
 * @param {string} text
 * @returns {Crs}
 */
function describe(keys, text) {
  const { proj4: stated, conversionParameters, isGCS, errors } = toProj4(keys);
  const inDegrees = keys.GTModelTypeGeoKey === geographic;
  // The library gives a stated unit twice,
  // and does not take a cylinder's standard parallel for its latitude of true scale.
  let definition = conversionParameters.x === 1 ? stated : stated.replace(/ \+to_meter=\S+/, "");
  if (/proj=(merc|eqc|cea) /.test(stated) && keys.ProjStdParallel1GeoKey) {
    definition = `${definition.replace(/ \+lat_ts=\S+/, "")} +lat_ts=${keys.ProjStdParallel1GeoKey}`;
  }
  const datum = datums.find(([pattern]) => pattern.test(stated))?.[1];
  if (datum) definition += ` +datum=${datum}`;
  const projection =
    isGCS === inDegrees && !errors.CRSNotSupported ? projectionOf(definition, conversionParameters.x) : undefined;
  const metres = inDegrees ? 0 : (projection?.metres ?? linearUnitOf(keys));
  return {
    ...projection,
    metres,
    text,
    unit: unitOf(metres, `${definition} ${keys.GTCitationGeoKey} ${keys.PCSCitationGeoKey}`),
  };
}

/** @param {GeoKeys} keys of a system that the library does not know */
const linearUnitOf = ({ ProjLinearUnitsGeoKey }) =>
  toProj4({ ...geoKeysOf("EPSG:3857"), ProjLinearUnitsGeoKey }).conversionParameters.x;

/**
 * @param {number} metres in one unit of the map, or 0 for an angle
 * @param {string} definition
 * @returns {MapUnit}
 */
function unitOf(metres, definition) {
  if (/(pseudo|web).?mercator|proj=merc \+lon_0=0 \+lat_ts=0 .*a=6378137 \+b=6378137/i.test(definition))
    return "mercator";
  return metres ? (unitOfLength(metres) ?? "metres") : "degrees";
}

/**
 * @param {string} definition
 * @param {number} [factor] turns the map's coordinates into the definition's
 */
function projectionOf(definition, factor = 1) {
  try {
    const converter = proj4(definition);
    const { a, es, projName, to_meter = 1 } = /** @type {any} */ (converter).oProj;
    return {
      ellipsoid: { a, es },
      metres: projName === "longlat" ? 0 : to_meter * factor,
      toLonLat: (/** @type {number[]} */ point) => converter.inverse(point.map((x) => x * factor)),
      fromLonLat: (/** @type {number[]} */ point) => converter.forward(point).map((x) => x / factor),
    };
  } catch {
    return undefined;
  }
}

/**
 * Returns the ground that one unit of the map covers at the middle of a place, along x and along y, where that is known.
 * A survey grid, such as UTM, is within 1% of true and is taken at its word.
 * @param {Crs} crs
 * @param {Place} place
 */
export function groundScale({ toLonLat, ellipsoid, metres, unit }, { left, bottom, width, height }) {
  if (unit === "mercator") return undefined;
  const nominal = metres ? [metres, metres] : undefined;
  if (!toLonLat || !ellipsoid) return nominal;
  const [x, y, step] = [left + width / 2, bottom + height / 2, Math.min(width, height) / 1000];
  const [alongX, alongY] = [0, 1].map((axis) => {
    const [from, to] = [-step, step].map((by) => geocentric(toLonLat(axis ? [x, y + by] : [x + by, y]), ellipsoid));
    return from.map((part, n) => (to[n] - part) / (2 * step));
  });
  // On a map that shears, as a sinusoidal one does, the rows are nearer together than a step along y is long.
  const across = Math.hypot(...alongX);
  const shear = alongX.reduce((sum, part, n) => sum + part * alongY[n], 0) / across;
  const scales = [across, Math.sqrt(Math.hypot(...alongY) ** 2 - shear ** 2)];
  const distorted = scales.some((scale) => Math.abs(scale / metres - 1) > 0.01);
  return distorted && scales.every((scale) => scale > 0 && scale < Infinity) ? scales : nominal;
}

/**
 * @param {number[] | undefined} lonLat in degrees; proj4 gives none for a point off its map
 * @param {{ a: number, es: number }} ellipsoid its equatorial radius and squared eccentricity
 */
function geocentric(lonLat, { a, es }) {
  const [lon, lat] = (lonLat ?? [NaN, NaN]).map((degrees) => (degrees * Math.PI) / 180);
  const normal = a / Math.sqrt(1 - es * Math.sin(lat) ** 2);
  return [
    normal * Math.cos(lat) * Math.cos(lon),
    normal * Math.cos(lat) * Math.sin(lon),
    normal * (1 - es) * Math.sin(lat),
  ];
}

/**
 * One system has many spellings, so this asks whether two put a point in the same place.
 * @param {Crs} a
 * @param {Crs} b
 */
export function sameCrs(a, b) {
  if (a.text === b.text || !a.toLonLat || !b.toLonLat) return a.unit === b.unit;
  const point = a.metres ? [400_000 / a.metres, 400_000 / a.metres] : [10, 10];
  const [here, there] = [a.toLonLat(point), b.toLonLat(point)];
  return a.unit === b.unit && Math.hypot(here?.[0] - there?.[0], here?.[1] - there?.[1]) < 0.01;
}
