import type { Page } from "@playwright/test";
import { column, discs, makeFirstMoves } from "./support/boards";
import { enter } from "./support/keyboard";
import { expectFitForPhones } from "./support/looks";
import {
  button,
  expectPosition,
  expectStatus,
  felt,
  playBot,
  region,
  seat,
  startMatch,
} from "./support/table";
import { expect, test } from "./support/test";

const DAY_MS = 24 * 3_600_000;

const icon = (page: Page) => page.locator("link[rel=icon]").first();
const myTables = (page: Page) => region(page, "Your tables").getByRole("link");

test("over days, a player is told of their turn, sees what they missed, and goes on to the next match", async ({
  page,
  newVisitor,
}) => {
  const rival = await newVisitor();
  const first = await startMatch(page, rival, "Connect Four", { pace: "1d" });
  await expect(page.getByRole("timer")).toContainText(/(1 day|23 hours).*until/);
  await column(page, 4).click();
  await expectPosition(page, 1);
  const second = await startMatch(page, await newVisitor(), "Lawine", { pace: "3d" });

  await page.goto("/");
  await expect(page).toHaveTitle(/^\(1\) /);
  await expect(myTables(page)).toHaveText([/Lawine.*left.*Your turn/, /Connect Four.*Return/]);

  await column(rival, 5).click();
  await expectPosition(rival, 2);
  await expect(rival.getByRole("main")).not.toContainText(/away|stand in/);
  await expect(page).toHaveTitle(/^\(2\) /);
  await expect(icon(page)).toHaveAttribute("href", /^data:image\/svg/);
  await expect(myTables(page)).toHaveText([/Connect Four.*Your turn/, /Lawine.*Your turn/]);

  await enter(page.getByRole("link", { name: "Your turn: 2 matches wait for you" }));
  await expect(page).toHaveURL(`/r/${first}`);
  const recap = region(page, "Since your last move");
  await expect(recap.getByRole("listitem")).toHaveText([/column 5/]);
  await expectFitForPhones(page);
  await enter(button(page, "Watch"));
  await expect(discs(page)).toHaveCount(1);
  await column(page, 4).click();
  await expect(discs(page)).toHaveCount(3);
  await expect(recap).toHaveCount(0);

  await page.getByRole("link", { name: "Next match: 1 match waits for you" }).click();
  await expect(page).toHaveURL(`/r/${second}`);
  await felt(page).getByRole("button").first().click();
  await expect(page).not.toHaveTitle(/^\(/);
  await expect(icon(page)).toHaveAttribute("href", /favicon\.svg$/);
});

test("a match that ends while a player is away stays on Home until they have seen it", async ({
  page,
  newVisitor,
}) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");
  await makeFirstMoves(page, rival);
  await page.goto("/");
  await expect(myTables(page)).toContainText("Your turn");
  await button(rival, "Resign").click();
  await rival.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(myTables(page)).toContainText("Ended · see the result");
  await expect(page).not.toHaveTitle(/^\(/);

  await myTables(page).click();
  await expectStatus(page, "You win");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Open tables" })).toBeVisible();
  await expect(myTables(page)).toHaveCount(0);
});

test("a bank runs only for the player to move, and grows with each move", async ({
  page,
  newVisitor,
}) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four", { pace: "1800+20" });
  const bank = (index: number) => seat(page, index).getByRole("timer");
  await expect(bank(1)).toHaveText("30:00");
  await column(page, 4).click();
  await expect(bank(0)).toHaveText(/^30:(?!00)/);
  await expect(bank(1)).toHaveText(/^29:/);
});

test("Home warns before a match with no clock is closed", async ({ page }) => {
  await playBot(page, "Connect Four");
  await makeFirstMoves(page);
  await expectStatus(page, "Your turn");
  await page.clock.setFixedTime(Date.now() + 86.5 * DAY_MS);
  await page.goto("/");
  await expect(myTables(page)).toContainText(/Closes in 3 days/);
});
