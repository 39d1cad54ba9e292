import type { Page } from "@playwright/test";
import { enter, tabTo } from "./support/keyboard";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { openOwnGame, STALL } from "./support/studioGames";
import { button, expectPosition, felt, region } from "./support/table";
import { expect, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const TITLE = "<i>Stall</i> & Co";
const ENDLESS = {
  "game.luau": `
    local game = parlour.game { name = "Loop", seats = 2, move_limit = 60 }
    game.phase("wait", { actions = { pass = { run = function() game.next_turn() end } } })`,
};

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const take = (page: Page, card: string) =>
  felt(page).getByRole("button", { name: card }).first().click();

async function expectFits(page: Page) {
  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

/** The choice shows before it is stored, so this waits for both. */
async function shareWith(page: Page, who: string) {
  const choices = region(page, "Who may play").getByRole("group");
  await choices.getByRole("radio", { name: who }).click();
  await expect(choices.getByRole("radio", { name: who })).toBeChecked();
  await expect(choices).toHaveAttribute("aria-busy", "false");
}

test("an audit's finding leads to a match that shows it, and its report is private", async ({
  page,
  newVisitor,
}) => {
  await openOwnGame(page, ENDLESS, "audit");
  await enter(button(page, "Audit the game"));
  const findings = region(page, "Findings for version 1");
  await expect(findings.getByRole("heading", { level: 3 })).toHaveText("Play can go on for ever");
  await expect(page.getByRole("figure", { name: "Confirmed findings" })).toContainText(
    "Version 11",
  );
  await expectFits(page);
  await link(page, "Watch a match").click();
  await expect(page.locator("[data-tried]")).toHaveAttribute("data-tried", "60");

  await page.goBack();
  await link(page, "The whole report").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Loop, version 1: Audit");
  const reader = await newVisitor();
  await reader.goto(page.url());
  await expect(reader.getByRole("alert")).toHaveText("There is no experiment at this address.");
});

test("tuning makes a new version, which the lab compares with the old", async ({ page }) => {
  await openOwnGame(page, STALL, "audit");
  await enter(button(page, "Search for better numbers"));
  await expect(region(page, "Tuning of version 1")).toContainText("pearl.points=1");
  await enter(button(page, "Apply as a new version"));
  await expect(page.getByText("The new numbers are in your game, as version 2.")).toBeVisible();

  await link(page, "Choose the bots in the lab").click();
  await page.getByRole("radio", { name: "Comparison" }).check();
  await page.getByLabel("Version of the base").selectOption("1");
  await page.getByLabel("Matches for each side").fill("200");
  await button(page, "Run the experiment").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "Stall, version 2 against 1: Comparison",
  );
  await expect(page.getByRole("button", { name: /seat 1.*; significant$/i }).first()).toContainText(
    "▼",
  );
});

test("guests play by a link, and the designer reads what they say", async ({
  page,
  newVisitor,
}) => {
  await openOwnGame(page, STALL, "playtest", TITLE);
  await shareWith(page, "Anyone with the link");
  await expect(button(page, "Copy the link")).toBeVisible();
  const address = (await link(page, "Open the players’ page").getAttribute("href")) ?? "";

  const [ann, ben] = [await newVisitor(), await newVisitor({ locale: "de" })];
  await ann.goto(address);
  await expect(ann.getByRole("heading", { level: 1 })).toHaveText(TITLE);
  await expect(button(ann, "Download its files")).toHaveCount(0);
  await button(ann, "Play with friends").click();
  await button(ann, "Open the table").click();
  await expect(ann).toHaveURL(/\/r\//);
  await ben.goto(address);
  await expect(button(ben, "Spiel melden")).toBeVisible();
  await ben.goto(ann.url());
  await button(ben, "Platz nehmen").click();
  await expectPosition(ann, 0);
  await take(ann, "Pearl");
  await expectPosition(ben, 1);
  await take(ben, "Shell");

  await test.step("the three questions, by keyboard", async () => {
    await tabTo(ann.getByLabel("What would you change?"));
    await ann.keyboard.insertText("<b>The pearl</b>");
    // Backwards, the focus enters a scale at its 5.
    for (const key of ["Shift+Tab", "Shift+Tab", "ArrowLeft"]) await ann.keyboard.press(key);
    await expectFits(ann);
    await enter(button(ann, "Send the answers"));
    await expect(ann.getByText("Your answers are sent")).toBeVisible();
  });

  await test.step("a remark and the questions in the replay, in German", async () => {
    await link(ben, "Anmerkung zu einem Zug").click();
    await expectPosition(ben, 2);
    await ben.getByLabel("Anmerkung zu Zug 2").fill("Nothing left for me");
    await enter(button(ben, "Anheften"));
    await expect(button(ben, "Zug 2")).toBeVisible();
    await ben.getByText("Wie war es?").click();
    await ben
      .getByRole("group", { name: "Wie viel Spaß" })
      .getByRole("radio", { name: "2" })
      .check();
    await button(ben, "Antworten senden").click();
    await expect(ben.getByText("Deine Antworten sind gesendet")).toBeVisible();
  });

  await page.reload();
  await expect(region(page, "What players answered")).toContainText("Fun3.0 of 5");
  await expect(region(page, "What players answered")).toContainText("<b>The pearl</b>");
  await expect(region(page, "Remarks on moves")).toContainText("Nothing left for me");
  await button(page, "Work out the figures").click();
  await expect(page.getByRole("row", { name: "Matches" }).getByRole("cell")).toHaveText([
    "1",
    "4,800",
  ]);
  await expectFits(page);

  await test.step("a listed game is on Home and can be reported, until it is private again", async () => {
    await shareWith(page, "Everybody");
    await ben.goto("/");
    await link(ben, TITLE).click();
    await button(ben, "Spiel melden").click();
    await ben.getByLabel("Was ist das Problem?").fill("Its title");
    await button(ben, "Meldung senden").click();
    await expect(ben.getByText("Die Admins haben deine Meldung")).toBeVisible();
    await shareWith(page, "Only you");
    await expect(button(page, "Copy the link")).toHaveCount(0);
    await ann.goto(address);
    await expect(ann.getByRole("alert")).toContainText("This link doesn’t work");
  });
});
