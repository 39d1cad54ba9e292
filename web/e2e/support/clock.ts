import type { Page } from "@playwright/test";

/** The clock runs until the call arrives, and can't be set back. */
const HEAD_START_MS = 4_000;

/** Runs the page's timers that are about to be due, and then none. Call `clock.install` first. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt(HEAD_START_MS + (await page.evaluate(() => Date.now())));
}
