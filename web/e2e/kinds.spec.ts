import type { Page } from "@playwright/test";
import { openDashboard } from "./support/accounts";
import { expectFitForPhones } from "./support/looks";
import { TEST_GAMES } from "./support/programs";
import {
  button,
  expectPosition,
  expectStatus,
  felt,
  joinTable,
  moveLog,
  openTable,
  region,
  seat,
  startHotseat,
  startMatch,
} from "./support/table";
import { expect, testOnOwnSite as test } from "./support/test";

// The small games of `crates/testgames`, one of each kind, at the plain table.
test.use({ program: TEST_GAMES, reducedMotion: "reduce" });

const moves = (page: Page) => page.getByRole("group", { name: "Your moves" }).getByRole("button");
const startWithBots = (page: Page) => button(page, "Fill up with bots and start").click();

/** Makes the first move on offer, or the one named, and gives its name. */
async function move(page: Page, name?: string): Promise<string> {
  const choice = moves(page).filter({ hasText: name }).first();
  const text = await choice.innerText();
  // By key, since a quick second click in the same place would be dropped.
  await choice.press("Enter");
  return text;
}

/** Collects everything that the server sends to a page from now on. */
function overhear(page: Page): () => string {
  const frames: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(payload.toString())),
  );
  return () => frames.join();
}

test("eight draft at once, and a kept card is private until the end", async ({
  page,
  newVisitor,
}) => {
  const [friend, spectator] = [await newVisitor(), await newVisitor()];
  const heard = [friend, spectator].map(overhear);
  const code = await openTable(page, "Draft", { seats: 8, pace: "300" });
  await joinTable(friend, code);
  await expectFitForPhones(friend);
  await startWithBots(page);
  await expectPosition(friend, 6);
  await expectStatus(friend, /Your turn.*Also choosing/);
  await expect(seat(friend, 0)).toContainText("still thinking");
  await expect(seat(friend, 0).getByRole("timer")).toBeVisible();
  await expectFitForPhones(friend);

  await moves(friend).last().focus();
  const kept = await move(page);
  await expectStatus(page, "Waiting for");
  await expect(seat(page, 1)).toContainText("still thinking");
  await expect(moveLog(page).first()).toContainText(kept);
  await expectStatus(friend, "Everyone else has chosen.");
  await expect(moves(friend).last()).toBeFocused();
  await expect(moveLog(friend).first()).toHaveText(/ keeps a card$/);

  await spectator.goto(`/r/${code}`);
  await expect(moveLog(spectator)).toHaveText(Array(7).fill(/ keeps a card$/));
  const seen = await spectator.evaluate(() => Object.keys(sessionStorage).join());
  await spectator.goto(`/matches/${seen.match(/match\.([\w-]+)/)?.[1]}`);
  await button(spectator, "To the end").click();
  await expect(spectator.getByText("keeps a card")).toBeVisible();
  await expect(spectator.getByLabel("Seen by")).toHaveCount(0);
  for (const text of heard) {
    expect(text()).toContain("keeps a card");
    expect(text()).not.toContain(kept);
  }

  await move(friend);
  for (const position of [14, 22, 30]) {
    for (const player of [page, friend]) await expectPosition(player, position);
    await Promise.all([move(page), move(friend)]);
  }
  await expectPosition(friend, 32);
  await expect(friend.getByRole("list", { name: "Players" })).toContainText(/\d\w\w place/);
  await expect(friend.getByRole("log")).toContainText(kept);
  await expect(friend.getByRole("log")).not.toContainText("keeps a card");
  await expect(friend.getByRole("alert")).toHaveCount(0);

  await friend.getByRole("link", { name: "Replay" }).click();
  await expectPosition(friend, 0);
  await expect(felt(friend)).not.toContainText("Hand");
  await friend.getByLabel("Seen by").selectOption("0");
  await expect(felt(friend)).toContainText(kept.replace("keep", ""));
  await expectFitForPhones(friend);
});

test("a shared screen keeps moves and roles behind the curtain", async ({ page }) => {
  await startHotseat(page, "Draft");
  await button(page, "I’m ready").press("Enter");
  await move(page);
  await button(page, "I’m ready").press("Enter");
  await move(page);
  await expectPosition(page, 2);
  await expect(button(page, "I’m ready")).toBeVisible();
  await expect(moveLog(page)).toHaveText([/keeps a card/, /keeps a card/]);

  await openTable(page, "Traitor", { seats: 3 });
  await expect(page.getByLabel("Role of seat 1")).toHaveCount(0);
  await button(page, "Play on this screen").first().click();
  await expect(button(page, "Play on this screen")).toHaveCount(1);
  await startWithBots(page);
  const roles = page.getByRole("list", { name: "Players" }).getByText(/loyal|traitor/);
  for (const index of [0, 1]) {
    await expect(button(page, "I’m ready")).toBeVisible();
    await expect(roles).toHaveCount(0);
    await button(page, "I’m ready").press("Enter");
    await expect(seat(page, index)).toContainText(/loyal|traitor/);
    await expect(roles).toHaveCount(1);
    await move(page);
  }
  await expect(roles).toHaveCount(3);
});

