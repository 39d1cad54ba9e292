import { column } from "./support/boards";
import { expectFitForPhones } from "./support/looks";
import { button, expectPosition, expectStatus, playBot, resign } from "./support/table";
import { expect, test } from "./support/test";

test("a replay shows a takeback, and a new table plays on from it", async ({ page }) => {
  await playBot(page, "Connect Four");
  await column(page, 4).click();
  await expectPosition(page, 2);
  await column(page, 1).click();
  await expectPosition(page, 4);
  await button(page, /^Take back/).click();
  await expectStatus(page, "Your turn has been taken back");
  await expectPosition(page, 5);
  await resign(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await expectStatus(page, "Verified");
  const replay = page.url();

  await button(page, "To the end").click();
  await expect(page.getByText("takes back a turn. Back to move 2")).toBeVisible();
  await button(page, "One move back").click();
  await expect(page.getByText("Taken back later")).toBeVisible();

  await button(page, "Play on from here").press("Enter");
  await expect(page.getByLabel("Other seats")).toHaveValue("easy");
  await expectFitForPhones(page);
  await button(page, "Open the table").press("Enter");
  await expectStatus(page, "Your turn");
  await expectPosition(page, 0);
  await column(page, 2).click();
  await expectPosition(page, 2);
  await resign(page);

  await page.getByRole("link", { name: "Replay" }).click();
  await expectStatus(page, "Verified");
  await page.getByRole("link", { name: "Move 4 of another match" }).click();
  await expect(page).toHaveURL(`${replay}?at=4`);
  await expectPosition(page, 4);
});
