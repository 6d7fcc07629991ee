import { once } from "node:events";
import { rmSync } from "node:fs";
import { host } from "./host.js";

/** @typedef {{ exited: Promise<unknown>, close: () => Promise<void> }} Browser */

/**
 * Ends a browser and its helpers when it is closed or Node exits. Closing also removes its folder.
 * @type {(children: import("node:child_process").ChildProcess[], folder: string) => Browser} the browser comes first
 */
export function supervise(children, folder) {
  const exits = children.map((child) => once(child, "exit"));
  const kill = () => children.map((child) => child.kill());
  process.once("exit", kill);
  return {
    exited: exits[0],
    async close() {
      process.off("exit", kill);
      kill();
      await Promise.all(exits);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/**
 * Serves a site, opens its index.html in a browser that Playwright cannot drive, and gives the first JSON that it posts.
 * @param {(url: string) => Browser | Promise<Browser>} open
 * @param {Parameters<typeof host>[0]} site
 * @returns {Promise<any>}
 */
export async function visit(open, site, seconds = 100) {
  const posts = new EventTarget();
  const server = await host({ ...site, onPost: (detail) => posts.dispatchEvent(new CustomEvent("post", { detail })) });
  const browser = await open(`${server.url}/`);
  try {
    const posted = once(posts, "post", { signal: AbortSignal.timeout(1000 * seconds) });
    const ended = browser.exited.then(() => Promise.reject(new Error("The browser ended before the page reported.")));
    return (await Promise.race([posted, ended]))[0].detail;
  } finally {
    await browser.close();
    server.close();
  }
}
