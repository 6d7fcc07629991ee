// The Open button and drag-and-drop. A file is known by its content, whatever its name.
import { readScene } from "../document.js";
import { newWork } from "./documents.js";
import { byId } from "./dom.js";
import { kindOf } from "./file-kind.js";
import { messageOf, notify } from "./notice.js";
import { showPanel } from "./settings.js";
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
 * @param {import("./session.js").Session} session
 */
export function mountFiles(session) {
  const terrain = mountTerrainPanel(session);

  /** @param {File[]} files several are the tiles or the side files of one ground */
  async function open(files) {
    const [file] = files;
    notify("");
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    try {
      const kind = await kindOf(file);
      if (kind === "terrain") return (await terrain.open(files)) && showGround();
      if (file.size > mostBytes) throw new Error(`it is larger than ${mostBytes >> 20} MB`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      await session.open(newWork(file.name, "", kind === "state" ? { state: bytes } : readScene(bytes)));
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
