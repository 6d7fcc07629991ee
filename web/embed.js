// embed.html: one figure that fills a frame, set up by the address and driven by its parent's messages.
import "./eddy.js";
import { attributeNames } from "./element/attributes.js";
import { answerParent } from "./element/messages.js";

const addresses = ["src", "state", "terrain", "poster"];
const switches = ["paused", "transparent"];

const figure = /** @type {import("./eddy.js").EddySim} */ (document.querySelector("eddy-sim"));
const notice = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));

/** @param {string} message */
function refuse(message) {
  notice.textContent = message;
  figure.dispatchEvent(new CustomEvent("error", { detail: { message } }));
}

/** @param {string} address */
function isOwn(address) {
  return URL.canParse(address, location.href) && new URL(address, location.href).href.startsWith(`${location.origin}/`);
}

function copyParameters() {
  for (const [key, value] of new URLSearchParams(location.search)) {
    const name = key.toLowerCase();
    if (addresses.includes(name) && !isOwn(value)) {
      refuse(`${name}: expected a file on this page's own origin, ${location.origin}`);
    } else if (switches.includes(name)) {
      figure.toggleAttribute(name, !/^(false|0|no|off)$/i.test(value));
    } else if (attributeNames.includes(name)) {
      figure.setAttribute(name, value);
    }
  }
}

/** The link is the figure's document, so the parameters win over it as attributes do. */
function openLink() {
  if (location.hash.startsWith("#s=")) figure.setAttribute("src", location.hash);
}

openLink();
copyParameters();
answerParent(figure);
addEventListener("hashchange", openLink);

// A frame can have the focus while nothing in it does.
addEventListener("keydown", (event) => {
  if (event.target === document.body && !figure.dispatchEvent(new KeyboardEvent("keydown", event)))
    event.preventDefault();
});
