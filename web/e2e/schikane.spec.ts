import type { Locator, Page } from "@playwright/test";
import { showCodesAs, WIDEST_CODE } from "./support/codes";
import { enter } from "./support/keyboard";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import {
  button,
  expectPosition,
  moveLog,
  openTable,
  startHotseat,
  startMatch,
} from "./support/table";
import { expect, test } from "./support/test";

const spot = (page: Page, name: string) => page.locator(`[data-spot=${name}]`);
const hand = (page: Page) => spot(page, "hand").getByRole("button");
const ownPile = (page: Page, name: string) => spot(page, name).locator("[data-place]");
const nameOf = async (card: Locator) => (await card.getAttribute("aria-label")) ?? "";

async function centre(element: Locator) {
  await element.scrollIntoViewIfNeeded();
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Discards the first hand card onto the first pile, and returns the card's name. */
async function discard(page: Page): Promise<string> {
  const card = hand(page).and(page.locator("[data-role=offers]")).first();
  const name = await nameOf(card);
  await card.click();
  await ownPile(page, "discard-1").click();
  return name;
}

/** Plays a card where one fits, the stock's before any other, or else ends the turn. */
async function moveEagerly(page: Page) {
  const playable = page.locator("[data-playable]");
  if ((await playable.count()) > 0) {
    await enter(playable.first());
    await enter(page.locator("[data-role=takes]").first());
  } else if (await button(page, "Pass").isVisible()) {
    await enter(button(page, "Pass"));
  } else {
    await enter(hand(page).and(page.locator("[data-role=offers]")).first());
    await enter(ownPile(page, "discard-1"));
  }
}

/** Plays for everyone at the screen by keyboard, and returns the number of moves. */
async function playToTheEnd(page: Page): Promise<number> {
  const [curtain, replay] = [button(page, "I’m ready"), page.getByRole("link", { name: "Replay" })];
  const live = page.locator("[data-role=offers], [data-spot=pass]");
  for (let moves = 0; ; moves++) {
    await expectPosition(page, moves);
    await expect(curtain.or(replay).or(live).first()).toBeVisible();
    if (await replay.isVisible()) return moves;
    if (await curtain.isVisible()) await enter(curtain);
    await expect(live.first()).toBeVisible();
    await moveEagerly(page);
  }
}

test("a match is played to its end by keyboard, announced, explained and replayed", async ({
  page,
}) => {
  // The deal is random, and a bad one takes many moves.
  test.slow();
  await startHotseat(page, "Schikane", { variant: "stock=1;hand=10;jokers=8" });
  const moves = await playToTheEnd(page);
  await expect(moveLog(page).first()).toContainText(
    new RegExp(`^${moves}.* (plays|finishes|passes|moves)`),
  );
  const explanation = page.getByText(/played the last card of their stock|Everyone passed/);
  await expect(explanation).toBeVisible();

  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").fill("0");
  await expect(page.getByRole("img", { name: "10 cards in hand" })).toHaveCount(2);
  await expect(page.getByRole("button", { name: /^Build pile \d: empty/ })).toHaveCount(8);
  await expect(explanation).toBeHidden();
  await page.getByRole("slider").fill(`${moves}`);
  await expect(explanation).toBeVisible();
});

test("the curtain hides the hands while the screen is passed on", async ({ page }) => {
  await startHotseat(page, "Schikane");
  await expect(hand(page)).toHaveCount(0);
  await button(page, "I’m ready").click();
  const card = await discard(page);

  await expect(button(page, "I’m ready")).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
  await button(page, "I’m ready").click();
  await expect(hand(page)).toHaveCount(6);
  await expect(spot(page, "rival-hand").getByRole("img")).toHaveAccessibleName("5 cards in hand");
  await expect(spot(page, "rival").getByRole("button")).toHaveAccessibleName(
    `Discard pile 1: ${card}`,
  );
});

test("a card is dragged to its place, and goes back from any other", async ({
  page,
  newVisitor,
}) => {
  await startMatch(page, await newVisitor(), "Schikane");
  const card = hand(page).first();
  const name = await nameOf(card);

  await card.dragTo(spot(page, "rival-discard-3"));
  await expect(card).toHaveAttribute("aria-pressed", "false");
  await card.dragTo(spot(page, "discard-2"));
  await expect(ownPile(page, "discard-2")).toHaveAccessibleName(`Discard pile 2: ${name}`);
  await expect(moveLog(page)).toHaveCount(1);
});

test("the keyboard picks a card up, puts it back and lays it down", async ({
  page,
  newVisitor,
}) => {
  await startMatch(page, await newVisitor(), "Schikane");
  const card = hand(page).nth(1);
  const name = await nameOf(card);

  await hand(page).first().press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(card).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("[data-role=takes]").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(card).toBeFocused();
  await expect(card).toHaveAttribute("aria-pressed", "false");

  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(ownPile(page, "discard-4")).toHaveAccessibleName(`Discard pile 4: ${name}`);
});

test("its owner, a rival and a spectator can fan out a pile", async ({ page, newVisitor }) => {
  const [rival, spectator] = [await newVisitor(), await newVisitor()];
  const code = await startMatch(page, rival, "Schikane");
  const bottom = await discard(page);
  await discard(rival);
  const top = await discard(page);
  await spectator.goto(`/r/${code}`);

  await button(page, "Discard pile 1: fan out 2 cards").click();
  await spot(rival, "rival").getByRole("button", { name: "2 cards" }).click();
  await spot(spectator, "discard-1").getByRole("button").click();
  for (const viewer of [page, rival, spectator]) {
    const cards = viewer.getByRole("dialog").getByRole("listitem");
    await expect(cards).toContainText([bottom, top]);
    await viewer.keyboard.press("Escape");
    await expect(cards).toHaveCount(0);
  }
  await expect(hand(spectator)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, colorScheme: "dark", reducedMotion: "reduce" });

  test("four seats fit, and a finger drags a card", async ({ page, context }) => {
    await showCodesAs(page, WIDEST_CODE);
    await openTable(page, "Schikane", { seats: 4 });
    await button(page, "Fill up with bots and start").click();
    await expect(spot(page, "rival")).toHaveCount(3);
    await expect(spot(page, "hand")).toBeInViewport({ ratio: 1 });
    const name = await nameOf(hand(page).first());

    const from = await centre(hand(page).first());
    const to = await centre(ownPile(page, "discard-3"));
    const screen = await context.newCDPSession(page);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [halfway, to]) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(ownPile(page, "discard-3")).toHaveAccessibleName(`Discard pile 3: ${name}`);

    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
