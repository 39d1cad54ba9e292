import { defineConfig } from "@playwright/test";
import { findProgram } from "./e2e/support/programs";

// The shell is the same engine without the browser's own windows, which cost CPU for each visitor.
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/stack.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Set by the global set-up, before the workers read this file again.
    baseURL: process.env.PARLOUR_E2E_URL,
    locale: "en-GB",
    // Installing one costs each visitor CPU, so only the tests of them allow it.
    serviceWorkers: "block",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.PARLOUR_CHROMIUM || findProgram(BROWSERS),
    },
  },
});
