import type { Page } from "@playwright/test";
import { becomeAdmin, newPerson, openDashboard, type Person } from "./support/accounts";
import { column } from "./support/boards";
import { field, fillRegistration, submit } from "./support/forms";
import { mailedLink } from "./support/mail";
import {
  button,
  clickButton,
  expectPosition,
  expectStatus,
  region,
  takeSeat,
} from "./support/table";
import { expect, testOnOwnSite as test } from "./support/test";

async function register(page: Page, person: Person) {
  await page.goto("/register");
  await fillRegistration(page, person);
  await page.goto(await mailedLink(person.email, "/verify"));
  await expect(page.getByRole("heading", { name: "Your address is verified" })).toBeVisible();
}

async function enterLobby(page: Page) {
  await page.getByRole("banner").getByRole("link", { name: "Find players" }).click();
  await field(page, "Game").selectOption("Connect Four");
  await button(page, "Find players").click();
  await expectStatus(page, "Looking for players");
}

async function say(page: Page, text: string) {
  await page.getByRole("textbox", { name: "Say something" }).fill(text);
  await page.keyboard.press("Enter");
}

async function pastMatches(page: Page) {
  const statistics = await openDashboard(page, "Statistics");
  return statistics.getByRole("list", { name: "Past matches" }).getByRole("link");
}

// On a site of their own, all that the admin sees is these two people's doing.
test("two people meet, play and part", async ({ page: ada, newVisitor }) => {
  test.slow();
  const bob = await newVisitor();
  const people = { ada: newPerson("Ada"), bob: newPerson("Bob") };
  const [adaName, bobName] = [people.ada.username, people.bob.username];

  await test.step("they register, and verify by the mailed link", async () => {
    await Promise.all([register(ada, people.ada), register(bob, people.bob)]);
  });

  await test.step("they become friends", async () => {
    for (const page of [ada, bob]) await openDashboard(page, "Friends");
    await field(ada, "Find a player by name").fill(bobName);
    await clickButton(region(ada, "Players found"), "Add friend");
    await clickButton(region(bob, "Friend requests"), "Accept");
    await expect(region(bob, "Your friends")).toContainText(adaName);
    for (const page of [ada, bob]) await clickButton(page.getByRole("dialog"), "Close");
  });

  await test.step("they meet in the lobby", async () => {
    for (const page of [ada, bob]) await enterLobby(page);
    await expect(ada.getByRole("listitem").filter({ hasText: bobName })).toBeVisible();
    await expect(bob.getByRole("listitem").filter({ hasText: adaName })).toBeVisible();
    for (const page of [ada, bob]) await button(page, "Leave the lobby").click();
  });

  await test.step("Ada invites Bob to a table", async () => {
    await openDashboard(ada, "Friends");
    await clickButton(region(ada, "Your friends"), "Invite");
    await field(ada.getByRole("dialog").last(), "Game").selectOption("Connect Four");
    await button(ada, "Open a table and invite").click();
    await clickButton(bob.getByRole("article", { name: `${adaName} invites you` }), "Join");
    await takeSeat(bob);
    for (const page of [ada, bob]) await expectPosition(page, 0);
  });

  await test.step("they chat", async () => {
    await say(ada, "Good luck!");
    await expect(region(bob, "Chat")).toContainText("Good luck!");
    await say(bob, "You too.");
    await expect(region(ada, "Chat")).toContainText("You too.");
  });

  await test.step("Bob wins, and both see it in their statistics", async () => {
    for (const [turn, number] of [1, 4, 2, 4, 1, 4, 2, 4].entries()) {
      await column(turn % 2 ? bob : ada, number).click();
    }
    for (const page of [ada, bob]) await expect(button(page, "Rematch")).toBeVisible();
    await expect(await pastMatches(ada)).toHaveText([new RegExp(`against ${bobName}.*Lost`)]);
    await expect(await pastMatches(bob)).toHaveText([new RegExp(`against ${adaName}.*Won`)]);
    await expect(bob.getByRole("row", { name: "Wins" }).getByRole("cell")).toHaveText(["1", "0"]);
  });

  await test.step("an admin sees their time in the lobby, and their match", async () => {
    const admin = await newVisitor();
    await becomeAdmin(admin);
    await admin.getByRole("link", { name: "Administration" }).click();
    const figures = (name: string) => region(admin, name).getByRole("definition");
    const someTime = /^(?!0 )[\d.]+ sec$/;
    await expect(figures("Time in the lobby: gave up")).toHaveText([someTime, someTime, "2"]);
    await expect(figures("Active players")).toHaveText(["2"]);
    await expect(region(admin, "Matches by game")).toContainText("Connect Four1 finished");
  });

  await test.step("Ada deletes her account, and Bob keeps the match", async () => {
    await ada.getByRole("tab", { name: "Settings" }).click();
    await ada.getByText("Delete my account", { exact: true }).click();
    await submit(ada, "Delete for good", { Password: people.ada.password });
    await expectStatus(ada, "Your account and its data are deleted");

    await bob.goto("/");
    const matches = await pastMatches(bob);
    await expect(matches).toHaveText([/against Deleted player.*Won/]);
    await matches.click();
    await expect(bob).toHaveURL(/\/matches\//);
    await expect(bob.getByRole("main")).toContainText("Deleted player");
    await expect(bob.getByRole("main")).not.toContainText(adaName);
  });
});
