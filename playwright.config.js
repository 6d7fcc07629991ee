import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tools/lib/browsers.js";

export default defineConfig({
  testDir: "test/browser",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: process.env.CI ? 2 : 1,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: chromiumOptions() },
});
