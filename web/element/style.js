import { lazySheet } from "./dom.js";
import { columns, heights } from "./room.js";

/** @param {(typeof columns)[number]} layout */
const columnRule = ({ below, cells, buttons }) =>
  `@container (width < ${Math.min(below, 1e6)}px) { .panel { --cells: ${cells}; --buttons: ${buttons}; } }`;

/** Gives the style sheet of a figure's shadow tree. Of the page's styles it takes only the colour of the text. */
export const figureSheet = lazySheet(`
:host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-width: 0; min-height: 0; }
.swatches { position: absolute; }
.swatches i { position: absolute; transition: color 1ms; forced-color-adjust: none; }
:host([hidden]), [hidden] { display: none !important; }
:host([pointer-target]) { pointer-events: none; }
* { box-sizing: border-box; }
.frame {
  all: initial; visibility: inherit; pointer-events: inherit; color-scheme: inherit; direction: ltr;
  --accent: var(--eddy-accent, #2f7df6);
  --wash: color-mix(in srgb, currentColor 8%, transparent);
  --radius: var(--eddy-radius, 10px);
  display: flex; flex-direction: column; height: 100%;
  container-type: inline-size; contain-intrinsic-width: 640px;
  color: var(--eddy-color, currentColor); font: 13px/18px var(--eddy-font, system-ui, sans-serif);
  -webkit-tap-highlight-color: transparent;
}
.follows { pointer-events: none; }
.bare, .follows.clear { --radius: var(--eddy-radius, 0); }

.stage {
  position: relative; flex: 1 1 auto; width: 100%; min-height: 0; aspect-ratio: var(--eddy-aspect, var(--box, 16 / 9));
  container-type: size; overflow: clip; isolation: isolate; border-radius: var(--radius);
  background: var(--eddy-background, var(--wash));
}
.clear .stage { background: var(--eddy-background, none); }
.picture {
  --width: min(100cqw, 100cqh * var(--domain));
  --height: calc(var(--width) / (var(--domain)));
  position: absolute; width: var(--width); height: var(--height);
  left: calc(50% - var(--width) / 2); top: calc(50% - var(--height) / 2);
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none;
}
.cover .picture { --width: max(100cqw, 100cqh * var(--domain)); }
.framed .picture { --width: 100cqw; --height: 100cqh; }
.draws .picture { cursor: crosshair; touch-action: manipulation; }
.draws.always .picture { touch-action: none; }
.picture i { position: absolute; }
canvas { display: block; width: 100%; height: 100%; outline: none; }
.stage:has(canvas:focus-visible)::after, .engaged .stage::after {
  content: ""; position: absolute; inset: 0; border: 2px solid var(--accent); border-radius: inherit;
  pointer-events: none;
}
.picture svg { display: none; position: absolute; overflow: visible; pointer-events: none; fill: none; stroke: #fff; }
.picture polygon { vector-effect: non-scaling-stroke; stroke-width: 1.5px; }
.picture polygon:first-child { stroke: #0007; stroke-width: 3.5px; }
/* In a flat picture the ring is a border, which a page can style as it does any other. */
.frame:not(.tilted, .section) .picture svg {
  border: 2px solid #fff; border-radius: 50%; box-shadow: 0 0 0 1px #0007, inset 0 0 0 1px #0007;
}
.frame:not(.tilted, .section) polygon { display: none; }
.frame:not(.tilted) .hovering { visibility: hidden; }
.stage:has(.camera:not([hidden])) { --beside: 40px; }
/* A section has its scales along the left and the bottom. */
.section .stage .bar { left: 58px; bottom: 28px; }
.layer { position: absolute; inset: 0; pointer-events: none; }
.camera { position: absolute; top: 10px; right: 10px; display: grid; gap: 6px; }
.stage .camera button { width: 34px; padding: 0; font-size: 17px; }
.stage .camera .tilt { font-size: 12px; font-weight: 700; }
.stage .camera [aria-pressed=true] { background: color-mix(in srgb, var(--accent) 80%, #000); }
.frame:not([data-phase=live]) .camera { display: none; }
img { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; }
.cover img { object-fit: cover; }
progress { position: absolute; left: 35%; top: calc(50% - 8px); width: 30%; accent-color: var(--accent); }
img:not([src]), [data-phase=live] img, .frame:not([data-phase=loading]) progress,
.frame:not([data-phase=failed]) .retry, [data-phase=failed] :is(.bar, .stats), .frame:not(.engaged) .done,
:is(.legend, .stats, .cells):empty { display: none; }

button {
  flex: none; margin: 0; padding: 0 12px; height: 30px; border: 0; border-radius: 15px;
  color: inherit; background: var(--wash); font: inherit; white-space: nowrap; cursor: pointer;
}
button:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
.bar, .notes { position: absolute; inset: 10px; display: flex; gap: 6px; pointer-events: none; }
.bar { align-items: end; }
.notes { flex-direction: column; align-items: start; }
/* However flat the figure, its message must be read. */
.troubled .stage { min-height: var(--needed); }
[data-phase=failed] .notes { align-items: center; justify-content: center; text-align: center; }
.stage button, .legend, .stats, :is(.message, .hint):not(:empty) { color: #fff; background: #12161dc4; }
.bar button { pointer-events: auto; }
.rest { position: relative; flex: 1; align-self: stretch; }
.stage button { pointer-events: auto; height: 34px; border-radius: 17px; box-shadow: 0 0 0 1px #fff3; }
.stage button:hover { background: #12161d; }
.legend, .stats, :is(.message, .hint):not(:empty) { padding: 5px 10px; border-radius: 8px; }
.stats, .legend { font-size: 11px; line-height: 14px; font-variant-numeric: tabular-nums; white-space: nowrap; }
.message {
  max-width: min(100%, 60ch); overflow: auto; white-space: pre-line; overflow-wrap: anywhere; pointer-events: auto;
}
.hint { align-self: center; text-align: center; }
.legend {
  display: flex; justify-content: space-between; gap: 10px; min-width: min(150px, 100%); max-width: 100%; overflow: hidden;
  position: absolute; right: 0; bottom: 0; padding-top: 18px;
}
.legend :nth-child(3) { overflow: hidden; text-overflow: ellipsis; }
.legend b { position: absolute; inset: 8px 10px auto; height: 7px; border-radius: 4px; }
@media (pointer: coarse) {
  .draws[data-phase=live]:not(.engaged, .always, .bare, .docked) .notes::after {
    content: "Tap to draw"; position: absolute; top: 0; right: var(--beside, 0); padding: 2px 8px; border-radius: 11px;
    color: #fff; background: #12161d99; font-size: 11px;
  }
}
@container (width < 480px) {
  .bar, .notes { inset: 6px; }
  .panel { font-size: 12px; }
  .stats, .legend { font-size: 10px; line-height: 12px; }
  .legend { min-width: 0; gap: 6px; padding: 10px 6px 2px; border-radius: 5px; }
  .legend b { inset: 4px 6px auto; height: 4px; }
  .stats { padding: 2px 6px; border-radius: 5px; }
  .stage button { height: 28px; }
  .camera { top: 6px; right: 6px; }
  .stage :is(.play, .reset, .camera button) { width: 28px; }
}

.play, .reset { display: grid; place-content: center; width: 34px; padding: 0; }
.panel :is(.play, .reset) { width: ${heights.button}px; }
.play::before, .reset::before { content: ""; width: 14px; height: 14px; background: currentColor; forced-color-adjust: none; }
.play::before { clip-path: path("M3 .5 13.5 7 3 13.5z"); }
.playing .play::before { clip-path: path("M2 1h3.5v12H2zM8.5 1H12v12H8.5z"); }
.reset::before { clip-path: path("M0 0v5.5h5.5L3.6 3.6A4.8 4.8 0 1 1 2.5 8.6L.6 9.3A6.8 6.8 0 1 0 2.2 2.2z"); }

.panel { flex: none; pointer-events: auto; }
.row, .cells {
  display: grid; gap: ${heights.gap}px 6px; margin-top: ${heights.gap}px;
  grid-template-columns: repeat(var(--buttons), minmax(0, 1fr));
}
.cells { column-gap: 20px; padding: 0 2px; grid-template-columns: repeat(min(var(--cells), var(--count)), minmax(0, 1fr)); }
${columns.map(columnRule).reverse().join("")}
.row button { padding: 0 4px; overflow: hidden; white-space: normal; line-height: 13px; }
.panel .bar { position: relative; inset: 0; height: ${heights.button}px; margin-top: ${heights.gap}px; }
.panel .legend { padding: 13px 8px 2px; border-radius: 6px; }
.panel .legend b { inset: 5px 8px auto; height: 6px; }
.panel .next { color: #fff; background: color-mix(in srgb, var(--accent) 80%, #000); }
.eddy-stage { height: ${heights.stage}px; margin: ${heights.gap}px 2px 0; line-height: 16px; overflow: auto; }
.plot { height: ${heights.gauges}px; margin-top: ${heights.gap}px; }
.row button:hover { background: color-mix(in srgb, currentColor 16%, transparent); }
.row.overlay button { background: none; box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 20%, transparent); }
.panel .row button[aria-pressed=true] {
  background: color-mix(in srgb, var(--accent) 22%, transparent); box-shadow: inset 0 0 0 1.5px var(--accent);
}
@media (forced-colors: active) { [aria-pressed=true] { text-decoration: underline; } }
`);
