import { byId } from "./dom.js";

const briefMs = 5000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * Shows a message until it is dismissed or replaced. An empty one clears the line.
 * @param {string} text
 */
export function notify(text) {
  clearTimeout(timer);
  byId("notice").hidden = !text;
  byId("notice").classList.remove("brief");
  byId("message").textContent = text;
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

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export function mountNotice() {
  byId("dismiss").addEventListener("click", () => notify(""));
  // Controls start calls and do not wait for them, so each refusal ends here.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    notify(messageOf(event.reason));
  });
}
