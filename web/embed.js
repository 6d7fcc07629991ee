// embed.html: one figure that fills a frame, set up by the address and driven by its parent's messages.
import "./eddy.js";
import { attributeNames, sourceAttributes, switchAttributes } from "./element/attributes.js";
import { make } from "./element/dom.js";
import { answerParent } from "./element/messages.js";

const sourceFiles = ["src", "state", "terrain"];
const addresses = [...sourceFiles, "poster", "map"];

const figure = /** @type {import("./eddy.js").EddySim} */ (document.querySelector("eddy-sim"));
const notice = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));
const parameters = [...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]);

/** @param {string} address */
const isOwn = (address) => make("a", { href: address }).href.startsWith(`${location.origin}/`);

/** @param {string} name */
const refusal = (name) => `${name}: expected a file on this page's own origin, ${location.origin}`;

const [refusedSource] = parameters.find(([name, value]) => sourceFiles.includes(name) && !isOwn(value)) ?? [];

function copyParameters() {
  for (const [name, value] of parameters) {
    if (refusedSource && sourceAttributes.includes(name)) continue;
    if (name === "theme") {
      document.documentElement.dataset.theme = value;
    } else if (addresses.includes(name) && !isOwn(value)) {
      notice.textContent = refusal(name);
      figure.dispatchEvent(new CustomEvent("error", { detail: { message: refusal(name) } }));
    } else if (switchAttributes.includes(name)) {
      figure.toggleAttribute(name, !/^(false|0|no|off)$/i.test(value));
    } else if (attributeNames.includes(name)) {
      figure.setAttribute(name, value);
    }
  }
}

/** The link is the figure's document, so the parameters win over it as attributes do. */
function openLink() {
  if (/^#s(=|%3D)/i.test(location.hash)) figure.setAttribute("src", location.hash);
}

if (refusedSource) {
  // The figure shows why it has no scene, and does not run another in its place.
  figure.classList.add("refused");
  figure.load(Promise.reject(new Error(refusal(refusedSource)))).catch(() => {});
} else {
  openLink();
}
copyParameters();
answerParent(figure);
addEventListener("hashchange", openLink);

// A frame can have the focus while nothing in it does.
addEventListener("keydown", (event) => {
  if (event.target === document.body && !figure.dispatchEvent(new KeyboardEvent("keydown", event)))
    event.preventDefault();
});
