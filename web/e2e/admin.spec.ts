import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { FriendService } from "@/gen/parlour/friends/v1/friends_pb";
import { FeedbackService, ReportReason } from "@/gen/parlour/messaging/v1/feedback_pb";
import { MessageService } from "@/gen/parlour/messaging/v1/messages_pb";
import { becomeAdmin, becomeMember, createAdmin, newPerson } from "./support/accounts";
import { sql } from "./support/database";
import { confirm, field, fillRegistration, submit } from "./support/forms";
import { expectFitForPhones } from "./support/looks";
import { mailTo } from "./support/mail";
import { callsAs } from "./support/rpc";
import { button, expectStatus, felt, playBot, region, resign, startMatch } from "./support/table";
import { expect, test, testOnOwnSite } from "./support/test";

test.use({ reducedMotion: "reduce" });

const entry = (page: Page, text: string) => page.getByRole("listitem").filter({ hasText: text });
const daysAgo = (days: number) => new Date(Date.now() - days * 864e5).toISOString().slice(0, 10);

async function openSection(page: Page, name: string) {
  await becomeAdmin(page);
  await page.getByRole("link", { name: "Administration" }).click();
  await page.getByRole("navigation", { name: "Administration" }).getByText(name).click();
}

async function download(within: Locator) {
  const started = within.page().waitForEvent("download");
  await submit(within, "Download CSV");
  const file = await started;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** An account that makes calls without a browser. */
async function caller(name: string) {
  const person = await createAdmin(name);
  const call = await callsAs(person);
  const { account } = await call(AccountService.method.getMe, {});
  return { ...person, id: account?.player?.id, call };
}

test("a guest and a member are refused, and only the guest is offered a log-in", async ({
  page,
}) => {
  const expectRefusal = async (path: string) => {
    await page.goto(path);
    await expect(page.getByRole("heading", { name: "For admins only" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Administration" })).toHaveCount(0);
  };
  await expectRefusal("/admin");
  await page.getByRole("main").getByRole("link", { name: "Log in" }).click();
  await expect(page).toHaveURL("/login");
  await becomeMember(page);
  await expectRefusal("/admin/players");
  await expect(page.getByRole("link", { name: "Log in" })).toHaveCount(0);
});

test("figures cover the chosen days, and download as CSV", async ({ page }) => {
  const [from, day, to] = [daysAgo(102), daysAgo(101), daysAgo(100)];
  sql(`insert into lobby.stays
         (player_id, game, seats, variant, quick, matched, entered_at, seen_at, ended_at)
       select gen_random_uuid(), 'lawine', 2, '', false, true, noon - wait * interval '1s', noon, noon
       from unnest(array[10, 20, 110]) as wait, cast('${day} 12:00Z' as timestamptz) as noon`);
  await openSection(page, "Figures");
  await field(page, "Period").selectOption("Other dates");
  await submit(page, "Show", { "First day": to, "Last day": from });
  await expect(page.getByRole("alert")).toHaveText("The last day comes before the first.");
  await submit(page, "Show", { "First day": from, "Last day": to });
  await page.reload();

  const matched = region(page, "Time in the lobby: matched");
  await expect(matched.getByRole("definition")).toHaveText(["20 sec", "92 sec", "3"]);
  await expect(region(page, "Time in the lobby: gave up")).toContainText("None in this period");
  await submit(matched, "Show the table");
  const none = ["–", "–", "0"];
  await expect(matched.getByRole("cell")).toHaveText([...none, "20 sec", "92 sec", "3", ...none]);
  expect(await download(matched)).toEqual({
    name: `lobbyMatched_${from}_${to}.csv`,
    text:
      '\ufeff"Day","Median (seconds)","90th percentile (seconds)","Count"\r\n' +
      `"${from}",,,0\r\n"${day}",20,92,3\r\n"${to}",,,0\r\n`,
  });
  await expectFitForPhones(page);
});

test("a block is counted for both players, and a name stays text", async ({ page }) => {
  const [ada, bob] = await Promise.all([caller("Ada"), caller("=1+1")]);
  await ada.call(FriendService.method.blockPlayer, { playerId: bob.id });
  await openSection(page, "Figures");
  const made = region(page, "Ignores made").getByRole("row", { name: ada.username });
  await expect(made.getByRole("cell")).toHaveText(["1", "0", "0", "0", "0"]);
  const received = region(page, "Ignores received");
  expect((await download(received)).text).toContain(`\n"'${bob.username}","${bob.id}",1,0,0,0,0\r`);
  await expectFitForPhones(page);
  await received.getByRole("link", { name: bob.username }).click();
  await expect(region(page, "Players").getByRole("listitem")).toContainText([bob.email]);
});

test("a service that fails spoils only its own figures", async ({ page }) => {
  let broken = true;
  await page.routeWebSocket("/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const misdirected = frame.toString("latin1").replace("LobbyAdmin", "NoSuchName");
      server.send(broken ? Buffer.from(misdirected, "latin1") : frame);
    });
  });
  // Straight there: a click on the section would open the page anew, and that asks again by itself.
  await becomeAdmin(page);
  await page.goto("/admin/figures");
  const gaveUp = region(page, "Time in the lobby: gave up");
  await expect(gaveUp.getByRole("alert")).toBeVisible();
  await expect(region(page, "Ignores made").getByRole("alert")).toContainText(["Invitations and"]);
  await expect(region(page, "Sign-ups").getByRole("img")).toBeVisible();
  broken = false;
  await submit(gaveUp, "Try again");
  await expect(gaveUp).toContainText(/Median|None in this period/);
});

test("feedback comes in pages, and is marked as handled", async ({ page }) => {
  const ada = await caller("Ada");
  const text = `**More** <b>games</b> for ${ada.username}`;
  await ada.call(FeedbackService.method.sendFeedback, { text, page: "/lab" });
  await openSection(page, "Feedback");
  await expect(entry(page, text)).toContainText("About the page /lab");
  await expectFitForPhones(page);
  await submit(entry(page, text), "Mark as handled");
  await expect(entry(page, text)).toHaveCount(0);

  sql(`insert into messaging.submissions (id, sender_id, text, page, sent_at, handled_at)
       select gen_random_uuid(), '${ada.id}', 'Newer', '', now(), now() from generate_series(1, 50)`);
  await field(page, "Show").selectOption("Handled");
  await page.reload();
  await expect(region(page, "Feedback").getByRole("listitem")).toHaveCount(50);
  await submit(page, "Show more");
  await expect(region(page, "Feedback").getByRole("listitem")).toHaveCount(51);
  await submit(entry(page, text), "Open again");
  await expect(entry(page, text)).toHaveCount(0);
});

test("a report shows its quotes as they were typed", async ({ page }) => {
  const [ada, bob] = await Promise.all([caller("Ada"), caller("Bob")]);
  const text = "[Buy](https://example.org) <i>my</i> **dice**";
  await bob.call(MessageService.method.sendMessage, { playerId: ada.id, text });
  const { messages } = await ada.call(MessageService.method.listInbox, {});
  await ada.call(FeedbackService.method.reportPlayer, {
    playerId: bob.id,
    reason: ReportReason.SPAM,
    quoteIds: messages.map(({ id }) => id),
  });
  await openSection(page, "Reports");
  const report = entry(page, `${ada.username} reports ${bob.username}`);
  await expect(report).toContainText("Advertising");
  await expect(report.getByRole("blockquote")).toContainText(bob.username);
  await expect(report.getByRole("blockquote").getByRole("paragraph")).toHaveText(text);
  await expectFitForPhones(page);
  await submit(report, "Mark as handled");
  await expect(report).toHaveCount(0);
});

test("a player is found, verified, renamed, suspended and restored", async ({
  page,
  newVisitor,
}) => {
  const [visitor, ada, renamed] = [await newVisitor(), newPerson(), newPerson("Grace").username];
  await visitor.goto("/register");
  await fillRegistration(visitor, ada);
  await expect(visitor.getByRole("banner")).toContainText(ada.username);
  await visitor.goto("/");
  await openSection(page, "Players");
  await submit(page, "Find", { "Name, email address or id": ada.username });
  await page.reload();
  const player = region(page, "Players").getByRole("listitem");
  await expect(player).toContainText("Not verified");
  await confirm(player, "Verify");
  await expect(player).toContainText("Member");

  await confirm(player, "Rename", { "New name": "a@b" });
  await expect(page.getByRole("alert")).toContainText("can’t contain @");
  await submit(page.getByRole("dialog"), "Rename", { "New name": renamed });
  await expect(player.locator("strong")).toHaveText(renamed);

  await confirm(player, "Suspend", { Reason: "Loaded dice" });
  await expect(player).toContainText("Reason: Loaded dice");
  await expectStatus(visitor, "suspended this account");
  await expectFitForPhones(page);
  await confirm(player, "Restore");
  await expect(button(page, "Suspend")).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByRole("banner")).toContainText(renamed);
});

