import { create } from "@bufbuild/protobuf";
import type { Page } from "@playwright/test";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { StandingSchema, StatisticsService } from "@/gen/parlour/rooms/v1/statistics_pb";
import { becomeMember, openDashboard } from "./support/accounts";
import { column, makeFirstMoves } from "./support/boards";
import { expectFitForPhones } from "./support/looks";
import { editResponses } from "./support/responses";
import { callsAs } from "./support/rpc";
import {
  button,
  clickButton,
  expectPosition,
  expectStatus,
  joinTable,
  openTable,
  region,
  resign,
  seat,
  startMatch,
  takeSeat,
} from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

const terms = (page: Page) => page.getByRole("list", { name: "How this table plays" });

test("a newcomer sees the terms first, and a new pace needs their consent", async ({
  page,
  newVisitor,
}) => {
  await becomeMember(page);
  const code = await openTable(page, "Schikane", { seats: 3, pace: "60" });
  await expect(terms(page)).toContainText("Rated if members take every seat");
  const guest = await newVisitor();
  await guest.goto(`/r/${code}`);
  await expect(terms(guest)).toHaveText(/Casual match.*1 minute for each move.*Standard rules/);
  await expect(seat(page, 1)).toContainText("Free seat");
  await expectFitForPhones(guest);
  await takeSeat(guest);
  await expect(seat(page, 1)).toContainText("(guest)");
  await expect(terms(page)).toContainText("Casual match");

  await button(page, "Table settings").click();
  await page.getByLabel("Pace").selectOption("30");
  await button(page, "Save").click();
  await expectStatus(page, /Waiting for .* to accept the new pace/);
  await expect(button(page, "Fill up with bots and start")).toBeDisabled();
  await expectStatus(guest, "30 seconds for each move");
  await button(guest, "Accept the pace").click();
  await button(page, "Fill up with bots and start").click();
  await expectPosition(guest, 0);
});

test("a spent clock loses a rated match", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  const [ada] = await Promise.all([becomeMember(page), becomeMember(rival, "Grace")]);
  await startMatch(page, rival, "Connect Four", { pace: "5" });
  await makeFirstMoves(page, rival);
  await expect(terms(page)).toContainText("Rated match");
  await expect(page.getByRole("timer")).toHaveAccessibleName(/loses/);
  await expectStatus(rival, `You win!${ada.username} ran out of time or stayed away.`);
  await expect(terms(rival)).toContainText("A rematch is rated");
  await rival.getByRole("link", { name: "Replay" }).click();
  await expectStatus(rival, "Verified");
  await expect(rival.getByRole("main")).toContainText("ran out of time");
});

test("the win is claimed from a player who has gone", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await Promise.all([becomeMember(page), becomeMember(rival, "Grace")]);
  await startMatch(rival, page, "Connect Four");
  await makeFirstMoves(rival, page);
  await expect(button(page, "Claim the win")).toHaveCount(0);
  await rival.close();
  await button(page, "Claim the win").waitFor({ timeout: 30_000 });
  await expect(button(page, "Let a bot stand in")).toHaveCount(0);
  await expectFitForPhones(page);
  await button(page, "Claim the win").click();
  await expectStatus(page, "is out unless they come back");
  await expect(page.getByRole("timer")).toBeVisible();
});

test("a player who stalls is warned, and the claim is offered once it is due", async ({
  page,
  newVisitor,
}) => {
  const rival = await newVisitor();
  for (const player of [page, rival]) {
    await editResponses(player, RoomService.method.watchRoom, ({ room }) => {
      for (const seat of room?.seats ?? []) seat.claimAfterMs &&= 1000;
    });
    await becomeMember(player);
  }
  await startMatch(rival, page, "Connect Four");
  await expectStatus(page, /waiting for too long.*calls the match off/);
  await makeFirstMoves(rival, page);
  await expectStatus(rival, "Move soon");
  await expect(button(page, "Claim the win")).toBeVisible();
  await expect(button(rival, "Claim the win")).toHaveCount(0);
});

