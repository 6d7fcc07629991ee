/**
 * @typedef {object} Reports
 * @property {() => void} near it is about to be seen
 * @property {() => void} changed its size, its visibility or the tab's
 * @property {() => void} edited its children
 */

/** A box is being resized until it has kept its size for this long. */
const settleMs = 200;

/** Watches whether a figure can be seen, and how big it is. */
export class Presence {
  /** The picture's room, in CSS pixels. */
  width = 0;
  height = 0;
  resizing = false;
  #onScreen = false;
  #observed = false;
  #stop = () => {};

  /** Whether it is known to have no box. */
  get boxless() {
    return this.#observed && !this.width && !this.height;
  }

  get visible() {
    return this.#onScreen && this.width > 0 && this.height > 0;
  }

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} stage
   * @param {Reports} reports
   */
  watch(host, stage, { near, changed, edited }) {
    // The figure may have been moved out of the window that runs this script.
    const document = host.ownerDocument;
    const window = document.defaultView ?? globalThis;
    const { IntersectionObserver, ResizeObserver } = window;
    // The second margin reaches through boxes that scroll by themselves, and adds to the first.
    const margins = { rootMargin: "300px", scrollMargin: "200px" };
    const approach = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && near(), margins);
    const sight = new IntersectionObserver((entries) => {
      this.#observed = true;
      this.#onScreen = Boolean(entries.at(-1)?.isIntersecting);
      changed();
    });
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let settling;
    const size = new ResizeObserver(([{ contentRect }]) => {
      this.resizing = this.width > 0;
      clearTimeout(settling);
      settling = setTimeout(() => {
        this.resizing = false;
        changed();
      }, settleMs);
      this.width = contentRect.width;
      this.height = contentRect.height;
      changed();
    });
    const children = new MutationObserver(edited);
    for (const observer of [approach, sight, size]) observer.observe(stage);
    children.observe(host, { childList: true, characterData: true, subtree: true, attributeFilter: ["data-at"] });
    document.addEventListener("visibilitychange", changed);
    // Zooming changes the pixel ratio, though perhaps not the box.
    window.addEventListener("resize", changed);
    this.#stop = () => {
      for (const observer of [approach, sight, size, children]) observer.disconnect();
      document.removeEventListener("visibilitychange", changed);
      window.removeEventListener("resize", changed);
    };
  }

  unwatch() {
    this.#stop();
    this.#onScreen = false;
  }
}
