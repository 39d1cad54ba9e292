import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { playShortMatches } from "./support/journal";
import { expectFitForPhones } from "./support/looks";
import { button, region } from "./support/table";
import { expect, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const RESULT_MS = 60_000;
/** Its first card wins the match at once, so a few hundred matches show it to be strong. */
const LOADED = {
  game: "klejnoty",
  bots: "random,random",
  games: "200",
  variant: "card0.points=15",
};

const chart = (page: Page, name: string | RegExp) =>
  page.getByRole("figure", { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

const openForm = (page: Page, fields: Record<string, string>) =>
  page.goto(`/lab?${new URLSearchParams(fields)}`);

async function run(page: Page) {
  await button(page, "Run the experiment").click();
  await expect(region(page, "Findings")).toBeVisible({ timeout: RESULT_MS });
}

async function downloadBy(page: Page, name: string) {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  return readFile(await (await download).path(), "utf8");
}

async function expectNoTableScrollsSideways(page: Page) {
  const tooWide = await page
    .locator("div:has(> table)")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.firstElementChild?.ariaLabel),
    );
  expect(tooWide).toEqual([]);
}

async function expectTablesFit(page: Page) {
  // Axe reads thousands of cells, once for each theme.
  test.slow();
  for (const table of await page.getByText("As a table").all()) await table.click();
  await expectFitForPhones(page);
  await expectNoTableScrollsSideways(page);
}

test("a tournament goes from the form to a result that anyone can read", async ({
  page,
  newVisitor,
}) => {
  await page.goto("/");
  await page.getByRole("banner").getByRole("link", { name: "Lab" }).click();
  await expect(page.getByText("You may order up to 10,000 matches")).toBeVisible();
  await field(page, "Players").selectOption("3");
  await page.getByRole("group", { name: "Bot 2" }).getByLabel("Profile").selectOption("engine");
  await page.getByRole("combobox", { name: "Bot 3" }).selectOption("random");
  await field(page, "Matches").fill("60");
  await field(page, "Seed").fill("18446744073709551615");
  await run(page);

  await expect(region(page, "Findings")).toContainText("The bot random is behind");
  await expect(chart(page, "Seats").getByRole("button")).toHaveCount(3);
  await expect(region(page, "Reproduce it")).toContainText(
    "--bots greedy greedy:engine random --games 60 --seed 18446744073709551615",
  );
  const report = JSON.parse(await downloadBy(page, "Download JSON"));
  await field(page, "Table for the CSV").selectOption("seats");
  expect(await downloadBy(page, "Download CSV")).toMatch(/^\ufeffname,.*\n(seat \d,.*\n){3}$/);
  await chart(page, "Seats").getByText("As a table").click();
  await expect(page.getByRole("row", { name: "Seat 1" }).getByRole("cell").nth(2)).toHaveText(
    `${report.seats[0].wins}`,
  );

  const reader = await newVisitor();
  await reader.goto(page.url());
  await expect(region(reader, "Findings")).toContainText("The bot random is behind");
  await reader.getByLabel("Language").selectOption("de");
  await expect(region(reader, "Befunde")).toContainText("Der Bot random liegt zurück");

  await page.goto("/lab");
  await expect(region(page, "My experiments")).toContainText("Klejnoty: TournamentFinished");
});

test("a league ranks its bots, and its charts answer to the pointer and the keyboard", async ({
  page,
}) => {
  await openForm(page, { game: "connectfour" });
  await page.getByRole("radio", { name: "League" }).check();
  await field(page, "Matches for each pair").fill("20");
  await run(page);

  const ratings = chart(page, "Elo with its 95% interval").getByRole("button");
  await expect(ratings.last()).toContainText("3. random");
  await ratings.first().focus();
  await page.keyboard.press("End");
  await expect(page.getByRole("tooltip")).toHaveText(/^random: \d+; 95% interval \d+ to \d+$/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toBeHidden();

  const cell = page.getByRole("button", { name: /^random against greedy/ });
  await expect(cell).toContainText("▼");
  await cell.hover();
  await expect(page.getByRole("tooltip")).toContainText("; significant");
  await expectTablesFit(page);
});

test("a strong card leads to the comparison that tests it", async ({ page }) => {
  await openForm(page, { ...LOADED, games: "400" });
  await run(page);
  await expect(region(page, "Findings")).toContainText(
    "White card 0 (cost U1G1R1K1, points 15) is strong: it is worth +",
  );
  const dot = page.getByRole("button", { name: /^White card 0 .*: strong; value \+.* on offer/ });
  await expect(dot).toContainText("▲");
  await expect(region(page, "Items")).toContainText("too few matches for a verdict");
  await expect(page.getByRole("main")).not.toContainText("correlation");

  await page.getByRole("link", { name: "Test card0.points=14" }).click();
  await expect(field(page, "Seed")).toHaveValue("2");
  const text = (side: string) => page.getByRole("group", { name: side }).getByLabel("As text");
  await expect(text("Variant")).toHaveValue("card0.points=14");
  await expect(text("Base")).toHaveValue("card0.points=15");
  await text("Variant").fill("");
  await field(page, "Matches for each side").fill("200");
  await run(page);

  const differences = region(page, "Variant minus base");
  await expect(differences).toContainText("minus that under the base (card0.points=15)");
  await expect(differences.getByRole("button", { name: /^Mean length/ })).toContainText("▲ +");
  const draws = differences.getByRole("button", { name: /^Draws.*not significant$/ });
  await expect(draws).toHaveAttribute("data-tone", "dim");
  await expectTablesFit(page);
});

test("a search is ordered from the form, named, repeated and deleted", async ({ page }) => {
  await openForm(page, { game: "klejnoty", bots: "random,random" });
  await page.getByRole("radio", { name: "Tuning" }).check();
  await field(page, "Aim").selectOption("Even seats");
  await field(page, "Values to try").fill("win=5..6");
  await field(page, "Matches for each finalist").fill("20");
  await run(page);
  await expect(region(page, "Findings")).toContainText("the best variant");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Klejnoty: Tuning");
  await expect(region(page, "Set-up")).toContainText("win=5..6");
  expect(await downloadBy(page, "Download CSV")).toMatch(/^\ufefftable,/);

  await button(page, "Name it").click();
  await field(page, "Name").fill("<b>Short</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Short</b>");
  await button(page, "Repeat on fresh deals").click();
  await expect(region(page, "Set-up")).toContainText("seed 2");
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(region(page, "My experiments").getByRole("link")).toHaveText(["<b>Short</b>"]);
});

test("a comparison presets no change, and a suggested one fits the limits", async ({ page }) => {
  await openForm(page, { game: "klejnoty", kind: "compare" });
  await expect(page.getByText("Both sides have the same rules")).toBeVisible();
  await expect(button(page, "Run the experiment")).toBeDisabled();
  await openForm(page, { ...LOADED, kind: "compare", games: "8000", fit: "1" });
  await expect(field(page, "Matches for each side")).toHaveValue("5000");
});

test("only its owner can cancel an experiment, and everyone sees it end", async ({
  page,
  newVisitor,
}) => {
  const watcher = await newVisitor();
  await openForm(page, { game: "klejnoty", bots: "ismcts:20,random", games: "10000" });
  await button(page, "Run the experiment").click();
  await expect(page.getByText(/% done, about \d+ \w+ left/)).toBeVisible({ timeout: RESULT_MS });
  await watcher.goto(page.url());
  await expect(watcher.getByRole("progressbar")).toBeVisible();
  await expect(button(watcher, "Cancel the experiment")).toBeHidden();

  await button(page, "Cancel the experiment").click();
  for (const viewer of [page, watcher]) {
    await expect(viewer.getByText("This experiment was cancelled")).toBeVisible();
  }
});

test("a refusal names its cause, and the form keeps what was typed", async ({ page }) => {
  await openForm(page, { ...LOADED, games: "20000" });
  await button(page, "Run the experiment").click();
  await expect(page.getByRole("alert")).toContainText(
    /more matches than you may order.*not 20,?000/,
  );
  await expect(field(page, "Matches")).toHaveValue("20000");
  await expectTablesFit(page);

  const points = page.getByLabel("Points that start the last round");
  await points.fill("99");
  await page.getByRole("group", { name: "Rules" }).locator("summary").click();
  await button(page, "Run the experiment").click();
  await expect(points).toBeFocused();

  await page.goto("/lab/nonsense");
  await expect(page.getByRole("alert")).toHaveText("There is no experiment at this address.");
});

test("a refusal says in the reader's language what is wrong", async ({ page }) => {
  await openForm(page, { game: "connectfour", bots: "expert,random", games: "2" });
  await button(page, "Run the experiment").click();
  await page.getByLabel("Language").selectOption("de");
  const alert = page.getByRole("alert");
  await expect(alert).toContainText("zu viele Bots, oder einer rechnet zu lange");
  await expect(alert.locator("[lang=en]")).toContainText("iterations");

  await openForm(page, { game: "lawine", variant: "colour=red" });
  await expect(alert).toContainText("Eine Hausregel ist unbekannt");
  await expect(alert.locator("[lang=en]")).toContainText("colour");
});

test("the form warns of bots that may be over the limit", async ({ page }) => {
  await openForm(page, { game: "connectfour", bots: "expert,mcts:301" });
  await expect(page.getByRole("combobox", { name: "Bot 1" })).toHaveAccessibleDescription(
    /^You may order 300 iterations/,
  );
  await expect(field(page, "Iterations")).toHaveAccessibleDescription("You may order 300 at most.");
  await field(page, "Iterations").fill("300");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a variant is saved, picked, played and deleted", async ({ page, newVisitor }) => {
  await openForm(page, { game: "klejnoty", variant: "WIN = 10; card0.points=2" });
  await button(page, "Save this variant").click();
  await page.getByRole("dialog").getByRole("textbox").fill("<b>Short</b>");
  await page.keyboard.press("Enter");
  await expect(region(page, "Saved variants")).toContainText("<b>Short</b>");

  await openForm(page, { game: "klejnoty", bots: "random,random,random", games: "6" });
  await page.getByRole("group", { name: "Rules" }).locator("summary").click();
  await page.getByLabel("Start from a saved variant").selectOption("<b>Short</b>");
  await run(page);
  await button(page, "Play this variant").click();
  await expect(page).toHaveURL(/\/r\//);
  await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(3);

  const friend = await newVisitor();
  await friend.goto(page.url());
  const changes = region(friend, "What differs from the standard");
  await expect(changes).toContainText("Points that start the last round win10 instead of 15");
  await expect(changes).toContainText("A card’s points card0.points2 instead of 0");

  await page.goto("/lab");
  await button(page, "Play").click();
  await button(page, "Open the table").click();
  await button(page, "Play on this screen").click();
  await expect(region(page, "What differs from the standard")).toContainText("10 instead of 15");

  await page.goto("/lab");
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(region(page, "Saved variants").getByRole("listitem")).toHaveCount(0);
});

test("the report on people is one click from a variant, and says when there are too few", async ({
  page,
}) => {
  await openForm(page, { game: "klejnoty", variant: "win=1" });
  await button(page, "Save this variant").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Short");
  await page.keyboard.press("Enter");
  await button(page, "Compare people with bots").click();
  await expect(region(page, "People")).toContainText(
    "People have finished no matches under these rules. That is too few",
    { timeout: RESULT_MS },
  );
  await expect(region(page, "People")).toContainText("No match was left out");
  await expectTablesFit(page);
});

test("enough matches of people are set beside the bots'", async ({ page }) => {
  const rules = { game: "lawine", variant: "size=6" };
  await playShortMatches(30, rules.game, rules.variant);
  await openForm(page, { ...rules, bots: "random,random", games: "100", people: "1" });
  await run(page);

  await expect(region(page, "People")).toContainText("Seat 1 is ahead: it scores 100.0%");
  await expect(chart(page, "Seats").getByRole("button")).toContainText([
    "Seat 1 · People▲ 100.0%",
    "Seat 1 · Bots",
    "Seat 2 · People▼ 0.0%",
    "Seat 2 · Bots",
  ]);
  await expect(chart(page, "Moves in a match · People")).toContainText("median 2,");
  await expect(chart(page, "Corners · Bots")).toContainText("Taken when on offer");
  await expect(chart(page, "Corners · People")).toHaveCount(0);
  const opening = region(page, "Items among people and among bots").getByRole("row").nth(1);
  await expect(opening).toContainText("Opening cell a1100.0%");
  await expect(region(page, "People minus bots")).toContainText("Mean length▼ −");
  await expectTablesFit(page);

  const items = page.getByRole("table", { name: "Items among people and among bots" });
  await expect(items).toContainText("Opening cell a1Taken100.0%");
  for (const language of ["de", "pl"]) {
    await page.getByRole("banner").getByRole("combobox").selectOption(language);
    await expectNoTableScrollsSideways(page);
  }
});

test("a slow answer to an order does not fetch back whoever has left", async ({ page }) => {
  let release: (() => void) | undefined;
  let isAnswered = false;
  await page.routeWebSocket("/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      if (frame.includes("CreateExperiment")) release = () => server.send(frame);
      else server.send(frame);
    });
    server.onMessage((frame) => {
      socket.send(frame);
      isAnswered ||= frame.includes(LOADED.variant);
    });
  });
  await openForm(page, LOADED);
  await button(page, "Run the experiment").click();
  await expect.poll(() => release).toBeDefined();
  await page.getByRole("link", { name: "Parlour", exact: true }).click();
  await expect(page.getByRole("article", { name: "Connect Four" })).toBeVisible();
  isAnswered = false;
  release?.();
  await expect.poll(() => isAnswered).toBe(true);

  await page.getByRole("navigation").getByRole("link", { name: "Lab" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: LOADED.variant })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("/");
});
