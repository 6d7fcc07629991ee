import { byId, make } from "./dom.js";
import { icon } from "./icons.js";
import { takesStamps } from "./stamp.js";

/** @import { Session } from "./session.js" */

/** The page's own tool, which leaves the fluid alone. */
const probe = { name: "probe", label: "Probe", help: "Read the values under the pointer. Click to pin a gauge." };

/** @param {Session["sim"]} sim */
export const isProbing = (sim) => sim.getAttribute("pointer") === "none";

/**
 * Picks the fluid's colour. Until one is picked, and after a second click, the colours change by themselves.
 * @param {Session["sim"]} sim
 */
function colorPicker(sim) {
  /** @param {string} [color] */
  function use(color) {
    if (color) sim.setAttribute("color", color);
    else sim.removeAttribute("color");
    if (!color) input.focus();
    any.hidden = !color;
    swatch.classList.toggle("any", !color);
  }
  const tip = "Draw in one colour.";
  const input = make("input", { type: "color", value: "#38c8f0", input: (event) => use(event.target.value) });
  const swatch = make("label", { class: "swatch any", "data-tip": tip }, input, make("span", {}, "Colour"));
  const back = { type: "button", hidden: "", "data-tip": "Let the colours change again.", click: () => use() };
  const any = make("button", back, icon("any"), make("span", {}, "Any colour"));
  return [swatch, any];
}

/**
 * Shows the brush in the middle while its radius changes. Under a mouse the element draws it.
 * @param {Session} session
 */
function mountBrushSize(session) {
  const brush = byId("brush");
  let radius = 0;
  session.watch(({ values, extent: [width, height] }, loaded) => {
    const resized = !loaded && values.radius !== radius;
    radius = Number(values.radius);
    if (!resized || session.sim.matches(":hover")) return;
    const [centre, rim] = [0, radius].map((by) => session.sim.toClient(width / 2 + by, height / 2));
    brush.style.width = `${2 * Math.hypot(rim.x - centre.x, rim.y - centre.y)}px`;
    brush.style.translate = `calc(${centre.x}px - 50%) calc(${centre.y}px - 50%)`;
    brush.animate({ opacity: [1, 1, 0] }, 1200);
  });
}

/**
 * @param {Session} session
 * @param {HTMLElement} wordButton
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountToolbar(session, wordButton) {
  const { sim } = session;
  const bar = byId("tools");
  const colors = colorPicker(sim);
  mountBrushSize(session);
  let shown = { model: "", work: "" };

  /** @param {string} name */
  function mark(name) {
    for (const button of bar.querySelectorAll("[data-tool]")) button.ariaPressed = String(button.dataset.tool === name);
    sim.setAttribute("pointer", name === probe.name ? "none" : "drag");
  }

  /**
   * @param {import("../engine/types.js").Entry} tool
   * @param {number} index
   */
  function button({ name, label, help }, index) {
    const click = () => Promise.all([mark(name), name !== probe.name && session.adjust(sim.show({ tool: name }))]);
    const key = index < 9 ? index + 1 : undefined;
    const attributes = { type: "button", "data-tool": name, "data-tip": help, "data-key": key, click };
    return make("button", attributes, icon(name), make("span", {}, label));
  }

  session.watch((status) => {
    const { model, tools, tool, traits } = status;
    if (shown.model !== model) {
      const extras = [...(takesStamps(status) ? [wordButton] : []), ...(traits.dyed ? colors : [])];
      bar.replaceChildren(...[...tools, probe].map(button), ...extras);
    }
    const work = session.work?.id ?? "";
    // Probe is the page's tool, so it outlasts Restart and Undo, which bring back the scene's.
    mark(isProbing(sim) && work === shown.work ? probe.name : tool);
    shown = { model, work };
  });

  /** @param {number} factor */
  function resize(factor) {
    const { params = [], values = {} } = session.status ?? {};
    const { min = 0, max = 0 } = params.find(({ name }) => name === "radius") ?? {};
    if (max) sim.set({ radius: Math.min(Math.max(Number(values.radius) * factor, min), max) });
  }
  return [
    { key: "[", does: "Smaller brush", run: () => resize(0.8) },
    { key: "]", does: "Larger brush", run: () => resize(1.25) },
  ];
}
