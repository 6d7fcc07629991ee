import { chart } from "./chart.js";

await customElements.whenDefined("eddy-sim");

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const figure = (/** @type {string} */ id) => /** @type {import("../../web/eddy.js").EddySim} */ (byId(id));

// Attributes are live, so a button in the prose only has to set them.
for (const button of document.querySelectorAll("button")) {
  const { for: ids = "", density, ...attributes } = button.dataset;
  button.addEventListener("click", async () => {
    for (const id of ids.split(" ").filter(Boolean)) {
      for (const [name, value] of Object.entries(attributes)) figure(id).setAttribute(name, String(value));
    }
    if (!density) return;
    const bodies = await figure("pool").bodies();
    for (const [i, { shape }] of bodies.entries())
      if (shape === "box") figure("pool").moveBody(i, { density: Number(density) });
  });
}

// Each frame brings its stats().
/** @type {[number, string][]} */
const errors = [
  [-6, "a millionth"],
  [-3, "a thousandth"],
  [0, "all of it"],
];
const plotError = chart(byId("divergence"), errors, 10)();
figure("pressure").addEventListener("frame", ({ detail }) =>
  plotError(detail.time, Math.log10(detail.divergence ?? 0)),
);

// Anything else can be asked for, and comes as a promise.
const floodplain = await (await fetch("floodplain.json")).json();
/** @type {[number, string][]} */
const depths = [
  [1.2, "1.2 m"],
  [2, "2 m: the bank"],
  [2.8, "2.8 m"],
];
const addRiver = chart(byId("town"), depths, floodplain.loop);
for (const river of [figure("plain"), figure("levees")]) {
  const plot = addRiver();
  river.addEventListener("frame", async ({ detail }) => plot(detail.time, (await river.probe(640, 219)).depth));
}

/** @type {[number, number][]} */
const upstream = floodplain.actions[0].path.filter((/** @type {number[]} */ [x]) => x <= 540);
const levees = [-36, 36].map((offset) => ({
  tool: "raise",
  path: upstream.map(([x, y]) => [x, y + offset]),
  radius: 12,
  amount: 8,
}));

/** @param {object[]} works */
async function flood(works) {
  await figure("levees").load({ ...floodplain, actions: [...floodplain.actions, ...works] });
  await figure("plain").reset();
}
byId("build").addEventListener("click", () => flood(levees));
byId("remove").addEventListener("click", () => flood([]));
