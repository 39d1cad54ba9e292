import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { enter } from "./support/keyboard";
import {
  expectAccessible,
  expectFitForPhones,
  expectNoSidewaysScroll,
  PHONE,
} from "./support/looks";
import { testWithScriptGames as test } from "./support/scriptGames";
import {
  button,
  expectPosition,
  expectStatus,
  felt,
  joinTable,
  moveLog,
  openTable,
  pickGame,
  region,
  startHotseat,
  startMatch,
} from "./support/table";
import { expect } from "./support/test";

test.use({ reducedMotion: "reduce" });

const SOON = { timeout: 400 };

const tray = (page: Page) => region(page, "Your move");
const offered = (within: Locator) => within.locator("[data-offered]");
const zone = (page: Page, name: string | RegExp) => felt(page).getByRole("group", { name });
const thing = (within: Locator, name: string) =>
  within.getByRole("button", { name: new RegExp(`^${name}(,|:|$)`) }).first();
const lastMove = (page: Page) => moveLog(page).first();

/** Presses a control by key, since a quick second click in the same place would be dropped. */
const press = (control: Locator) => control.press("Enter");

async function startWithBots(page: Page, game: string, seats?: number) {
  await openTable(page, game, { seats });
  await button(page, "Fill up with bots and start").click();
  await expect(tray(page)).toBeVisible();
}

async function playAlone(page: Page, game: string) {
  await page.goto("/");
  await page.getByRole("article", { name: game }).getByRole("button", { name: "alone" }).click();
  await expectPosition(page, 0);
}

/** In one theme, since the felt is the same in both and axe is slow. */
async function expectFit(page: Page) {
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

for (const game of ["Allotment", "Lighthouse", "Deep Dive", "Five Banners", "Night Ferry"]) {
  test(`${game} can be played on a phone, and passes axe`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await startWithBots(page, game);
    const choices = offered(felt(page)).or(tray(page).getByRole("button"));
    while ((await moveLog(page).count()) < 2) await press(choices.first());
    await expectFit(page);
  });
}

test("a hint is named, and marked on the table", async ({ page }) => {
  await startWithBots(page, "Lighthouse");
  await button(page, "Hint").click();
  await expectStatus(page, "Hint: ");
  await expect(felt(page).locator("[data-suggested]").first()).toBeVisible();
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, viewport: PHONE, reducedMotion: "no-preference" });

  test("a card is enlarged, played, and flies to its place", async ({ page, newVisitor }) => {
    await startMatch(page, await newVisitor(), "Potluck");
    await expect(tray(page)).toContainText("Serve a dish.");
    await felt(page)
      .getByRole("button", { name: /^Enlarge/ })
      .first()
      .tap();
    const name = await page.getByRole("dialog").getByRole("heading").innerText();
    await expect(page.getByRole("dialog")).toContainText("Points");
    await page.keyboard.press("Escape");

    const flight = page.waitForFunction(() =>
      [...document.querySelectorAll("[data-flying]")].some((it) => it.getAnimations().length > 0),
    );
    await offered(felt(page))
      .first()
      .tap({ position: { x: 10, y: 10 } });
    await flight;
    await expect(thing(zone(page, /^Served/).first(), name)).toBeVisible();
    await expect(lastMove(page)).toContainText(`Serve – ${name}.`);
    await expect(lastMove(page)).toContainText(/Points: \d+ \(\+\d+\)/);
    await expect(offered(felt(page))).toHaveCount(0);
  });
});

