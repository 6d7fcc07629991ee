import { throttle } from "../../annotations/throttle.js";
import { backdropScenes, sceneSizes } from "../../generated/catalog.js";
import { encodeLink, maxLinkLength, safeLinkLength } from "../../link.js";
import { byId, make } from "../dom.js";
import { icon } from "../icons.js";
import { fileName, mountDownloads } from "./downloads.js";
import { addressOf, asAttributes, controlsFor, iframe, snippet } from "./snippets.js";

const loopback = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * A text to copy.
 * @param {string} title
 * @param {string} line where to paste it
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
function copyable(title, line, box) {
  const id = `share-${title.toLowerCase()}`;
  Object.assign(box, { id, readOnly: true, spellcheck: false, onfocus: () => box.select() });
  async function click() {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      byId("share-status").textContent = `${title} copied.`;
      button.replaceChildren(icon("done"), "Copied");
      setTimeout(() => button.replaceChildren(icon("copy"), "Copy"), 1500);
    } catch {
      byId("share-status").textContent =
        "This browser does not let the page copy. The text is selected: copy it yourself.";
    }
  }
  const attributes = { type: "button", class: "button", "aria-label": `Copy ${title.toLowerCase()}`, click };
  const button = make("button", attributes, icon("copy"), "Copy");
  const heading = make("p", {}, make("label", { for: id }, title), " ", make("span", { class: "hint" }, line));
  return { box, button, row: byId("texts").appendChild(make("div", { class: "copyable" }, heading, box, button)) };
}

/** @param {import("../session.js").Session} session */
export function mountSharing(session) {
  const { sim } = session;
  const link = copyable("Link", "opens this set-up here", make("input", { type: "text" }));
  const code = copyable(
    "Snippet",
    "for HTML or Markdown that allows scripts",
    make("textarea", { rows: 4, wrap: "off" }),
  );
  const frame = copyable("Iframe", "for a post that does not", make("textarea", { rows: 3, wrap: "off" }));
  link.button.classList.add("primary");
  byId("loopback").hidden = !loopback.test(location.hostname);
  mountDownloads(session);

  async function fill() {
    const [scene, description] = await Promise.all([sim.toScene(), sim.describe()]);
    const fragment = await encodeLink(scene);
    const address = addressOf(location.pathname + fragment);
    const fits = address.length <= maxLinkLength;
    byId("long").hidden = !fits || address.length <= safeLinkLength;
    [link.row.hidden, byId("too-big").hidden] = [!fits, fits];
    /** @type {Record<string, string>} */
    const controls = byId("with-controls").checked ? { controls: controlsFor(description) } : {};
    const brief = session.work && asAttributes(scene, session.work);
    const hosted = { src: fileName(session, "json"), ...controls };
    link.box.value = fits ? address : "";
    const { extent, model, sliders, caption } = description;
    // A figure cannot know a file's shape or model before it has come, and keeps the usual room for it.
    const known = fits && { aspect: extent[0] / extent[1], model, sliders: sliders.length };
    const room = { ...known, ...controls };
    // The window may have given the scene another shape than its name does.
    const [across, down, pitch] = sceneSizes[description.scene] ?? [];
    const named = { ...room, aspect: across / down / pitch };
    // By its name, a backdrop takes the whole page's pointer, and belongs behind the page.
    const placed = backdropScenes.includes(description.scene)
      ? { style: "position:fixed;inset:0;z-index:-1" }
      : controls;
    const inline = brief ? snippet({ ...brief, ...placed }, named) : snippet(controls, room, scene);
    code.box.value = fits ? inline : snippet(hosted, room);
    frame.box.value = iframe(fits ? controls : hosted, fits ? fragment : "", room, caption);
  }

  byId("with-controls").addEventListener("change", fill);
  const caption = byId("caption-text");
  caption.addEventListener(
    "input",
    throttle(() => sim.show({ caption: caption.value }).then(() => Promise.all([fill(), session.refresh()]))),
  );
  byId("share").addEventListener("click", async () => {
    caption.value = (await sim.describe()).caption;
    byId("share-status").textContent = "";
    await fill();
    byId("sharing").showModal();
    (link.row.hidden ? code : link).button.focus();
  });
}
