import type { Locator, Page } from "@playwright/test";
import { FriendService } from "@/gen/parlour/friends/v1/friends_pb";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { becomeMember, openDashboard } from "./support/accounts";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { call } from "./support/rpc";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

/** Presses a button, and gives the dialog that it opens with its button of the same name. */
async function ask(page: Page, within: Locator, name: string, title: string | RegExp) {
  await within.getByRole("button", { name }).click();
  const dialog = page.getByRole("dialog", { name: title });
  return { dialog, confirm: () => dialog.getByRole("button", { name }).click() };
}

test("a token is shown once, plays as a labelled bot, and stops when revoked", async ({
  page,
  newVisitor,
}) => {
  await page.setViewportSize(PHONE);
  const robot = await becomeMember(page, "Robot");
  const tab = await openDashboard(page, "API");
  await expect(tab).toContainText("You have no tokens.");

  const { dialog, confirm } = await ask(page, tab, "Create a token", "A new token");
  await dialog.getByLabel("Name").fill("<b>Deep Thought</b>");
  await dialog.getByLabel("Play:").check();
  await dialog.getByLabel("Valid for").selectOption("7 days");
  await expectAccessible(page);
  await confirm();
  const secret = await tab.getByLabel("Your new token").inputValue();
  const entry = tab.getByRole("listitem");
  await expect(entry).toHaveText(/<b>Deep Thought<\/b>ReadPlayExpires .*Never used/);
  await expect(dialog).toBeHidden();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await (await ask(page, tab, "Declare it a bot", "Make this a bot")).confirm();
  await expect(tab).toContainText("This is a bot's account.");
  const { room } = await call(RoomService.method.createRoom, { game: "connectfour" }, secret);
  await expect(call(FriendService.method.listFriends, {}, secret)).rejects.toThrow("SCOPE_SOCIAL");
  const rival = await newVisitor();
  await rival.goto(`/r/${room?.code}`);
  const seat = rival.getByRole("listitem").filter({ hasText: robot.username });
  await expect(seat).toContainText("bot account");

  await page.goto("/dashboard/tokens");
  await expect(entry).toContainText("Last used");
  await expect(tab.getByLabel("Your new token")).toBeHidden();
  await (await ask(page, entry, "Revoke", /^Revoke/)).confirm();
  await expect(tab).toContainText("You have no tokens.");
  await expect(async () => {
    await expect(call(RoomService.method.listMyRooms, {}, secret)).rejects.toThrow("revoked");
  }).toPass();
});
