import { byId, make } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Session, Status } from "./session.js" */

/** The page's own tool, which leaves the fluid alone. */
const probe = { name: "probe", label: "Probe", help: "Read the values under the pointer. Click to pin a gauge." };

/** @param {Session["sim"]} sim */
export const isProbing = (sim) => sim.getAttribute("pointer") === "none";

/**
 * Picks the smoke's colour. Until one is picked, and after a second click, the colours change by themselves.
 * @param {Session["sim"]} sim
 */
function colorPicker(sim) {
  /** @param {string} [color] */
  function use(color) {
    if (color) sim.setAttribute("color", color);
    else sim.removeAttribute("color");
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
 * Follows the pointer with the brush's outline, and shows it in the middle while its radius changes.
 * @param {Session} session
 */
function mountBrush(session) {
  const { sim } = session;
  const brush = byId("brush");
  /** @type {{ clientX: number, clientY: number } | undefined} */
  let pointer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function draw(at = pointer) {
    brush.hidden = !at || isProbing(sim) || !session.status;
    if (!at || brush.hidden) return;
    const diameter = 2 * (sim.toClient(Number(session.status?.values.radius), 0).x - sim.toClient(0, 0).x);
    brush.style.width = `${diameter}px`;
    brush.style.translate = `calc(${at.clientX}px - 50%) calc(${at.clientY}px - 50%)`;
  }

  for (const type of ["pointerdown", "pointermove", "pointerleave"]) {
    byId("picture").addEventListener(type, (/** @type {PointerEvent} */ event) => {
      pointer = type === "pointerleave" ? undefined : event;
      draw();
    });
  }
  let radius = 0;
  session.watch(({ values }, loaded) => {
    const resized = !loaded && values.radius !== radius;
    radius = Number(values.radius);
    if (!resized) return draw();
    draw(pointer ?? { clientX: innerWidth / 2, clientY: innerHeight / 2 });
    clearTimeout(timer);
    timer = setTimeout(() => draw(), 800);
  });
}

/**
 * @param {Session} session
 * @returns {import("./keys.js").Shortcut[]}
 */
export function mountToolbar(session) {
  const { sim } = session;
  const bar = byId("tools");
  const colors = colorPicker(sim);
  let built = "";
  mountBrush(session);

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
    const attributes = { type: "button", "data-tool": name, "data-tip": help, "data-key": index + 1, click };
    return make("button", attributes, icon(name), make("span", {}, label));
  }

  session.watch(({ model, tools, tool }, loaded) => {
    if (built !== model) bar.replaceChildren(...[...tools, probe].map(button), ...(model === "smoke" ? colors : []));
    built = model;
    if (loaded || !isProbing(sim)) mark(tool);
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
