import type { Page } from "@playwright/test";
import { Registration } from "@/gen/parlour/accounts/v1/accounts_pb";
import { AccountAdminService } from "@/gen/parlour/accounts/v1/admin_pb";
import { becomeAdmin, createAdmin, newPerson, openDashboard } from "./support/accounts";
import { column } from "./support/boards";
import { expectFault, field, fillLogIn, fillRegistration, submit } from "./support/forms";
import { expectFitForPhones } from "./support/looks";
import { mailedLink } from "./support/mail";
import { callsAs } from "./support/rpc";
import {
  button,
  clickButton,
  expectPosition,
  expectStatus,
  region,
  rename,
  seat,
  startMatch,
} from "./support/table";
import { expect, test, testOnOwnSite } from "./support/test";

const admin = AccountAdminService.method;
const header = (page: Page) => page.getByRole("banner");
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function say(page: Page, text: string) {
  const box = page.getByRole("textbox", { name: "Say something" });
  await box.fill(text);
  await box.press("Enter");
  await expect(box).toHaveValue("");
}

test("a guest in a running match logs in and plays on", async ({ page, newVisitor }) => {
  const [rival, ada] = [await newVisitor(), await createAdmin("Ada")];
  await startMatch(page, rival, "Connect Four");
  await column(page, 1).click();
  await expect(seat(rival, 0)).toContainText("(guest)");
  await link(page, "Log in").click();
  await expect(page.getByText(/move to your account/)).toBeVisible();
  await fillLogIn(page, ada.username, ada.password);

  await expect(seat(rival, 0)).toContainText(ada.username);
  await expect(seat(rival, 0)).not.toContainText("(guest)");
  await column(rival, 2).click();
  await column(page, 1).click();
  await expectPosition(rival, 3);
});

for (const locks of ["with", "without"]) {
  test(`a table's tab waits for a slow log-in in another, ${locks} locks`, async ({
    page,
    context,
    request,
    newVisitor,
  }) => {
    if (locks === "without") await context.addInitScript("delete Navigator.prototype.locks");
    const [rival, ada] = [await newVisitor(), await createAdmin("Ada")];
    await startMatch(page, rival, "Connect Four");
    const tab = await context.newPage();
    // The guest's session has ended well before the browser has the account's cookie.
    await tab.route("**/api/session/login", async (route) => {
      const headers = await route.request().allHeaders();
      const response = await request.fetch(route.request(), { headers });
      await new Promise((wake) => setTimeout(wake, 1500));
      await route.fulfill({ response });
    });
    const players = new Set<string>();
    context.on("response", async (response) => {
      if (response.url().endsWith("/api/session")) players.add((await response.json()).player.id);
    });
    await tab.goto("/login");
    await expect(button(tab, /change the name/)).toBeVisible();
    await fillLogIn(tab, ada.username, ada.password);

    await expect(header(page)).toContainText(ada.username);
    await column(page, 1).click();
    await expectPosition(page, 1);
    // The guest and the account, with no second guest between them.
    expect(players.size).toBe(2);
  });
}

