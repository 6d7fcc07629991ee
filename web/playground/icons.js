import article from "lucide-static/icons/book-open.svg";
import body from "lucide-static/icons/box.svg";
import wall from "lucide-static/icons/brick-wall.svg";
import brush from "lucide-static/icons/brush.svg";
import done from "lucide-static/icons/check.svg";
import drop from "lucide-static/icons/circle-dot.svg";
import smoke from "lucide-static/icons/cloud.svg";
import copy from "lucide-static/icons/copy.svg";
import probe from "lucide-static/icons/crosshair.svg";
import download from "lucide-static/icons/download.svg";
import water from "lucide-static/icons/droplet.svg";
import drain from "lucide-static/icons/droplet-off.svg";
import spring from "lucide-static/icons/droplets.svg";
import erase from "lucide-static/icons/eraser.svg";
import json from "lucide-static/icons/file-braces.svg";
import film from "lucide-static/icons/film.svg";
import open from "lucide-static/icons/folder-open.svg";
import image from "lucide-static/icons/image.svg";
import keys from "lucide-static/icons/keyboard.svg";
import gallery from "lucide-static/icons/layout-grid.svg";
import fullscreen from "lucide-static/icons/maximize.svg";
import raise from "lucide-static/icons/mountain.svg";
import pause from "lucide-static/icons/pause.svg";
import play from "lucide-static/icons/play.svg";
import add from "lucide-static/icons/plus.svg";
import source from "lucide-static/icons/radio.svg";
import redo from "lucide-static/icons/redo-2.svg";
import reset from "lucide-static/icons/rotate-ccw.svg";
import save from "lucide-static/icons/save.svg";
import share from "lucide-static/icons/share-2.svg";
import dig from "lucide-static/icons/shovel.svg";
import whole from "lucide-static/icons/shrink.svg";
import any from "lucide-static/icons/shuffle.svg";
import restart from "lucide-static/icons/skip-back.svg";
import more from "lucide-static/icons/sliders-horizontal.svg";
import step from "lucide-static/icons/step-forward.svg";
import remove from "lucide-static/icons/trash.svg";
import word from "lucide-static/icons/type.svg";
import undo from "lucide-static/icons/undo-2.svg";
import river from "lucide-static/icons/waves-arrow-down.svg";
import push from "lucide-static/icons/wind.svg";
import close from "lucide-static/icons/x.svg";

/** @type {Record<string, string>} by what they stand for; a tool's has the tool's name */
const icons = {
  add,
  any,
  article,
  body,
  close,
  copy,
  dig,
  done,
  download,
  drain,
  drop,
  erase,
  film,
  fullscreen,
  gallery,
  image,
  json,
  keys,
  more,
  open,
  pause,
  play,
  probe,
  push,
  raise,
  redo,
  remove,
  reset,
  restart,
  river,
  save,
  share,
  smoke,
  source,
  spring,
  step,
  undo,
  wall,
  water,
  whole,
  word,
};

/** @param {string} name a tool with no icon of its own gets a brush */
export function icon(name) {
  const template = document.createElement("template");
  template.innerHTML = icons[name] ?? brush;
  const svg = /** @type {Element} */ (template.content.firstElementChild);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** Puts its icon in each element that names one. */
export function addIcons() {
  for (const element of document.querySelectorAll("[data-icon]")) {
    element.prepend(icon(element.getAttribute("data-icon") ?? ""));
  }
}
