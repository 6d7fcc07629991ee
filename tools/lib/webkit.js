// WebKitGTK's own small browser, on a display of its own. As in Firefox, a page runs its checks and posts the result.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { supervise } from "./visit.js";

/** Debian keeps it with the libraries, off the PATH. */
const miniBrowser = () =>
  readdirSync("/usr/lib")
    .map((triplet) => join("/usr/lib", triplet, "webkit2gtk-4.1/MiniBrowser"))
    .find(existsSync);

/**
 * Opens a loopback address in WebKit.
 * @param {string} url
 */
export async function openInWebKit(url) {
  const program = miniBrowser();
  if (!program) throw new Error("WebKitGTK is missing: install it (on Debian, apt-get install webkit2gtk-driver).");
  const home = mkdtempSync(join(tmpdir(), "eddy-webkit-"));
  const screen = spawn("Xvfb", "-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp".split(" "));
  const [display] = await once(screen.stdout, "data");
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}`, NO_AT_BRIDGE: "1" };
  const browser = spawn(program, ["--geometry=1200x1000", url], {
    env: { ...env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" },
    stdio: "ignore",
  });
  return supervise([browser, screen], home);
}
