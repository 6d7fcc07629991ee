// Finds the system's browsers and other programs. Run as a script, it checks that Chromium is there.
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

/**
 * For a test that needs another program. Under REQUIRE_TOOLS, as in CI, a missing one is an error.
 * @param {string} debianPackage
 * @param {string[]} names
 * @returns {string | false} the line that says how to install it, or false if it is there
 */
export function missing(debianPackage, ...names) {
  if (onPath(...names)) return false;
  const advice = `${names[0]} is missing: install it (on Debian, apt-get install ${debianPackage}) to run its tests.`;
  if (process.env.REQUIRE_TOOLS) throw new Error(advice);
  console.error(advice);
  return advice;
}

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