test("a grid is played by keyboard in hotseat, and replayed", async ({ page }) => {
  await startHotseat(page, "Sheepfold");
  const cell = (name: string) => thing(zone(page, "Field"), name);
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await enter(cell("a1"));
  await expectPosition(page, 1);
  await expect(offered(felt(page))).toHaveCount(24);
  await keys("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "Enter");
  await expect(lastMove(page)).toContainText("Place – c3.");

  await press(cell("a1"));
  await expect(cell("a1")).toHaveAttribute("aria-pressed", "true");
  await expect(offered(felt(page))).toHaveCount(3);
  await expect(cell("b1")).toBeFocused();
  await keys("Escape");
  await expect(offered(felt(page))).toHaveCount(24);
  await press(cell("a1"));
  await keys("Enter");
  await expect(lastMove(page)).toContainText("Move – a1, b1.");

  for (const name of ["a5", "c1", "e5", "d1", "a3", "e1"])
    await press(cell(name).and(offered(felt(page))));
  await expectStatus(page, "wins");
  await page.getByRole("link", { name: /replay/i }).click();
  await button(page, "To the end").click();
  await expectPosition(page, 9);
  await expect(page.getByText(/Place – e1\./)).toBeVisible();
  await expect(offered(felt(page))).toHaveCount(0);
  await expect(page.getByText(/^Sheep to place: 1/)).toBeVisible();
  await expectFit(page);
});

test("a draft is chosen at once, and a choice is private until all have", async ({
  page,
  newVisitor,
}) => {
  const friend = await newVisitor();
  await startMatch(page, friend, "Rock Pool");
  const card = offered(felt(page)).first();
  const name = (await card.getAttribute("aria-label"))?.split(",")[0];
  await card.click();
  await expect(tray(page)).toContainText(`You have chosen: Keep – ${name}`);
  await expect(felt(page).getByRole("button", { pressed: true })).toHaveCount(1);
  await expect(lastMove(friend)).toHaveText(/ has chosen\.$/);
  await expectFit(page);

  await offered(felt(friend)).first().click();
  await expect(lastMove(friend)).toContainText(`Keep – ${name}.`);
  await expect(lastMove(friend)).toContainText("Everyone passes to the left");
  await expect(offered(felt(page))).toHaveCount(6);
});

test("a shared screen shows each hand only after the curtain", async ({ page }) => {
  await startHotseat(page, "Potluck");
  for (const position of [1, 2]) {
    await expect(zone(page, /^Hand/)).toHaveCount(0);
    await press(felt(page).getByRole("button"));
    await expect(zone(page, /^Hand/).last().getByRole("img")).toHaveAccessibleName(
      "Hidden card, 3 cards",
    );
    await press(offered(felt(page)).first());
    await expectPosition(page, position);
  }
  await expect(lastMove(page)).toContainText("1 card from Deck to Hand");
});

test("cards, piles, tokens, zones and seats are picked by touching them", async ({
  page,
  newVisitor,
}) => {
  await startMatch(page, await newVisitor(), "Bazaar");
  const [hand, rivals] = [zone(page, /^Hand/).first(), zone(page, /^Hand/).last()];
  const touch = (within: Locator, name: string) => press(thing(within, name).and(offered(within)));

  await expect(thing(hand, "Lamp").locator("img")).toHaveJSProperty("naturalWidth", 48);
  await touch(hand, "Rug");
  await expect(tray(page)).toContainText("Which do you mean?");
  await press(button(page, "Sell – Rug"));
  await expect(button(page, "Confirm (1)")).toBeDisabled();
  await touch(hand, "Lamp");
  await expectFitForPhones(page);
  await press(button(page, "Confirm (2)"));
  await expect(lastMove(page)).toContainText("Sell – Lamp, Rug.");

  await press(button(page, "Look through Heap").and(offered(felt(page))));
  await touch(zone(page, "Heap"), "Lamp");
  await expect(lastMove(page)).toContainText("Salvage – Lamp.");
  await touch(zone(page, "Deck"), "Hidden card");
  await expect(thing(hand, "Fig")).toBeVisible();
  await touch(zone(page, "Stall"), "Hidden card");
  await expect(thing(zone(page, "Stall"), "Fig")).toBeVisible();

  await touch(felt(page), "Camel");
  await expect(thing(felt(page), "Camel")).toHaveAccessibleName(/Used yes, Wear 1/);
  await expect(thing(zone(page, "Beneath"), "Fig")).toBeVisible();
  await touch(felt(page), "Bank salt");
  await touch(felt(page), "Bank salt");
  await press(button(page, "Confirm (2)"));
  await expect(thing(felt(page), "Bank salt")).toHaveAccessibleName("Bank salt: 2");

  await press(offered(felt(page).getByRole("heading")));
  await expect(rivals.getByRole("img")).toHaveAccessibleName("Hidden card");
  await touch(felt(page), "Stall");
  await expect(lastMove(page)).toContainText("Sweep – Stall.");
  await expectFit(page);
});

test("a map has pawns, and what isn't drawn is offered as buttons", async ({ page }) => {
  await playAlone(page, "Roads");
  await expect(tray(page)).not.toContainText("Seat 1");
  await thing(felt(page), "Ford").click();
  await expect(thing(felt(page), "Ford")).toHaveAccessibleName(
    /^Ford, Pawn \(.+\), paths to Mill, Quarry$/,
  );

  await press(button(page, "Send…"));
  await press(thing(tray(page), "Parcel"));
  await press(thing(felt(page), "Abbey"));
  await expect(thing(felt(page), "Abbey")).toHaveAccessibleName(/^Abbey, Parcel, Worth 2/);

  await press(button(page, "Bid…"));
  await page.getByRole("slider").fill("40");
  await button(page, "More").click();
  await expectFit(page);
  await press(button(page, "Choose 42"));
  await expect(felt(page).getByRole("img", { name: /^Bid .*: 42$/ })).toBeVisible();
});

test("eight share a board of hexagons, and a spectator sees who is out", async ({
  page,
  newVisitor,
}) => {
  const code = await openTable(page, "Hive", { seats: 8 });
  await joinTable(await newVisitor(), code);
  await button(page, "Fill up with bots and start").click();
  await press(button(page, "Leave"));
  const spectator = await newVisitor();
  await spectator.goto(`/r/${code}`);
  await expect(felt(spectator).getByRole("heading")).toHaveCount(8);
  await expect(felt(spectator).getByText("out", { exact: true })).toBeVisible();
  await expectFit(spectator);
});

test("a game at the kit's limits can be played", async ({ page, site }) => {
  const folder = join(site.games, "huge");
  cpSync(join(import.meta.dirname, "games/huge"), folder, { recursive: true });
  await playAlone(page, "Huge");
  rmSync(folder, { recursive: true });
  await thing(zone(page, /^Hand/), "Card 2").click();
  await felt(page).locator('[aria-label="ax50"]').click();
  await expect(lastMove(page)).toContainText("Lay – Card 2, ax50.");
});

test("a script's text stays text", async ({ page }) => {
  const tag = "<img src=x onerror=alert(1)>";
  const markup = page
    .getByRole("main")
    .locator("img, script, i, u, s, [style*=url], [href^=javascript]");
  await playAlone(page, "<b>Hostile</b>");
  await expect(tray(page)).toContainText(tag);
  await expect(felt(page).getByRole("note")).toHaveText(tag);
  await press(offered(zone(page, "<u>Hand</u>")).first());
  await expect(lastMove(page)).toContainText(`<s>Play</s> – <i>{name}</i>. ${tag}`);
  await expect(zone(page, "Constructor")).toContainText("<i>{name}</i>");
  await expect(markup).toHaveCount(0);

  await page.goto("/rules/hostile");
  await expect(page.getByRole("heading", { name: "How to play", level: 2 })).toBeVisible();
  await expect(page.getByText("<script>alert(1)</script>")).toBeVisible();
  await expect(page.getByRole("main").getByRole("link")).toHaveText(["a link"]);
  await expect(markup).toHaveCount(0);
  await expectFitForPhones(page);
});

test("house rules change a card's cells", async ({ page }) => {
  await pickGame(page, "Allotment", "Play with friends");
  await page.getByText("House rules").click();
  await page.getByLabel("Card to change").selectOption({ label: "Radish" });
  await page.getByLabel("Coins").fill("-7");
  await page.getByLabel("Text", { exact: true }).fill("Crunchy!");
  await expect(page.getByLabel("As text")).toHaveValue("radish.coins=-7; radish.text=Crunchy!");
  await expectFitForPhones(page);
  await button(page, "Open the table").click();
  await expect(page.getByText(/-7.* 1$/)).toBeVisible();
  await button(page, "Rules").click();
  await expect(page.getByRole("list", { name: "Cards" })).toContainText(/Radish-7 Coins.*Crunchy!/);
});

test("a self-taught bot plays at once, while its model is being trained", async ({ page }) => {
  await openTable(page, "Potluck");
  await page.getByLabel("Add a bot").selectOption("Self-taught");
  await press(offered(felt(page)).first());
  await expectPosition(page, 2);
  await expect(lastMove(page)).toContainText("Bot (self-taught)");
});

test("the lab compares a change to a card", async ({ page }) => {
  await page.goto("/lab?game=potluck&kind=compare&games=4&variant=");
  const form = page.getByRole("group", { name: "Variant", exact: true });
  await form.locator("summary").click();
  await form.getByLabel("Card to change").selectOption({ label: "pie" });
  await form.getByLabel("Copies").fill("9");
  await form.getByLabel("Points").fill("5");
  await form.getByLabel("Points").press("Enter");
  await expect(page.getByText("5 instead of 2")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Findings" })).toBeVisible();
});

test("saves reach Home and new tables, but no match that has begun", async ({
  page,
  newVisitor,
  site,
}) => {
  const folder = join(site.games, "saved");
  const script = join(folder, "game.luau");
  const source = readFileSync(join(site.games, "hostile/game.luau"), "utf8");
  const first = source.replace("<b>Hostile</b>", "Saved").replace("<u>Hand</u>", "Old hand");
  const home = await newVisitor();
  const entry = home.getByRole("article", { name: "Saved" });
  // Home asks again at once when its tab is shown, and otherwise only every few seconds.
  const comeBack = (check: () => Promise<void>) =>
    expect(async () => {
      await home.evaluate(() => dispatchEvent(new Event("visibilitychange")));
      await check();
    }).toPass({ intervals: [0], timeout: 15_000 });
  await home.goto("/");
  mkdirSync(folder);
  writeFileSync(script, "not Luau");
  await expect(home.getByRole("alert")).toContainText("“saved” can’t be loaded");
  writeFileSync(script, first);
  await comeBack(() => expect(entry).toBeVisible(SOON));
  await expect(home.getByRole("article").last()).toHaveAccessibleName("Mines");
  await playAlone(page, "Saved");

  writeFileSync(script, `${first}\nlocal = broken`);
  await comeBack(() => expect(entry.getByRole("alert")).toContainText(/game\.luau:\d+/, SOON));
  writeFileSync(script, first.replace('"prototype"', '"fresh"').replace("Old hand", "New hand"));
  await comeBack(() => expect(entry.getByRole("alert")).toHaveCount(0, SOON));
  await press(offered(zone(page, "Old hand")).first());
  await press(button(page, "Stop"));
  await press(button(page, "Rematch").or(button(page, "Play again")));
  await expect(offered(zone(page, "New hand"))).toHaveCount(2);

  rmSync(folder, { recursive: true });
  await comeBack(() => expect(entry).toHaveCount(0, SOON));
  await page.reload();
  await expect(offered(zone(page, "New hand"))).toHaveCount(2);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Saved");
  await page.goto("/dashboard/statistics");
  await expect(region(page, "Saved")).toContainText("Wins");
  await expect(region(page, "Saved").getByRole("link")).toHaveCount(0);
  await page.getByRole("list", { name: "Past matches" }).getByText("Saved").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Saved");
  await expect(zone(page, "Old hand")).toBeVisible();
});