test("a throw that waits on the way is neither lost nor stale", async ({ page, newVisitor }) => {
  const friend = await newVisitor();
  const held: (() => void)[] = [];
  await page.routeWebSocket("/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((bytes) => {
      if (bytes.includes("MakeMove")) held.push(() => server.send(bytes));
      else server.send(bytes);
    });
  });
  await startMatch(page, friend, "Throws");
  await move(page, "rock");
  await move(friend, "scissors");
  await expectPosition(page, 1);
  await expect(moves(page)).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("scissors");
  expect(held).toHaveLength(1);
  held[0]?.();
  await expectStatus(page, "You win!");
  await expect(page.getByRole("log")).toContainText("scissors");
});

test("partners win together, and climbers lose together or climb alone", async ({ page }) => {
  await openTable(page, "Partners");
  for (const index of [1, 2, 3]) {
    await seat(page, index).getByRole("button", { name: "Play on this screen" }).click();
  }
  await button(page, "Start the match").click();
  await expect(seat(page, 2)).toContainText("team 1");
  for (let position = 0; position < 8; position++) {
    await expectPosition(page, position);
    await move(page, position % 2 ? "take" : "give");
  }
  await expectStatus(page, "win together");
  await expect(seat(page, 2)).toContainText("won");

  await openTable(page, "Climb");
  await expect(page.getByText("nobody to be rated against")).toBeVisible();
  await startWithBots(page);
  await expect(seat(page, 1)).toContainText("on your side");
  for (const position of [0, 2])
    await expectPosition(page, position).then(() => move(page, "walk"));
  await expectStatus(page, /Everyone (wins|loses) together/);

  await page.goto("/");
  await button(page, "Play alone").waitFor();
  await page
    .getByRole("article", { name: "Climb" })
    .getByRole("button", { name: "Play alone" })
    .click();
  for (const position of [0, 1, 2, 3])
    await expectPosition(page, position).then(() => move(page, "walk"));
  await expectStatus(page, "loses");

  const statistics = await openDashboard(page, "Statistics");
  await expect(statistics.getByRole("link", { name: /^Climb with Bot/ })).toBeVisible();
});

test("roles are chosen at the table, and a game that fails says why", async ({
  page,
  newVisitor,
}) => {
  const friend = await newVisitor();
  await joinTable(friend, await openTable(page, "Hill race"));
  await expect(friend.getByText("Choose your role")).toBeVisible();
  await friend.getByLabel("Role of seat 2").selectOption("hare");
  await expect(seat(page, 1)).toContainText("Role: hare");
  await expect(seat(page, 0).getByRole("option", { name: "Role: hare" })).toBeDisabled();
  await page.getByLabel("Role of seat 1").selectOption("snail");
  await expect(seat(friend, 0)).toContainText("Role: snail");
  await expectFitForPhones(page);
  await button(page, "Start the match").click();
  await expectPosition(friend, 0);
  await expect(seat(friend, 0)).toContainText("snail");

  await openTable(page, "Trap race");
  await page.getByLabel("Role of seat 1").selectOption("hare");
  await expect(page.getByLabel("Role of seat 1")).toHaveValue("hare");
  await startWithBots(page);
  await move(page, "two");
  await expectStatus(page, "field 6 has no rule");
});

test("the lobby has queues for up to eight", async ({ page }) => {
  await page.goto("/lobby?game=draft");
  await page.getByLabel("Players", { exact: true }).selectOption("8");
  await button(page, "Find players").click();
  await expectStatus(page, "Looking for players");
  await expectFitForPhones(page);
});

test("the lab reports a team's win rate, and roles", async ({ page }) => {
  const findings = region(page, "Findings");
  await page.goto("/lab?game=climb&bots=random&games=200");
  await expect(page.getByRole("radio", { name: /League/ })).toBeDisabled();
  await button(page, "Run the experiment").click();
  await expect(findings).toContainText("The game is won in");
  await expect(region(page, "Win rate")).toBeVisible();
  await expect(region(page, "Seats and bots")).toHaveCount(0);

  await button(page, "Play this variant").click();
  await expectStatus(page, "Your turn");

  await page.goto("/lab?game=climb&kind=compare&bots=random,random&games=400&variant=top=3");
  await button(page, "Run the experiment").click();
  await expect(findings).toContainText(/win rate/i);

  await page.goto("/lab?game=mines&games=20");
  await button(page, "Run the experiment").click();
  await page.getByRole("link", { name: "Play this variant" }).click();
  await expect(page).toHaveURL(/\/mines/);

  await page.goto("/lab?game=hillrace&bots=random,random&games=400");
  await button(page, "Run the experiment").click();
  await expect(findings).toContainText("The role hare is ahead");
  await expect(region(page, "Roles")).toContainText("snail");
  await expectFitForPhones(page);

  await page.goto(`/lab?game=draft&bots=${Array(8).fill("random")}`);
  await expect(page.getByRole("combobox", { name: "Bot 8" })).toBeVisible();
  await expectFitForPhones(page);
});
