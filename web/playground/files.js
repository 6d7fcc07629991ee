// The Open button and drag-and-drop. A file is known by its content, whatever its name.
import { readScene } from "../document.js";
import { modelNames, models } from "../generated/catalog.js";
import { builtIn, newWork } from "./documents.js";
import { byId, make } from "./dom.js";
import { kindOf } from "./file-kind.js";
import { scenesOf } from "./models.js";
import { messageOf, notify } from "./notice.js";
import { showPanel } from "./panel.js";
import { readLogo, takesStamps } from "./stamp.js";
import { mountTerrainPanel } from "./terrain/panel.js";

/** Twice the state of the largest grid. */
const mostBytes = 512 << 20;

/** Shows what the file was taken to be. */
function showGround() {
  showPanel(true);
  byId("terrain").scrollIntoView({ block: "nearest" });
}

/**
 * @param {(files: File[]) => unknown} open
 */
function mountDrop(open) {
  /** @param {DragEvent} event */
  function hover(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").hidden = event.type !== "dragover";
  }
  addEventListener("dragover", hover);
  addEventListener("dragleave", (event) => event.relatedTarget || hover(event));
  addEventListener("drop", (event) => {
    hover(event);
    if (event.dataTransfer?.files.length) open([...event.dataTransfer.files]);
  });
}

/**
 * @param {Uint8Array} bytes
 * @returns {import("../engine/types.js").SceneDocument}
 */
function sceneIn(bytes) {
  const document = readScene(bytes);
  if ("type" in document && ["features", "geometry", "coordinates", "arcs"].some((key) => key in document)) {
    throw new Error("it is GeoJSON, which holds outlines. For real ground, open a grid of heights such as a GeoTIFF.");
  }
  if (!document.scene && !document.model)
    throw new Error('it is JSON, but no Eddy scene: it has no "scene" or "model".');
  return document;
}

/**
 * @param {import("./session.js").Session} session
 * @param {ReturnType<typeof import("./stamp.js").mountStamp>["offer"]} offerLogo
 */
export function mountFiles(session, offerLogo) {
  const terrain = mountTerrainPanel(session);
  const stamps = () => Boolean(session.status && takesStamps(session.status));

  /** @param {File} file */
  async function openDrawing(file) {
    const logo = await readLogo(session.sim, new Blob([file], { type: "image/svg+xml" }));
    const model = modelNames.find((name) => takesStamps(models[name]));
    if (!stamps() && model) await session.open(builtIn(scenesOf(model)[0]));
    offerLogo(logo.canvas);
  }

  /**
   * A picture is ground, unless it is cut out like a logo. One that is refused as ground may still be a logo.
   * @param {File[]} files
   */
  async function openGround(files) {
    const logo =
      files.length === 1 && stamps() ? await readLogo(session.sim, files[0]).catch(() => undefined) : undefined;
    async function asGround() {
      byId("stamping").close();
      if (await terrain.open(files)) return showGround();
      if (!logo) return;
      const click = () => {
        notify("");
        if (stamps()) offerLogo(logo.canvas);
      };
      byId("message").append(
        make("button", { type: "button", class: "button", click }, "Put it in the flow as a logo"),
      );
    }
    return logo?.cutOut ? offerLogo(logo.canvas, asGround) : asGround();
  }

  /** @param {File[]} files several are the tiles or the side files of one ground */
  async function open(files) {
    const [file] = files;
    notify("");
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    try {
      const kind = await kindOf(file);
      if (kind === "terrain") return await openGround(files);
      if (kind === "svg") return await openDrawing(file);
      if (file.size > mostBytes) throw new Error(`it is larger than ${mostBytes >> 20} MB`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      await session.open(newWork(file.name, "", kind === "state" ? { state: bytes } : sceneIn(bytes)));
    } catch (error) {
      notify(`Could not open ${file.name}: ${messageOf(error)}`);
    }
  }

  const picker = byId("file");
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...picker.files];
    // Otherwise choosing the same file again would do nothing.
    picker.value = "";
    if (files.length) open(files);
  });
  mountDrop(open);
}
