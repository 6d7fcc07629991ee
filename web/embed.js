// embed.html: one figure that fills a frame, set up by the address and driven by its parent's messages.
import "./eddy.js";
import { attributeNames } from "./element/attributes.js";
import { answerParent } from "./element/messages.js";
import { decodeLink } from "./link.js";

const addresses = ["src", "state", "terrain", "poster"];

const figure = /** @type {import("./eddy.js").EddySim} */ (document.createElement("eddy-sim"));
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
    } else if (attributeNames.includes(name)) {
      figure.setAttribute(name, value);
    }
  }
}

/** Hands the link's scene to the figure as its child, so that the parameters win over it as attributes do. */
async function openLink() {
  const scene = await decodeLink(location.hash);
  if (!scene) return;
  const script = Object.assign(document.createElement("script"), { type: "application/json" });
  script.append(JSON.stringify(scene));
  figure.replaceChildren(script);
}

/** @param {Error} error */
const refuseLink = (error) => refuse(error.message);

copyParameters();
const opened = openLink().catch(refuseLink);
answerParent(figure, opened);
opened.then(() => notice.after(figure));

addEventListener("hashchange", () => {
  notice.replaceChildren();
  openLink().catch(refuseLink);
});

// A frame can have the focus while nothing in it does.
addEventListener("keydown", (event) => {
  if (event.target === document.body && !figure.dispatchEvent(new KeyboardEvent("keydown", event)))
    event.preventDefault();
});
