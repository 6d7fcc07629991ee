import { writeTerrain } from "../../terrain/index.js";
import { make, saveFile } from "../dom.js";
import { rangeOf } from "./controls.js";

const fields = [
  { field: "terrain", label: "Ground", suffix: "ground" },
  { field: "maxDepth", label: "Greatest depth", suffix: "greatest-depth" },
];

const formats = /** @type {const} */ ([
  { format: "asc", label: "ASCII grid", tip: "Metres, at the source's place on the map, for a GIS." },
  { format: "png", label: "PNG", tip: "16-bit grey, for a game engine. Its name gives the metres of black and white." },
]);

/**
 * @param {import("../../terrain/types.js").Exportable} sim
 * @param {string} name what the files' names start with
 * @param {(job: () => Promise<unknown>) => unknown} attempt runs a job, and reports its failure
 */
export const exportControls = (sim, name, attempt) =>
  fields.map(({ field, label, suffix }) => {
    const buttons = formats.map(({ format, label: text, tip }) => {
      const save = async () => {
        // One copy serves both the file and its name, since the water moves on.
        const copy = await sim.read(field);
        const range =
          format === "png"
            ? `-${rangeOf(copy)
                .map((metres) => metres.toFixed(2))
                .join("-to-")}m`
            : "";
        const still = {
          read: (/** @type {string} */ other) => (other === field ? copy : sim.read(other)),
          toScene: () => sim.toScene(),
        };
        saveFile(`${name}-${suffix}${range}.${format}`, await writeTerrain(still, { field, format }));
      };
      const described = { "aria-label": `Export ${label.toLowerCase()} as ${text}`, "data-tip": tip };
      return make("button", { type: "button", class: "button", click: () => attempt(save), ...described }, text);
    });
    return make("div", { class: "terrain-export" }, make("span", {}, `Export ${label.toLowerCase()}`), ...buttons);
  });
