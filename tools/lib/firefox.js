// Playwright cannot drive a stock Firefox, so a page runs its own checks and posts the result back.
import { spawn } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath } from "./browsers.js";
import { supervise, visit } from "./visit.js";

/** A first run with no welcome page, no calls home, and an exact clock. */
const preferences = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "privacy.reduceTimerPrecision": false,
};

/**
 * Opens a loopback address in a headless Firefox with a profile of its own.
 * @param {string} url
 */
export function openInFirefox(url) {
  const program = onPath("firefox-esr", "firefox");
  if (!program) throw new Error("Firefox is missing: install it (on Debian, apt-get install firefox-esr).");
  const profile = mkdtempSync(join(tmpdir(), "eddy-firefox-"));
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const firefox = spawn(program, ["--headless", "--no-remote", "--profile", profile, url], {
    env: { ...process.env, HOME: profile },
    stdio: "ignore",
  });
  return supervise([firefox], profile);
}

/**
 * Serves a site, opens its index.html in Firefox, and gives the first JSON that it posts.
 * @type {(site: Parameters<typeof visit>[1], seconds?: number) => Promise<any>}
 */
export const inFirefox = (site, seconds) => visit(openInFirefox, site, seconds);
