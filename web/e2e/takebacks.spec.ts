import type { Page } from "@playwright/test";
import { column, discs, makeFirstMoves } from "./support/boards";
import { enter } from "./support/keyboard";
import { expectFitForPhones } from "./support/looks";
import {
  button,
  expectPosition,
  expectStatus,
  felt,
  moveLog,
  playBot,
  startMatch,
} from "./support/table";
import { expect, test } from "./support/test";

const suggested = (page: Page) => felt(page).locator("[data-suggested]");

test("a takeback can be withdrawn, declined and agreed to", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");
  await expect(button(page, "Take back")).toBeDisabled();
  await expect(button(page, "Hint")).toHaveCount(0);
  await makeFirstMoves(page, rival);

  await enter(button(page, "Take back"));
  await expect(rival.getByRole("alert")).toContainText("asks to take back their last turn");
  await expect(rival.getByRole("alert")).not.toContainText("secret");
  await enter(button(page, "Withdraw"));
  await expect(button(rival, "Agree")).toHaveCount(0);

  await button(rival, "Take back").click();
  await enter(button(page, "Decline"));
  await expectStatus(rival, "wasn’t agreed to");

  await button(page, "Take back").click();
  await expect(button(rival, "Agree")).toBeVisible();
  await expectFitForPhones(rival);
  await enter(button(rival, "Agree"));
  for (const player of [page, rival]) {
    await expectPosition(player, 3);
    await expect(discs(player)).toHaveCount(0);
  }

  await column(page, 1).click();
  await expect(discs(rival)).toHaveCount(1);
  await rival.reload();
  await expect(moveLog(rival)).toHaveText([/column 1/, /takes back/, /taken back/, /taken back/]);
});

test("a request says when it would undo a card that was drawn", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Klejnoty");
  await button(page, /^Deck 1,/).click();
  await button(page, "Reserve").click();
  await button(page, "Take back").click();
  await expect(rival.getByRole("alert")).toContainText("may have revealed a secret");
});

for (const game of ["Klejnoty", "Mozaika", "Schikane"]) {
  test(`the marks of a hint in ${game} make a move`, async ({ page }) => {
    await playBot(page, game);
    await enter(button(page, "Hint"));
    await expectStatus(page, "Hint: ");
    // Whatever is marked and can be picked next, until the move is whole.
    const next = suggested(page).and(
      page.locator(":not([aria-pressed=true], [aria-disabled=true], [data-role=idle])"),
    );
    await expect(async () => {
      if ((await next.count()) > 0) await next.first().press("Enter");
      await expect(felt(page)).not.toHaveAttribute("data-position", "0", { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 15_000 });
    await expect(suggested(page)).toHaveCount(0);
  });
}
