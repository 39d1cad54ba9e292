import { column } from "./support/boards";
import { sql } from "./support/database";
import { expectPosition, expectStatus, resign, startMatch } from "./support/table";
import { expect, test, testOnOwnSite } from "./support/test";

testOnOwnSite("a table pauses while moves can't be stored", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");
  sql("alter table rooms.entries add constraint refuse_all check (false) not valid");
  await column(page, 4).click();
  const paused = rival.getByRole("alert").filter({ hasText: "The table is paused" });
  await expect(paused).toBeVisible();
  await expectPosition(rival, 0);

  sql("alter table rooms.entries drop constraint refuse_all");
  await expectPosition(rival, 1);
  await expect(paused).toBeHidden();
  await expectStatus(rival, "Your turn");
});

test("a replay says so when a stored move was changed", async ({ page, newVisitor }) => {
  await startMatch(page, await newVisitor(), "Connect Four");
  await column(page, 4).click();
  await expectPosition(page, 1);
  await resign(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await expectStatus(page, "Verified");

  // A replica's role switches off the triggers that guard the journal.
  sql(`set session_replication_role = replica;
       update rooms.entries set move = '5'
       where match_id = '${page.url().split("/").at(-1)}' and move = '4'`);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Not verified");
});
