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

/**
 * Each new window would load the address bar's own pages, which cost a third as much as a short test does.
 * Chromium keeps only the last such list, so the rest repeats those of Playwright's that matter on Linux.
 */
const unwantedFeatures = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints
  PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning`.split(/\s+/);

/** Playwright's launch options for the system's Chromium, or for the one that $CHROMIUM names. */
export function chromiumOptions() {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  if (!executablePath) {
    console.error("Chromium is missing: install it (on Debian, apt-get install chromium) or set CHROMIUM to its path.");
    process.exit(1);
  }
  return { executablePath, args: ["--disable-gpu", "--disable-quic", `--disable-features=${unwantedFeatures}`] };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) chromiumOptions();
