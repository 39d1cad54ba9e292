import type { Locator, Page } from "@playwright/test";
import { becomeMember, openDashboard } from "./support/accounts";
import { expectAccessible, expectFitForPhones, PHONE } from "./support/looks";
import { mailedLink, mailTo } from "./support/mail";
import { button, clickButton, rename, seat, startMatch } from "./support/table";
import { expect, test } from "./support/test";

const chatLines = (page: Page) => page.getByRole("region", { name: "Chat" }).getByRole("listitem");
const chatBox = (page: Page) => page.getByRole("textbox", { name: "Say something" });
const bubbles = (page: Page) =>
  page.getByRole("region", { name: /^Messages with/ }).getByRole("listitem");
const messageBox = (page: Page) => page.getByRole("textbox", { name: "Write a message" });

async function send(box: Locator, text: string) {
  await box.fill(text);
  await box.press("Enter");
  await expect(box).toHaveValue("");
}

/** Logs in as a new member. */
async function member(page: Page, name: string) {
  const person = await becomeMember(page, name);
  const session = await page.request.post("/api/session", { data: {} });
  const { player } = (await session.json()) as { player: { id: string } };
  return { ...person, id: player.id };
}

test("guests chat at their table, and a spectator reads along", async ({ page, newVisitor }) => {
  const [guest, spectator] = [await newVisitor(), await newVisitor()];
  const code = await startMatch(page, guest, "Connect Four");
  await send(chatBox(page), "**Good** luck <img src=x> https://example.org/rules");
  const line = chatLines(guest).first();
  await expect(line).toContainText("Good luck <img src=x> https://example.org/rules");
  await expect(line.locator("strong")).toHaveText("Good");
  await expect(line.getByRole("link")).toHaveAttribute("rel", "noopener noreferrer nofollow");

  await chatBox(guest).fill("x".repeat(503));
  await chatBox(guest).press("Enter");
  await expect(guest.getByText("3 characters too many")).toBeVisible();
  await send(chatBox(guest), "x".repeat(500));

  await page.reload();
  await expect(chatLines(page)).toHaveCount(2);
  await expectFitForPhones(page);
  await spectator.goto(`/r/${code}`);
  await expect(chatLines(spectator)).toHaveCount(2);
  await expect(chatBox(spectator)).toHaveCount(0);
});

test("new lines are announced while the chat is below the fold", async ({ page, newVisitor }) => {
  const guest = await newVisitor();
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await startMatch(page, guest, "Schikane");
  for (const line of ["Hello", "Are you there?"]) await send(chatBox(guest), line);
  const unseen = button(page, /new in the chat/);
  await expect(unseen).toHaveText("2 new in the chat");
  await expect(unseen).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await unseen.press("Enter");
  await expect(chatLines(page).last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("region", { name: "Chat" })).toBeFocused();
  await expect(unseen).toBeHidden();
});

test("emoji are picked with the keyboard alone", async ({ page, newVisitor }) => {
  const guest = await newVisitor();
  await startMatch(page, guest, "Connect Four");
  const pressKeys = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const openPicker = async () => {
    await pressKeys("Tab", "Enter");
    await expect(button(page, "game die")).toBeVisible();
  };
  await chatBox(page).fill("Hi!");
  await pressKeys("End", "ArrowLeft");
  await openPicker();
  await expectFitForPhones(page);
  await pressKeys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Enter");
  await openPicker();
  await page.keyboard.type("four leaf");
  await pressKeys("Enter");
  await openPicker();
  await pressKeys("Escape");
  await expect(chatBox(page)).toBeFocused();
  await pressKeys("Enter");
  await expect(chatLines(guest)).toContainText([/Hi👎\ufe0f?🍀!/u]);
});

test("members write to each other, live and with unread counts", async ({ page, newVisitor }) => {
  const other = await newVisitor();
  const [ada, bob] = await Promise.all([member(page, "Ada"), member(other, "Bob")]);
  await clickButton(await openDashboard(page, "Inbox"), "Write to someone");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type(bob.username);
  await clickButton(page.getByRole("listitem").filter({ hasText: bob.username }), "Write");
  await send(messageBox(page), "Hello");
  await send(messageBox(page), "A game *tonight*?");
  await expect(button(other, "Dashboard")).toHaveAccessibleDescription(/2 unread messages/);

  const inbox = await openDashboard(other, "Inbox");
  const conversation = inbox.getByRole("button", { name: ada.username });
  await expect(conversation).toContainText(/A game tonight\?.*2 unread messages/);
  await expectFitForPhones(other);
  await conversation.click();
  await expect(bubbles(other).locator("em")).toHaveText("tonight");
  await expect(other.getByRole("tab", { name: "Inbox" })).not.toContainText("unread");

  await send(messageBox(other), "Gladly");
  await expect(bubbles(page)).toContainText(["Hello", "A game tonight?", "Gladly"]);
  await expectFitForPhones(other);
  await button(other, "All conversations").click();
  await expect(conversation).toContainText("You: Gladly");
  await expect(conversation).toBeFocused();
});

