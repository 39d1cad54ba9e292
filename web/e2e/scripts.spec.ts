import type { Page } from "@playwright/test";
import { expectFitForPhones } from "./support/looks";
import { button, felt, pickGame, playBot } from "./support/table";
import { expect, test } from "./support/test";

const NOT_LOADED = /^A part of the site didn’t load\.[^/]*Reload the page$/;

/** As after an upgrade, the server no longer has the scripts that begin with `name`. */
const loseScript = (page: Page, name: string) =>
  page.route(`**/assets/${name}-*.js`, (route) => route.fulfill({ status: 404 }));

test("a page whose script is gone says so in the reader's language", async ({ page }) => {
  await loseScript(page, "LabPage");
  await page.goto("/lab");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This can’t be shown");
  await expect(page.getByRole("alert")).toHaveText(NOT_LOADED);
  await expectFitForPhones(page);

  await page.getByLabel("Language").selectOption("de");
  await expect(page.getByRole("alert")).toContainText("Ein Teil der Seite wurde nicht geladen");
  await page.unrouteAll();
  await button(page, "Seite neu laden").click();
  await expect(page.getByRole("radio")).toHaveCount(5);
});

test("a table whose game is gone returns after a reload", async ({ page }) => {
  await playBot(page, "Connect Four");
  await loseScript(page, "game");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("No way in");
  await expect(page.getByRole("alert")).toHaveText(NOT_LOADED);
  await page.unrouteAll();
  await button(page, "Reload the page").click();
  await expect(felt(page)).toBeVisible();
});

test("a dialog whose script is gone says so, and leaves the page as it was", async ({ page }) => {
  const openers = {
    NewTableForm: () => pickGame(page, "Lawine", "Play with friends"),
    Dashboard: () => button(page, "Dashboard").click(),
    FeedbackDialog: () => page.getByRole("contentinfo").getByRole("button").click(),
  };
  for (const [script, open] of Object.entries(openers)) {
    await loseScript(page, script);
    await open();
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(NOT_LOADED);
    await button(page, "Close").click();
    await expect(page.getByRole("article", { name: "Lawine" })).toBeVisible();
  }
});

test("the chat keeps its draft when the emoji picker is gone", async ({ page }) => {
  await loseScript(page, "EmojiPicker");
  await playBot(page, "Connect Four");
  const draft = page.getByRole("textbox", { name: "Say something" });
  await draft.fill("Good luck");
  await button(page, /emoji/i).click();
  await expect(page.getByRole("alert")).toHaveText(NOT_LOADED);
  await expect(draft).toHaveValue("Good luck");
});
