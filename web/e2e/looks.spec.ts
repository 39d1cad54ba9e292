import type { Page } from "@playwright/test";
import { cell } from "./support/boards";
import { showCodesAs, WIDEST_CODE } from "./support/codes";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import {
  button,
  expectPosition,
  expectStatus,
  openTable,
  pickGame,
  playBot,
  rename,
} from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

/** Visits each kind of screen, with the longest name that a player can have. */
async function tour(page: Page, inspect: (page: Page) => Promise<void>) {
  await page.goto("/");
  await rename(page, "W".repeat(32));
  await expect(page.getByRole("article", { name: "Lawine" })).toBeVisible();
  await inspect(page);

  await pickGame(page, "Lawine", "Play with friends");
  await page.getByLabel("Board size").selectOption("8 × 8");
  await inspect(page);
  await button(page, "Open the table").click();
  await expect(button(page, "Copy the link")).toBeVisible();
  await inspect(page);

  await button(page, "Play on this screen").click();
  await cell(page, "a1").click();
  await expectPosition(page, 1);
  await inspect(page);
  await cell(page, "b1").click();
  await cell(page, "a1").click();
  await expectStatus(page, "wins");
  await inspect(page);

  await page.getByRole("link", { name: "Replay" }).click();
  await expectPosition(page, 0);
  await inspect(page);
  await page.goto("/rules/connectfour");
  await expect(page.getByRole("heading", { name: "The goal" })).toBeVisible();
  await inspect(page);
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(page, expectAccessible);
  });
}

test("axe finds nothing on the pages that no other test inspects", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const rules = ["lawine", "schikane", "klejnoty", "mozaika", "mines"].map((id) => `/rules/${id}`);
  for (const path of [...rules, "/forgot", "/admin", "/r/0000", "/matches/none", "/nowhere"]) {
    await page.goto(path);
    await expect(
      page.getByRole("heading", { level: rules.includes(path) ? 2 : 1 }).first(),
    ).toBeVisible();
    await expectAccessible(page);
  }
  await playBot(page, "Connect Four");
  await expectAccessible(page);
});

test("a phone has the header's links and the dashboard's tabs on one line each", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("/dashboard");
  await expect(page.getByRole("tab").first()).toBeVisible();
  for (const language of ["de", "pl", "en"]) {
    await page.locator("header select").selectOption(language, { force: true });
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    for (const row of [page.locator("header nav a"), page.getByRole("tab")]) {
      const lines = () =>
        row.evaluateAll((all: HTMLElement[]) => new Set(all.map((one) => one.offsetTop)).size);
      await expect.poll(lines, language).toBe(1);
    }
  }
});

test("a phone shows the widest table code whole, and the table's heading on one line", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await showCodesAs(page, WIDEST_CODE);
  await openTable(page, "Connect Four");
  const tiles = page.locator("[data-code] > *");
  await expect(tiles).toHaveCount(WIDEST_CODE.length);
  for (const tile of await tiles.all()) await expect(tile).toBeInViewport({ ratio: 1 });

  await button(page, "Play on this screen").click();
  await expectPosition(page, 0);
  await page.getByRole("banner").scrollIntoViewIfNeeded();
  await expect(page.getByText(WIDEST_CODE)).toBeInViewport({ ratio: 1 });
  const heading = page.getByRole("heading", { level: 1 }).locator("..");
  for (const language of ["de", "pl", "en"]) {
    await page.locator("header select").selectOption(language);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(heading).toHaveCSS("height", "44px");
    await expectNoSidewaysScroll(page);
  }
});

test("nothing scrolls sideways on a 360 px phone, in any language", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await tour(page, async () => {
    for (const language of ["de", "pl", "en"]) {
      // Forced, because an open dialog makes the header inert.
      await page.locator("header select").selectOption(language, { force: true });
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expectNoSidewaysScroll(page);
    }
  });
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the app speaks German until another language is chosen", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("heading", { name: "Vier gewinnt" })).toBeVisible();
    await page.getByLabel("Sprache").selectOption("Polski");
    await page.reload();
    await page.getByRole("article", { name: "Czwórki" }).getByRole("link").click();
    await expect(page.getByRole("heading", { name: "Cel gry" })).toBeVisible();
  });
});

test("the theme follows the system until it is switched", async ({ page }) => {
  const body = page.locator("body");
  const [light, dark] = ["rgb(244, 234, 214)", "rgb(27, 21, 18)"];
  await page.goto("/");
  await expect(body).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("background-color", dark);
  await button(page, "Switch to the light theme").click();
  await page.reload();
  await expect(body).toHaveCSS("background-color", light);
});

test("a chime marks the turn unless the sound is off", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => document.body.setAttribute("data-chimed", "");
    OscillatorNode.prototype.stop = () => {};
  });
  await playBot(page, "Lawine");
  await expect(page.locator("body")).toHaveAttribute("data-chimed");

  await button(page, "Turn the sound off").click();
  await page.reload();
  await cell(page, "b2").click();
  await expectPosition(page, 2);
  await expect(page).toHaveTitle(/Your turn/);
  await expect(page.locator("body")).not.toHaveAttribute("data-chimed");
});
