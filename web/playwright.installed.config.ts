import { defineConfig } from "@playwright/test";
import usual from "./playwright.config";

/** For `scripts/try-binary`, which starts the site and names it in `PARLOUR_E2E_URL`. */
export default defineConfig({ ...usual, globalSetup: [], testMatch: "installed.check.ts" });
