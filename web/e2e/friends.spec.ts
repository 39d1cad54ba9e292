import type { Page } from "@playwright/test";
import { becomeMember, openDashboard } from "./support/accounts";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import {
  button,
  clickButton,
  expectPosition,
  expectStatus,
  playBot,
  seat,
  startMatch,
  takeSeat,
} from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

const list = (page: Page, title: string) => page.getByRole("region", { name: title });

/** Makes two members friends, and leaves both on their Friends tab. */
async function befriend(page: Page, other: Page) {
  const [ada, bob] = await Promise.all([becomeMember(page, "Ada"), becomeMember(other, "Bob")]);
  await openDashboard(other, "Friends");
  await openDashboard(page, "Friends");
  await page.getByLabel("Find a player by name").fill(bob.username);
  await clickButton(list(page, "Players found").getByRole("listitem").first(), "Add friend");
  await expect(list(page, "Requests you sent")).toContainText(bob.username);
  await clickButton(list(other, "Friend requests"), "Accept");
  await page.getByLabel("Find a player by name").clear();
  await expect(list(other, "Your friends")).toContainText(ada.username);
  return { ada, bob };
}

test("a friend is online, can be watched playing, and goes offline", async ({
  page,
  newVisitor,
}) => {
  await page.setViewportSize(PHONE);
  const other = await newVisitor();
  await befriend(page, other);
  const friends = list(page, "Your friends");
  await expect(friends).toContainText("Online");

  await playBot(other, "Lawine");
  await expect(friends).toContainText("Playing Lawine");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await friends.getByRole("link", { name: "Watch" }).click();
  await expectStatus(page, "You’re watching.");

  await other.close();
  await openDashboard(page, "Friends");
  await expect(friends).toContainText("Offline", { timeout: 30_000 });
});

test("a friend is invited to a new table, and later removed", async ({ page, newVisitor }) => {
  const other = await newVisitor();
  const { ada } = await befriend(page, other);
  await clickButton(list(page, "Your friends"), "Invite");
  await page.getByLabel("Game", { exact: true }).selectOption("Lawine");
  await button(page, "Open a table and invite").click();
  await clickButton(other.getByRole("article", { name: `${ada.username} invites you` }), "Join");
  await takeSeat(other);
  for (const player of [page, other]) await expectPosition(player, 0);

  for (const player of [page, other]) await openDashboard(player, "Friends");
  for (const name of ["More for", "Remove friend", "Yes"])
    await clickButton(list(page, "Your friends"), name);
  await expect(list(other, "Your friends")).toContainText("No friends yet");
});

test("an opponent is asked and then blocked from their seat", async ({ page, newVisitor }) => {
  const other = await newVisitor();
  const [ada, bob] = await Promise.all([becomeMember(page, "Ada"), becomeMember(other, "Bob")]);
  await startMatch(page, other, "Lawine");
  await expect(seat(page, 1).getByRole("button")).toHaveText(["Add friend", "Block", /^Report/]);
  await clickButton(seat(page, 1), "Add friend");
  await openDashboard(other, "Friends");
  await expect(list(other, "Friend requests")).toContainText(ada.username);

  for (const name of ["Block", "Yes"]) await clickButton(seat(page, 1), name);
  await expect(list(other, "Friend requests")).toHaveCount(0);
  await openDashboard(page, "Friends");
  await expect(list(page, "Blocked players")).toContainText(bob.username);
  await clickButton(list(page, "Blocked players"), "Unblock");
  await expect(list(page, "Blocked players")).toHaveCount(0);
});

test("an invitation waits in an absent friend's inbox, in their language", async ({
  page,
  newVisitor,
}) => {
  const other = await newVisitor();
  const { ada } = await befriend(page, other);
  await other.goto("about:blank");
  await expect(list(page, "Your friends")).toContainText("Offline", { timeout: 30_000 });
  await clickButton(list(page, "Your friends"), "Invite");
  await page.getByLabel("Game", { exact: true }).selectOption("Connect Four");
  await button(page, "Open a table and invite").click();
  await expect(page).toHaveURL(/\/r\//);

  await other.goto("/");
  await other.getByLabel("Language").selectOption("de");
  await other.goto("/dashboard/inbox");
  const inbox = other.getByRole("tabpanel");
  await expect(inbox).toContainText("Vier gewinnt");
  await clickButton(inbox, ada.username);
  await expect(inbox.getByRole("region").getByRole("listitem")).toContainText("Vier gewinnt");
});
