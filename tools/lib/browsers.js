// Finds the system's browsers. Run as a script, it checks that Chromium is there.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param {string[]} names
 * @returns {string | undefined} the first of these programs on the PATH
 */
export const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** Playwright's launch options for the system's Chromium, or for the one that $CHROMIUM names. */
export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (!executablePath) {
    console.error("Chromium is missing: install it (on Debian, apt-get install chromium) or set CHROMIUM to its path.");
    process.exit(1);
  }
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) chromiumOptions();