test("a table is found by its code and closed", async ({ page, newVisitor }) => {
  const host = await newVisitor();
  const code = await startMatch(host, await newVisitor(), "Lawine");
  await openSection(page, "Tables");
  const room = entry(page, `${code} · Lawine`);
  await expect(room).toContainText("Playing");
  await field(page, "Table code").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/code=/);
  await expect(field(page, "Table code")).toBeFocused();
  await expect(region(page, "Tables").getByRole("listitem")).toHaveText([new RegExp(code)]);
  await expectFitForPhones(page);

  await submit(room, "Close the table");
  await submit(room, "Cancel");
  await expect(felt(host)).toBeVisible();
  await confirm(room, "Close the table");
  await expect(page.getByText("No open table has that code")).toBeVisible();
  await page.goBack();
  await expect(field(page, "Table code")).toHaveValue("");
  await expect(host.getByRole("main")).toContainText(/closed/i);
});

// A rebuild empties the statistics for a moment, which other tests would see.
testOnOwnSite("statistics are rebuilt", async ({ page }) => {
  await becomeAdmin(page);
  await playBot(page, "Lawine");
  await resign(page);
  await page.goto("/admin/rooms");
  await confirm(region(page, "Statistics and ratings"), "Rebuild");
  await expectStatus(page, "1 match is being counted");
});