test("a guest blocks a guest, reports their lines, and unblocks", async ({ page, newVisitor }) => {
  const [pest, warden] = [await newVisitor(), await newVisitor()];
  const name = newPerson("Pest").username;
  await pest.goto("/");
  await rename(pest, name);
  await startMatch(page, pest, "Connect Four");
  await say(pest, "You are hopeless");
  await expect(region(page, "Chat")).toContainText(`${name} (guest)`);

  await expect(seat(page, 1).getByRole("button", { name: "Add friend" })).toHaveCount(0);
  await clickButton(seat(page, 1), "Block");
  await clickButton(seat(page, 1), "Yes");
  await expect(region(page, "Chat")).not.toContainText("hopeless");
  await rename(pest, "Still hopeless");

  await clickButton(seat(page, 1), "Report this player");
  const report = page.getByRole("dialog", { name: `Report ${name} (guest)` });
  await report.getByLabel("Insults, threats or harassment").check();
  await report.getByLabel(`${name} (guest): You are hopeless`).check();
  await expectFitForPhones(page);
  await clickButton(report, "Send the report");
  await clickButton(report, "Done");

  const friends = await openDashboard(page, "Friends");
  await expect(region(page, "Blocked players")).toContainText(`${name} (guest)`);
  await expectFitForPhones(page);
  await clickButton(friends, "Unblock");
  await expect(region(page, "Blocked players")).toHaveCount(0);

  const settings = await openDashboard(pest, "Settings");
  await settings.getByText("Delete my data").click();
  await expect(settings).toContainText("90 days at most");
  await submit(settings, "Delete for good");
  await expectStatus(pest, "deleted");
  await becomeAdmin(warden);
  await warden.goto("/admin/reports");
  const entry = warden.getByRole("listitem").filter({ hasText: "You are hopeless" });
  await expect(entry).toContainText("(guest) reports Deleted player");
  await expect(entry).toContainText("Reported under the name Still hopeless");
  await expect(entry).toContainText("This report is erased on");
});

test("a rename reaches the table, and a member's name gets a number", async ({
  page,
  newVisitor,
}) => {
  const [rival, ada] = [await newVisitor(), await createAdmin("Ada")];
  const { username } = newPerson("Bo");
  await startMatch(page, rival, "Connect Four");
  await rename(page, username);
  await expect(seat(rival, 0)).toContainText(username);

  const call = await callsAs(ada);
  const { players } = await call(admin.findPlayers, { query: ada.email });
  await call(admin.renamePlayer, { playerId: players[0]?.account?.player?.id, name: username });
  await page.reload();
  await expectStatus(page, `You are now “${username} (2)”`);
  await expect(seat(rival, 0)).toContainText(`${username} (2)`);
  // It stays until it is closed.
  await page.reload();
  await expectStatus(page, "You are now");
  await button(page, "Close").click();
  await page.reload();
  await expect(seat(page, 0)).toContainText(`${username} (2)`);
  await expect(page.getByText("You are now")).toHaveCount(0);
});

test("a mistyped address is corrected after registering", async ({ page }) => {
  const ada = newPerson();
  await page.goto("/register");
  await fillRegistration(page, { ...ada, email: newPerson().email });
  await button(page, "Wrong address?").click();
  await submit(page.getByRole("dialog"), "Send the link", {
    "New email address": ada.email,
    Password: ada.password,
  });
  await page.goto(await mailedLink(ada.email, "/verify"));
  await expect(page.getByRole("heading", { name: "Your address is verified" })).toBeVisible();
});

testOnOwnSite("a mistyped address needs no second invitation", async ({ page }) => {
  const call = await callsAs(await createAdmin());
  await call(admin.updateSite, {
    site: { guestsAllowed: false, registration: Registration.BY_INVITATION },
  });
  const { invitation } = await call(admin.createInvitationCode, {});
  const ada = newPerson();
  await page.goto("/register");
  await field(page, "Invitation code").fill(invitation?.code ?? "");
  await fillRegistration(page, { ...ada, email: newPerson().email });
  await expect(link(page, "Wrong address?")).toBeVisible();

  await page.goto("/login");
  await fillLogIn(page, ada.username, ada.password);
  await link(page, "Wrong address?").click();
  const values = { Username: "Nobody", Password: ada.password, "New email address": ada.email };
  await submit(page, "Send the link", values);
  await expectFault(page, "Password", /No account has that name/);
  await expectFitForPhones(page);
  await submit(page, "Send the link", { Username: ada.username });
  await expect(page.getByText(`We have written to ${ada.email}`)).toBeVisible();

  await page.goto(await mailedLink(ada.email, "/verify"));
  await page.getByRole("main").getByRole("link", { name: "Log in" }).click();
  await fillLogIn(page, ada.username, ada.password);
  await expect(header(page)).toContainText(ada.username);
});
