import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { SharedGameService } from "@/gen/parlour/studio/v1/shared_pb";
import { StudioService, Visibility } from "@/gen/parlour/studio/v1/studio_pb";
import { becomeAdmin, becomeMember, createAdmin, newPerson } from "./support/accounts";
import { sql } from "./support/database";
import { confirm, field, submit } from "./support/forms";
import { expectFitForPhones } from "./support/looks";
import { callsAs } from "./support/rpc";
import { expect, test, testOnOwnSite } from "./support/test";

test.use({ reducedMotion: "reduce" });

const entry = (page: Page, text: string) => page.getByRole("listitem").filter({ hasText: text });

testOnOwnSite("a link makes the first admin, who picks designers", async ({ page, newVisitor }) => {
  // Only `parlour up` prints a link, and this site is made of separate services.
  sql(`insert into accounts.setup_link (digest, expires_at)
       values (sha256('printed'), now() + interval '1 hour')`);
  const claim = async (visitor: Page) => {
    const { username, email, password } = newPerson();
    await visitor.goto("/setup?token=printed");
    const values = { Username: username, "Email address": email, Password: password };
    await submit(visitor, "Become the admin", values);
  };
  await claim(page);
  await expect(page.getByRole("heading", { name: "You are this site’s admin" })).toBeVisible();
  await expect(page).toHaveURL("/setup");
  const latecomer = await newVisitor();
  await claim(latecomer);
  await expect(latecomer.getByRole("alert")).toContainText("has been used");

  const member = await becomeMember(latecomer);
  const mayDesign = async () =>
    (await (await callsAs(member))(AccountService.method.getMe, {})).mayDesign;
  await page.getByRole("main").getByRole("link", { name: "Administration" }).click();
  await confirm(entry(page, member.username), "Make a designer");
  await expect(entry(page, member.username).getByText("Designer", { exact: true })).toBeVisible();
  expect(await mayDesign()).toBe(true);
  await confirm(entry(page, member.username), "Take the role away");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await mayDesign()).toBe(false);

  await page.getByRole("link", { name: "Settings" }).click();
  await field(page, "Let every member make games").check();
  await submit(page, "Save the settings");
  await expect(page.getByText("The settings are saved.")).toBeVisible();
  expect(await mayDesign()).toBe(true);
});

test("a reported game is taken down and put back, and its text stays text", async ({ page }) => {
  const [owner, player] = await Promise.all([
    createAdmin("Ada").then(callsAs),
    createAdmin("Bob").then(callsAs),
  ]);
  const title = `<i>${randomUUID()}</i>`;
  const game = (await owner(StudioService.method.createGame, { title })).game?.id;
  await owner(StudioService.method.updateGame, { game, visibility: Visibility.LISTED });
  await player(SharedGameService.method.reportGame, { game, comment: "<b>Copied</b> cards" });
  const open = () => player(SharedGameService.method.getSharedGame, { game });

  await becomeAdmin(page);
  await page.goto("/admin/games");
  await expect(entry(page, title)).toContainText("<b>Copied</b> cards");
  await expectFitForPhones(page);
  const download = page.waitForEvent("download");
  await submit(entry(page, title), "Download its files");
  expect((await download).suggestedFilename()).toMatch(/\.zip$/);
  await entry(page, title).getByRole("link", { name: "Look at the game" }).click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await page.goBack();
  await confirm(entry(page, title), "Take down", { Reason: "Not yours" });
  await expect(entry(page, title)).toContainText("Reason: Not yours");
  await expect(entry(page, title)).not.toContainText("Copied");
  await expect(open()).rejects.toThrow("GetSharedGame");

  await confirm(entry(page, title), "Put back");
  await expect(entry(page, title)).not.toContainText("Taken down");
  expect((await open()).game?.title).toBe(title);

  await player(SharedGameService.method.reportGame, { game, comment: "Still copied" });
  await page.goto("/admin/games?show=reported");
  await confirm(entry(page, title), "Dismiss the reports");
  await expect(entry(page, title)).toHaveCount(0);
  await owner(StudioService.method.deleteGame, { game });
});