test("a test mail arrives, and so does a failed one that is retried", async ({ page }) => {
  const [tested, failed] = [newPerson().email, newPerson().email];
  const body = JSON.stringify({ language: "en", paragraphs: ["Better late."] });
  sql(`insert into verification.outbox
         (id, player_id, address, subject, body, has_token, created_at, attempts, error, due_at)
       values ('${randomUUID()}', '${randomUUID()}', '${failed}', 'Late', '${body}', false, now(), 3,
               '550 mailbox unavailable', null)`);
  await openSection(page, "Mail");
  await expect(region(page, "Delivery")).toContainText("through an SMTP server");
  await submit(page, "Send a test", { "Address for a test mail": "nowhere" });
  await expect(page.getByRole("alert")).toContainText("doesn’t look like an email address");
  await submit(page, "Send a test", { "Address for a test mail": tested });
  await expectStatus(page, `accepted the mail to ${tested}`);
  await expect.poll(() => mailTo(tested)).toHaveLength(1);

  await expect(entry(page, failed)).toContainText(/Given up.*550 mailbox unavailable.*3 attempts/);
  await expectFitForPhones(page);
  await submit(entry(page, failed), "Retry now");
  await expect.poll(() => mailTo(failed)).toMatchObject([{ Subject: "Late" }]);
});

// Closing registration or putting guests out would break the tests that share this site.
test("the legal links are saved, and an invitation code comes and goes", async ({ page }) => {
  const [imprint, note] = ["https://example.org/imprint", newPerson().username];
  const link = page.getByRole("contentinfo").getByRole("link", { name: "Imprint" });
  await openSection(page, "Settings");
  await expect(field(page, "Let guests in")).toBeChecked();
  await expect(field(page, "Registration").locator(":checked")).toHaveText("Open to everyone");
  await submit(page, "Save the settings", { "Link to the imprint": imprint });
  await expect(link).toHaveAttribute("href", imprint);
  await page.reload();
  await expect(field(page, "Link to the imprint")).toHaveValue(imprint);
  await submit(page, "Save the settings", { "Link to the imprint": "" });
  await expect(link).toHaveCount(0);

  const values = { "Note, such as whom it is for": note, "How many people may use it": "3" };
  await confirm(region(page, "Invitation codes"), "Make a code", values);
  await expect(entry(page, note)).toContainText("For 3 more people");
  await expectFitForPhones(page);
  await submit(entry(page, note), "Withdraw");
  await expect(entry(page, note)).toHaveCount(0);
});
