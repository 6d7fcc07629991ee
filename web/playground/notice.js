import { byId } from "./dom.js";

const briefMs = 5000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * Shows a message until it is dismissed or replaced. An empty one clears the line.
 * @param {string} text
 */
export function notify(text) {
  if (!text && byId("notice").contains(document.activeElement)) byId("sim").focus();
  clearTimeout(timer);
  byId("notice").hidden = !text;
  byId("notice").classList.remove("brief");
  byId("message").textContent = messageOf(text);
}

/**
 * Shows a message that goes by itself.
 * @param {string} text
 */
export function mention(text) {
  notify(text);
  byId("notice").classList.add("brief");
  timer = setTimeout(() => notify(""), briefMs);
}

/** How Chromium, Firefox and Safari say that a script's download failed. */
const lostImport = /dynamically imported module|Importing a module script failed/;

/** How the engine refuses one gauge or body too many. */
const fullList = /^(?:show\.)?(\w+): expected a list of at most (\d+), got \d+$/;

/** @param {unknown} error */
export function messageOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  // A browser remembers a failed import, so trying again takes a reload.
  const advice =
    "A part of Eddy could not be downloaded. Check the connection, then reload the page: your work is kept.";
  return lostImport.test(message) ? advice : message.replace(fullList, "A scene can have at most $2 $1.");
}

export function mountNotice() {
  byId("dismiss").addEventListener("click", () => notify(""));
  // Controls start calls and do not wait for them, so each refusal ends here.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    notify(messageOf(event.reason));
  });
}
