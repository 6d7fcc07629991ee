// Defines <eddy-sim>. Importing it twice, or where there is no DOM, does nothing.
import { EddySim } from "./element/eddy-sim.js";

export { EddySim };

if (globalThis.customElements && !customElements.get("eddy-sim")) customElements.define("eddy-sim", EddySim);
