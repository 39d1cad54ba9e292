import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../../playwright.config";

const GREEN = "#1d5243";

/** A phone cuts its own shape out of a filled icon, so the picture keeps away from the edge. */
const ICONS = [
  { name: "192", size: 192, filled: false },
  { name: "512", size: 512, filled: false },
  { name: "maskable", size: 512, filled: true },
  { name: "apple", size: 180, filled: true },
];

/** Draws the installed app's icons from `favicon.svg`. */
export async function main() {
  const picture = readFileSync("public/favicon.svg", "utf8");
  const browser = await chromium.launch(config.use?.launchOptions);
  for (const { name, size, filled } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    const style = filled ? `margin: 12vw; background: ${GREEN}` : "margin: 0";
    await page.setContent(`<body style="display: grid; ${style}">${picture}`);
    await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
  }
  await browser.close();
}