test("giving up before everyone has moved calls the match off", async ({ page, newVisitor }) => {
  await startMatch(page, await newVisitor(), "Connect Four");
  await column(page, 4).click();
  await button(page, "Resign").click();
  await expect(page.getByRole("dialog")).toContainText("calls the match off");
  await clickButton(page.getByRole("dialog"), "Resign");
  await expectStatus(page, "The match was called off");
  const statistics = await openDashboard(page, "Statistics");
  const past = statistics.getByRole("link", { name: /against .* \(guest\).*Called off/ });
  await expect(past).toBeVisible();
  await past.click();
  await expect(page.getByRole("heading", { name: "The match was called off" })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "(guest)" })).toHaveCount(2);
});

test("whoever loses their seat while at the replay can sit down again", async ({
  page,
  newVisitor,
}) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");
  await resign(rival);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(rival.getByText("A rematch doesn’t wait for")).toBeVisible({ timeout: 40_000 });
  await button(rival, "Rematch").click();
  await expect(seat(rival, 1)).toContainText("Free seat");
  await expect(button(rival, "Table settings")).toBeVisible();

  await page.getByRole("link", { name: "Back to the table" }).click();
  await expect(page.getByRole("alert")).toContainText("Your seat was given up");
  await takeSeat(page);
  await expectStatus(rival, "Your turn");
});

test("a block keeps a match from starting, and names nobody", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await Promise.all([becomeMember(page), becomeMember(rival, "Grace")]);
  await joinTable(rival, await openTable(page, "Schikane", { seats: 3 }));
  await clickButton(seat(page, 1), "Block");
  await clickButton(seat(page, 1), "Yes");
  await expect(seat(page, 1)).not.toContainText("Add friend");
  await button(page, "Fill up with bots and start").click();
  await expectStatus(rival, "a block between two people at this table");
});

test("the open list marks a guest, and drops the table of a player who is blocked", async ({
  page,
  newVisitor,
}) => {
  const host = await newVisitor();
  await becomeMember(page);
  const code = await openTable(host, "Lawine");
  await button(host, "Table settings").click();
  await host.getByLabel("List the table").check();
  await button(host, "Save").click();
  const entry = page.getByRole("link", { name: code });
  await expect(entry).toContainText("(guest)");

  await button(host, "Leave the table").click();
  await expect(entry).toHaveCount(0);
  const bob = await becomeMember(host, "Bob");
  const settings = { public: true };
  await (await callsAs(bob))(RoomService.method.createRoom, { game: "lawine", settings });
  const bobs = region(page, "Open tables").getByRole("link", { name: bob.username });
  await expect(bobs).toHaveCount(1);
  await openDashboard(page, "Friends");
  await page.getByLabel("Find a player by name").fill(bob.username);
  for (const name of ["Block", "Yes"]) await clickButton(region(page, "Players found"), name);
  await clickButton(page.getByRole("dialog"), "Close");
  await expect(bobs).toHaveCount(0);
});

test("a leaderboard shows the server's places, and provisional ratings apart", async ({ page }) => {
  await editResponses(page, StatisticsService.method.getLeaderboard, (board) => {
    board.standings = [1, 1, 3, 0].map((place, row) =>
      create(StandingSchema, {
        playerId: `${row}`,
        name: `Ada ${row}`,
        place,
        rating: { rating: 1500 },
      }),
    );
  });
  await page.goto("/leaderboard/lawine");
  const rows = (name: string) => page.getByRole("table", { name }).locator("tbody tr");
  await expect(rows("Leaderboard")).toHaveText([/^1Ada 0/, /^1Ada 1/, /^3Ada 2/]);
  await expect(rows("Provisional ratings")).toHaveText([/^Ada 3/]);
  await expectFitForPhones(page);
});
