import { writeTerrain } from "../../terrain/index.js";
import { make, saveFile } from "../dom.js";

const fields = [
  { field: "terrain", label: "Ground", suffix: "ground" },
  { field: "maxDepth", label: "Greatest depth", suffix: "greatest-depth" },
];

const formats = /** @type {const} */ ([
  { format: "tif", label: "GeoTIFF", tip: "Metres, in the source's coordinate system and with its gaps, for a GIS." },
  { format: "asc", label: "ASCII grid", tip: "Metres, at the source's place on the map, for a GIS." },
  { format: "png", label: "PNG", tip: "16-bit grey, for a game engine. Its name gives the metres of black and white." },
]);

/** @param {Uint8Array} png its text, which comes first, says what its levels mean */
function rangeInName(png) {
  const head = new TextDecoder("latin1").decode(png.subarray(0, 160));
  const view = new DataView(png.buffer, png.byteOffset);
  const [offset, scale] = ["Offset", "Scale"].map((key) => {
    const at = head.indexOf(`tEXt${key}`);
    return Number(head.slice(at + 5 + key.length, at + 4 + view.getUint32(at - 4)));
  });
  return `-${offset.toFixed(2)}-to-${(offset + 65535 * scale).toFixed(2)}m`;
}

/**
 * @param {import("../../terrain/types.js").Exportable} sim
 * @param {string} name what the files' names start with
 * @param {(job: () => Promise<unknown>) => unknown} attempt runs a job, and reports its failure
 */
export const exportControls = (sim, name, attempt) =>
  fields.map(({ field, label, suffix }) => {
    const buttons = formats.map(({ format, label: text, tip }) => {
      const save = async () => {
        const file = await writeTerrain(sim, { field, format });
        saveFile(`${name}-${suffix}${format === "png" ? rangeInName(file) : ""}.${format}`, file);
      };
      const described = { "aria-label": `Export ${label.toLowerCase()} as ${text}`, "data-tip": tip };
      return make("button", { type: "button", class: "button", click: () => attempt(save), ...described }, text);
    });
    return make("div", { class: "terrain-export" }, make("span", {}, `Export ${label.toLowerCase()}`), ...buttons);
  });
