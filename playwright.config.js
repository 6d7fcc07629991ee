import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/lib/browsers.js";

export default defineConfig({
  testDir: "test/browser",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: chromiumOptions() },
});