test("a long conversation comes in pages, and a refused text stays", async ({
  page,
  newVisitor,
}) => {
  const [, bob] = await Promise.all([member(page, "Ada"), member(await newVisitor(), "Bob")]);
  await page.goto(`/dashboard/inbox/${bob.id}`);
  for (let number = 1; number <= 32; number++) await send(messageBox(page), `Number ${number}.`);
  await expect(bubbles(page).last()).toContainText("Number 32.");
  await expect(bubbles(page).last()).toBeInViewport();
  await expect(bubbles(page)).toHaveCount(30);
  await button(page, "Show earlier messages").click();
  await expect(bubbles(page).first()).toContainText("Number 1.");

  await messageBox(page).fill("Ding\u0007");
  await button(page, "Send").click();
  await expect(page.getByRole("alert")).toContainText("control character");
  await expect(messageBox(page)).toHaveValue("Ding\u0007");
  await expect(bubbles(page)).toHaveCount(32);
  await page.goto(`/dashboard/inbox/${bob.id}`);
  await expect(messageBox(page)).toHaveValue("Ding\u0007");
});

test("an email copy leads to the conversation, or stops the copies", async ({
  page,
  newVisitor,
}) => {
  const [other, stranger] = [await newVisitor(), await newVisitor()];
  const [, bob] = await Promise.all([member(page, "Ada"), member(other, "Bob")]);
  const inbox = await openDashboard(other, "Inbox");
  await expect(inbox).toContainText("No messages yet");
  await inbox.getByLabel("Email me unread messages").check();
  await expect(inbox.getByRole("group")).toHaveAttribute("aria-busy", "false");

  await page.goto(`/dashboard/inbox/${bob.id}`);
  await send(messageBox(page), "Are you there?");
  await other.goto(await mailedLink(bob.email, "/dashboard/inbox/"));
  await expect(bubbles(other)).toContainText(["Are you there?"]);
  expect((await mailTo(bob.email))[0]?.Text).toContain("Are you there?");

  await stranger.goto("/unsubscribe?token=wrong");
  await button(stranger, "Stop the emails").click();
  await expect(stranger.getByRole("alert")).toContainText("incomplete or has expired");
  await stranger.goto(await mailedLink(bob.email, "/unsubscribe"));
  await button(stranger, "Stop the emails").click();
  await expect(stranger.getByText("You can turn them on again")).toBeVisible();
  await expectFitForPhones(stranger);

  await button(other, "All conversations").click();
  await expect(inbox.getByLabel("Email me unread messages")).toBeEnabled();
  await expect(inbox.getByLabel("Email me unread messages")).not.toBeChecked();
});

test("a guest sends feedback and reports a player", async ({ page, newVisitor }) => {
  const guest = await newVisitor();
  await guest.goto("/");
  await rename(guest, "Rudolf");
  await startMatch(page, guest, "Connect Four");
  await send(chatBox(guest), "Something rude");

  await button(page, "Feedback").click();
  await page.getByLabel("Your feedback").fill("More games, please.");
  await expectFitForPhones(page);
  await button(page, "Send feedback").click();
  await expect(page.getByText("Your feedback has arrived")).toBeVisible();
  await button(page, "Done").click();

  await seat(page, 1).getByRole("button", { name: "Report this player" }).click();
  const report = page.getByRole("dialog", { name: "Report Rudolf" });
  await report.getByLabel("Something else").check();
  await expect(button(page, "Send the report")).toBeDisabled();
  await report.getByLabel("Insults, threats or harassment").check();
  await report.getByLabel("Rudolf (guest): Something rude").check();
  await expectFitForPhones(page);
  await button(page, "Send the report").click();
  await expect(report).toContainText("The admins have your report");
});

test("a member blocks another, and reports their conversation", async ({ page, newVisitor }) => {
  const other = await newVisitor();
  const [ada, bob] = await Promise.all([member(page, "Ada"), member(other, "Bob")]);
  await other.goto(`/dashboard/inbox/${ada.id}`);
  await send(messageBox(other), "Buy my dice");

  await page.goto("/dashboard/friends");
  await page.getByLabel("Find a player by name").fill(bob.username);
  for (const name of ["Block", "Yes"]) await button(page, name).click();
  await expect(page.getByRole("region", { name: "Blocked players" })).toBeVisible();
  await page.getByRole("tab", { name: "Inbox" }).click();
  await button(page, new RegExp(bob.username)).click();
  await button(page, "Report this player").click();
  const report = page.getByRole("dialog", { name: `Report ${bob.username}` });
  await report.getByLabel("Advertising or unwanted messages").check();
  await report.getByLabel("Buy my dice").check();
  await button(page, "Send the report").click();
  await expect(report).toContainText("The admins have your report");
  await page.keyboard.press("Escape");
  await expect(button(page, "Report this player")).toBeFocused();
});
