import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { ROOT } from "./support/programs";
import {
  button,
  expectPosition,
  expectStatus,
  moveLog,
  playBot,
  startMatch,
} from "./support/table";
import { expect, testOnOwnSite as test } from "./support/test";

// Each service is the example's binary, started as the chart starts Parlour's.
test.use({ program: join(ROOT, "target/debug/potluck"), reducedMotion: "reduce" });

const moves = (page: Page) => page.getByRole("group", { name: "Your moves" }).getByRole("button");

test("a designer's own game has a table, bots, replays and the lab", async ({
  page,
  newVisitor,
}) => {
  const friend = await newVisitor();
  await friend.setViewportSize(PHONE);
  await startMatch(page, friend, "Potluck", { variant: "trifle=3" });
  await expect(page.getByRole("definition").nth(1).getByRole("listitem")).toHaveCount(3);
  await expect(moves(friend)).toHaveCount(0);
  for (let position = 0; position < 10; position++) {
    const mover = position % 2 ? friend : page;
    await expectPosition(mover, position);
    if (position < 2) await moves(mover).first().focus();
    await expect(moves(mover).first()).toBeFocused();
    if (position === 7) await expectAccessible(mover).then(() => expectNoSidewaysScroll(mover));
    await mover.keyboard.press("Enter");
  }
  await expectStatus(page, /win|draw/);
  await expect(moveLog(page).first()).toContainText(/: \w+ \(\d+ points\)/);
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("A trifle scores 3");
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Replay" }).click();
  await expectStatus(page, "Verified.");
  await expect(page.getByText("Bonus for")).toBeVisible();
  await expect(page.getByText("Your hand")).toHaveCount(0);

  await playBot(page, "Potluck", "Medium");
  await moves(page).first().click();
  await expectPosition(page, 2);

  await page.goto("/lab?game=potluck&bots=random,random&games=2000");
  await button(page, "Run the experiment").click();
  const findings = page.getByRole("region", { name: "Findings", exact: true });
  await expect(findings).toContainText("dish trifle is strong", { timeout: 60_000 });
});
