import type { Page } from "@playwright/test";
import { newPerson } from "./support/accounts";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { button, expectPosition, expectStatus, openTable, rename, takeSeat } from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

const person = (page: Page, name: string) => page.getByRole("listitem").filter({ hasText: name });
const card = (page: Page, title: string) => page.getByRole("article", { name: title });

/** Opens Home as a guest whose name no other test uses, and gives it as others see it. */
async function arrive(page: Page, name: string) {
  const { username } = newPerson(name);
  await page.goto("/");
  await rename(page, username);
  return `${username} (guest)`;
}

/** All tests share one lobby, so each uses a queue of its own. */
async function waitFor(page: Page, game: string, seats = 2) {
  await page.getByRole("main").getByRole("link", { name: "Find players" }).click();
  await page.getByLabel("Game", { exact: true }).selectOption(game);
  if (seats > 2) await page.getByLabel("Players", { exact: true }).selectOption(`${seats}`);
  await button(page, "Find players").click();
  await expectStatus(page, "Looking for players");
}

test("a challenge is declined, and after a refresh the next is accepted", async ({
  page,
  newVisitor,
}) => {
  const other = await newVisitor();
  const [ada, bob] = [await arrive(page, "Ada"), await arrive(other, "Bob")];
  await waitFor(page, "Lawine");
  await other.getByRole("banner").getByRole("link", { name: "Find players" }).click();
  await person(other, ada).getByRole("button", { name: "Join the queue" }).click();

  await person(page, bob).getByRole("button", { name: "Challenge" }).click();
  await expect(card(page, `Waiting for ${bob} to answer`)).toBeVisible();
  await expectAccessible(page);
  await card(other, `${ada} challenges you`).getByRole("button", { name: "Decline" }).click();
  await expect(card(page, `${bob} declined the challenge`)).toBeVisible();

  await page.reload();
  await person(other, ada).getByRole("button", { name: "Challenge" }).click();
  await card(page, `${bob} challenges you`).getByRole("button", { name: "Accept" }).click();
  for (const player of [page, other]) {
    await expectPosition(player, 0);
    await expect(card(player, "has begun")).toHaveCount(0);
  }
  expect(page.url()).toBe(other.url());

  await page.getByRole("banner").getByRole("link", { name: "Find players" }).click();
  await expect(button(page, "Find players")).toBeVisible();
});

test("three seats need all three, one of whom plays anyone", async ({ page, newVisitor }) => {
  await page.setViewportSize(PHONE);
  const [second, third] = [await newVisitor(), await newVisitor()];
  const names = [
    await arrive(page, "Ada"),
    await arrive(second, "Bob"),
    await arrive(third, "Cyd"),
  ];
  for (const player of [page, second, third]) await waitFor(player, "Schikane", 3);
  await second.getByLabel("Quick match").click();
  await expect(page.getByText("plays anyone")).toBeVisible();

  await expect(button(page, "Pick 2 more players")).toBeDisabled();
  for (const name of names.slice(1)) await person(page, name).getByRole("button").click();
  await button(page, "Challenge them").click();
  await expect(card(second, `Waiting for ${names[2]} to answer`)).toBeVisible();
  await expectNoSidewaysScroll(page);

  await button(third, "Accept").click();
  for (const player of [page, second, third]) await expectPosition(player, 0);
});

test("leaving the page takes one out, and quick match pairs those who stay", async ({
  page,
  newVisitor,
}) => {
  const other = await newVisitor();
  await arrive(page, "Ada");
  const bob = await arrive(other, "Bob");
  for (const player of [page, other]) await waitFor(player, "Connect Four");
  await expect(person(page, bob)).toBeVisible();
  await other.getByRole("link", { name: "Parlour" }).click();
  await expect(person(page, bob)).toHaveCount(0);

  const third = await newVisitor();
  await third.goto("/lobby?game=connectfour");
  for (const player of [page, third]) await player.getByLabel("Quick match").click();
  await button(third, "Find players").click();
  for (const player of [page, third]) await expectPosition(player, 0);

  await third.goto("/lobby");
  await card(third, "has begun").getByRole("link", { name: "Go to the table" }).click();
  await expectPosition(third, 0);
});

test("a place for a match over days outlasts its player's visit", async ({ page, newVisitor }) => {
  const ada = await arrive(page, "Ada");
  await page.goto("/lobby?game=lawine");
  await page.getByLabel("Pace").selectOption("3d");
  await expect(page.getByLabel("Quick match")).toBeChecked();
  await button(page, "Find players").click();
  await expect(page.getByText("You can close this page.")).toBeVisible();
  await page.goto("about:blank");

  const other = await newVisitor({ viewport: PHONE });
  await other.goto("/lobby");
  await expect(person(other, ada)).toContainText("3 days for each move · away");
  await expectNoSidewaysScroll(other);
  await person(other, ada).getByRole("button", { name: "Start the match" }).click();
  await expectPosition(other, 0);

  await page.goto(other.url());
  await expectPosition(page, 0);
  await expect(button(page, "Play on another device")).toBeVisible();
});

test("guests are invited from a waiting room, even behind a dialog", async ({
  page,
  newVisitor,
}) => {
  const [second, third] = [await newVisitor(), await newVisitor()];
  const [ada, bob, cyd] = [
    await arrive(page, "Ada"),
    await arrive(second, "Bob"),
    await arrive(third, "Cyd"),
  ];
  await button(third, "Dashboard").click();
  await openTable(page, "Lawine", { pace: "600+5" });
  await button(page, "Invite").click();

  await person(page, bob).getByRole("button", { name: "Invite" }).click();
  await expect(person(page, bob)).toContainText("Invited");
  await expectAccessible(page);
  await expect(card(second, `${ada} invites you`)).toContainText("Lawine · 10 minutes + 5 seconds");
  await card(second, `${ada} invites you`).getByRole("button", { name: "Decline" }).click();
  await expect(person(page, bob)).toContainText("Declined");

  await person(page, cyd).getByRole("button", { name: "Invite" }).click();
  await card(third, `${ada} invites you`).getByRole("button", { name: "Join" }).click();
  await takeSeat(third);
  for (const player of [page, third]) await expectPosition(player, 0);
  await expect(third.getByRole("dialog")).toHaveCount(0);
});

test("an offer whose script fails to load says so, and a reload brings it until it is closed", async ({
  page,
  newVisitor,
}) => {
  const other = await newVisitor();
  await other.setViewportSize(PHONE);
  await other.route("**/InvitationCard-*.js", (route) => route.abort());
  const [ada, bob] = [await arrive(page, "Ada"), await arrive(other, "Bob")];
  await openTable(page, "Lawine");
  await button(page, "Invite").click();
  await person(page, bob).getByRole("button", { name: "Invite" }).click();

  const offers = other.getByRole("region", { name: "Challenges and invitations" });
  await expect(offers.getByRole("alert")).toContainText("A part of the site didn’t load.");
  await expect(offers.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expect(card(other, "Lawine")).toBeVisible();
  await other.unrouteAll();
  await offers.getByRole("button", { name: "Reload the page" }).click();
  await card(other, `${ada} invites you`).getByRole("button", { name: "Close" }).click();

  // A closed card stays closed, while a new invitation shows.
  await other.reload();
  await openTable(page, "Schikane");
  await button(page, "Invite").click();
  await person(page, bob).getByRole("button", { name: "Invite" }).click();
  await expect(card(other, `${ada} invites you`)).toContainText(["Schikane"]);
  await expect(card(other, `${ada} invites you`)).toHaveCount(1);
});
