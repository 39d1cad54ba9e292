import type { WebSocketRoute } from "@playwright/test";
import { column, discs } from "./support/boards";
import {
  button,
  expectPosition,
  expectStatus,
  moveLog,
  openTable,
  playBot,
  seat,
  startMatch,
} from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

test("a refresh returns to the seat, and so does Home's list after a closed tab", async ({
  page,
  context,
}) => {
  await playBot(page, "Connect Four");
  await column(page, 4).click();
  await expectPosition(page, 2);
  await page.reload();
  await column(page, 4).click();
  await expectPosition(page, 4);
  await expect(moveLog(page)).toHaveText([/^4/, /^3.*column 4/, /^2/, /^1.*column 4/]);
  await page.close();

  const later = await context.newPage();
  await later.goto("/");
  await later.getByRole("region", { name: "Your tables" }).getByRole("link").click();
  await column(later, 1).click();
  await expect(discs(later)).toHaveCount(6);
});

test("a second tab can return to the seat, or be a second player", async ({ page, context }) => {
  const code = await openTable(page, "Connect Four");
  const same = await context.newPage();
  await same.goto(`/r/${code}`);
  await button(same, "Return to my seat").click();
  await expect(seat(same, 0)).toContainText("you");
  await expect(seat(same, 1)).toContainText("Free seat");

  const second = await context.newPage();
  await second.goto(`/r/${code}`);
  await button(second, "Play as a second player").click();
  await column(page, 1).click();
  await second.reload();
  await column(second, 2).click();
  await expect(discs(same)).toHaveCount(2);
});

test("a lost connection shows a notice, and a move made meanwhile arrives once", async ({
  page,
  newVisitor,
}) => {
  let cut = false;
  let current: WebSocketRoute | undefined;
  await page.routeWebSocket("/ws", async (socket) => {
    current = socket;
    if (cut) await socket.close();
    else socket.connectToServer();
  });
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");

  cut = true;
  await current?.close();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await column(page, 6).click();
  cut = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));

  await expect(page.getByRole("alert")).toHaveCount(0);
  await column(rival, 7).click();
  await expectPosition(page, 2);
  await expect(moveLog(rival)).toHaveText([/column 7/, /column 6/]);
});

test("a bot stands in for an absent player when the other asks", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");
  await rival.close();
  await column(page, 4).click();
  // A player counts as connected for a while after their last call.
  await button(page, "Let a bot stand in").waitFor({ timeout: 30_000 });
  await expectStatus(page, "You can close this page and come back later.");
  await button(page, "Let a bot stand in").click();
  await expect(moveLog(page).first()).toContainText("(stand-in)");
  await expectStatus(page, "Your turn");
});
