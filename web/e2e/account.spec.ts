import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Registration } from "@/gen/parlour/accounts/v1/accounts_pb";
import { AccountAdminService } from "@/gen/parlour/accounts/v1/admin_pb";
import { becomeMember, createAdmin, logIn, newPerson, openDashboard } from "./support/accounts";
import { makeFirstMoves } from "./support/boards";
import { expectFault, field, fillLogIn, fillRegistration, submit } from "./support/forms";
import { mailedLink, mailTo } from "./support/mail";
import { callsAs } from "./support/rpc";
import { button, expectStatus, playBot, rename, resign, seat, startMatch } from "./support/table";
import { expect, test, testOnOwnSite } from "./support/test";

const NEW_PASSWORD = "another hand of cards";
const admin = AccountAdminService.method;

const header = (page: Page) => page.getByRole("banner");
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name });

async function openSetting(page: Page, title: string) {
  const settings = await openDashboard(page, "Settings");
  await settings.getByText(title, { exact: true }).click();
  return settings;
}

async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto("/");
  await expect(button(tab, /change the name/)).toBeVisible();
  return tab;
}

test("a guest registers, verifies, and keeps their matches", async ({ page }) => {
  const ada = newPerson();
  await playBot(page, "Connect Four");
  await makeFirstMoves(page);
  await resign(page);
  const settings = await openDashboard(page, "Settings");
  await settings.getByRole("link", { name: "Create an account" }).click();
  await fillRegistration(page, ada);
  await expect(page.getByRole("main")).toContainText(`We have written to ${ada.email}`);
  await expect(header(page)).toContainText(ada.username);

  await mailedLink(ada.email, "/verify");
  await submit(page, "Send the link again");
  const mailed = await mailedLink(ada.email, "/verify", 2);
  const tab = await page.context().newPage();
  await tab.goto(mailed);
  await expect(heading(tab, "Your address is verified")).toBeVisible();
  await expect(tab).toHaveURL("/verify");
  await expect(heading(page, "Your address is verified")).toBeVisible();
  await link(page, "Continue").click();
  await expect(page).toHaveURL(/\/r\//);
  const statistics = await openDashboard(page, "Statistics");
  await expect(
    statistics.getByRole("link", { name: /Connect Four against Bot.*Lost/ }),
  ).toBeVisible();

  await tab.goto(mailed);
  await expect(tab.getByRole("alert")).toContainText("has been used already");
});

test("whoever registers again with their address can log in to the first account", async ({
  page,
}) => {
  const [ada, again] = [await createAdmin("Ada"), newPerson("Again")];
  await page.goto("/register");
  await fillRegistration(page, { ...again, email: ada.email });
  await expect(header(page)).toContainText(again.username);
  await expect(header(page).getByRole("link", { name: "Log in" })).toBeVisible();
  await link(page, "Log in").click();
  await fillLogIn(page, ada.email, ada.password);
  await expect(header(page)).toContainText(ada.username);
  await expect(page).toHaveURL("/");

  await submit(await openDashboard(page, "Settings"), "Log out");
  await header(page).getByRole("link", { name: "Log in" }).click();
  await fillLogIn(page, again.username, again.password);
  await expect(header(page)).toContainText(again.username);
  await expect(page).toHaveURL("/");
});

test("a refusal is shown at its field, and nothing typed is lost", async ({ page }) => {
  const taken = await createAdmin();
  const ada = newPerson();
  await page.goto("/register");
  await submit(page, "Create an account");
  await expectFault(page, "Username", /Fill this in/);
  await fillRegistration(page, { ...ada, email: "nowhere" });
  await expectFault(page, "Email address", /doesn’t look like/);
  await fillRegistration(page, { ...ada, password: "short" });
  await expectFault(page, "Password", /8 to 256/);
  await fillRegistration(page, { ...ada, username: taken.username.toUpperCase() });
  await expectFault(page, "Username", /Someone has that name/);
  await expect(field(page, "Password")).toHaveValue(ada.password);
  await expect(field(page, "Password")).toHaveAttribute("autocomplete", "new-password");
});

test("logging in by either name and out again reaches every tab", async ({ page }) => {
  const ada = await createAdmin("Ada");
  await page.goto("/rules/connectfour");
  const tab = await secondTab(page);
  await header(page).getByRole("link", { name: "Log in" }).click();
  await fillLogIn(page, ada.username, "not the password");
  await expectFault(page, "Password", /No account has that name and password/);
  await fillLogIn(page, ada.username, ada.password);
  await expect(page).toHaveURL("/rules/connectfour");
  await expect(header(tab)).toContainText(ada.username);

  const renamed = newPerson("Countess").username;
  await rename(page, renamed);
  await expect(header(tab)).toContainText(renamed);

  await submit(await openDashboard(page, "Settings"), "Log out");
  for (const each of [page, tab]) {
    await expectStatus(each, "You are logged out");
    await expect(header(each)).not.toContainText(renamed);
  }
  await page.goto("/login");
  await fillLogIn(page, ` ${ada.email.toUpperCase()}`, ada.password);
  await expect(header(tab)).toContainText(renamed);
});

test("logging out everywhere takes the seat from another device", async ({ page, newVisitor }) => {
  const phone = await newVisitor();
  const ada = await becomeMember(page);
  await logIn(phone, ada);
  await playBot(phone, "Connect Four");
  await submit(await openDashboard(page, "Settings"), "Log out everywhere");
  await expectStatus(phone, "You are logged out");
  await expectStatus(phone, "watching");
  await expect(seat(phone, 0)).toContainText(ada.username);
});

test("a forgotten password is reset by a mail in the app's language", async ({
  page,
  newVisitor,
}) => {
  const ada = await becomeMember(page);
  await field(await openDashboard(page, "Settings"), "Language").selectOption("Deutsch");
  const visitor = await newVisitor();
  await visitor.goto("/login");
  await link(visitor, "Forgot your password?").click();
  await submit(visitor, "Send the link", { "Email address": ada.email });
  await expectStatus(visitor, "a link is on its way");

  await visitor.goto(await mailedLink(ada.email, "/reset"));
  expect((await mailTo(ada.email))[0]?.Subject).toContain("Passwort");
  await expect(visitor).toHaveURL("/reset");
  await visitor.reload();
  await submit(visitor, "Set the password", { "New password": "short" });
  await expectFault(visitor, "New password", /8 to 256/);
  await submit(visitor, "Set the password", { "New password": NEW_PASSWORD });
  await expectStatus(page, "Du bist abgemeldet");
  await link(visitor, "Log in").click();
  await fillLogIn(visitor, ada.email, NEW_PASSWORD);
  await expect(header(visitor)).toContainText(ada.username);
});

test("a member changes their password and address", async ({ page, newVisitor }) => {
  const ada = await becomeMember(page);
  const settings = await openSetting(page, "Change password");
  const change = (current: string) =>
    submit(settings, "Save the password", {
      "Current password": current,
      "New password": NEW_PASSWORD,
    });
  await change("not the password");
  await expectFault(settings, "Current password", /isn’t your password/);
  await change(ada.password);
  await expectStatus(page, "Your password is changed");

  const { email } = newPerson();
  await settings.getByText("Change email address").click();
  await submit(settings, "Send the link", { "New email address": email, Password: NEW_PASSWORD });
  await expectStatus(page, `${email} waits to be verified`);
  const phone = await newVisitor();
  await phone.goto(await mailedLink(email, "/verify"));
  await expectStatus(phone, "You can log in now");
  await link(phone, "Log in").click();
  await fillLogIn(phone, email, NEW_PASSWORD);
  await expect(header(phone)).toContainText(ada.username);
});

test("a member downloads their data", async ({ page }) => {
  const ada = await becomeMember(page);
  const download = page.waitForEvent("download");
  await submit(await openSetting(page, "Download my data"), "Download");
  const data = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(JSON.stringify(data.accounts)).toContain(ada.email);
  expect(data).toHaveProperty("rooms");
});

test("a deleted account leaves a deleted player behind", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  const ada = await becomeMember(page);
  await startMatch(page, rival, "Connect Four");
  await makeFirstMoves(page, rival);
  await resign(page);
  const tab = await secondTab(page);
  await submit(await openSetting(page, "Delete my account"), "Delete for good", {
    Password: ada.password,
  });
  await expectStatus(page, "Your account and its data are deleted");
  await expectStatus(tab, "You are logged out");

  await expect(seat(rival, 0)).toContainText("Deleted player");
  const statistics = await openDashboard(rival, "Statistics");
  await statistics.getByRole("link", { name: /against Deleted player.*Won/ }).click();
  await expect(rival).toHaveURL(/\/matches\//);
  await expect(rival.getByRole("main")).toContainText("Deleted player resigned");
});

test("a suspended member is put out, and told why", async ({ page }) => {
  const ada = await becomeMember(page);
  const call = await callsAs(await createAdmin());
  const { players } = await call(admin.findPlayers, { query: ada.email });
  await call(admin.suspendPlayer, { playerId: players[0]?.account?.player?.id });
  await expectStatus(page, "suspended this account");
  await expect(header(page)).not.toContainText(ada.username);
  await button(page, "Log out").click();
  await expect(button(page, /change the name/)).toBeVisible();
});

testOnOwnSite("a private site asks visitors to log in or bring a code", async ({ page }) => {
  const call = await callsAs(await createAdmin());
  const site = { guestsAllowed: false, imprintUrl: "https://example.org/imprint" };
  await playBot(page, "Connect Four");
  await call(admin.updateSite, { site: { ...site, registration: Registration.CLOSED } });
  await expectStatus(page, "This site is for members");
  await page.goto("/register");
  await expectStatus(page, "takes no new accounts");
  const footer = page.getByRole("contentinfo");
  await expect(footer.getByRole("link", { name: "Imprint" })).toHaveAttribute(
    "href",
    site.imprintUrl,
  );
  await expect(footer.getByRole("link", { name: "Privacy" })).toHaveCount(0);

  await call(admin.updateSite, { site: { ...site, registration: Registration.BY_INVITATION } });
  const { invitation } = await call(admin.createInvitationCode, {});
  const ada = newPerson();
  await page.context().clearCookies();
  await page.goto("/");
  await expect(page.getByRole("article", { name: "Connect Four" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await link(page, "Create an account").click();
  await field(page, "Invitation code").fill("no such code");
  await fillRegistration(page, ada);
  await expectFault(page, "Invitation code", /unknown/);
  await submit(page, "Create an account", { "Invitation code": invitation?.code });
  await link(page, "Log in").click();
  await fillLogIn(page, ada.username, ada.password);
  await expect(page.getByRole("alert")).toContainText("Open the link that we mailed you");

  await page.goto(await mailedLink(ada.email, "/verify"));
  await link(page, "Log in").click();
  await fillLogIn(page, ada.username, ada.password);
  await expect(header(page)).toContainText(ada.username);
  await playBot(page, "Connect Four");
});
