import type { Page } from "@playwright/test";
import { stopClock } from "./support/clock";
import { tabTo } from "./support/keyboard";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import {
  button,
  expectPosition,
  felt,
  moveLog,
  openTable,
  playBot,
  startHotseat,
  startMatch,
} from "./support/table";
import { expect, test } from "./support/test";

const table = (page: Page) => page.getByRole("region", { name: "Mozaika table" });
const heaps = (page: Page) =>
  table(page).getByRole("group").getByRole("button", { disabled: false });
const targets = (page: Page) =>
  table(page).getByRole("button", { name: /^(Row|Floor)/, disabled: false });
const walls = (page: Page) => table(page).getByRole("img", { name: /^Wall/ });
const points = (page: Page) => table(page).getByRole("img", { name: /points?$/ });
const finalScores = (page: Page) => page.getByRole("region", { name: "Final scores" });

/** Takes the first tiles on offer, for the highest row that lights up. */
async function clickMove(page: Page) {
  await heaps(page).first().click();
  await targets(page).first().click();
}

/** Notes each pair of scores that is shown, since polling could miss a short one. */
function recordScores(page: Page) {
  return table(page).evaluateHandle((board) => {
    const seen: string[] = [];
    new MutationObserver(() => {
      const now = [...board.querySelectorAll("b[role=img]")].map((b) => b.textContent).join(":");
      if (now !== seen.at(-1)) seen.push(now);
    }).observe(board, { subtree: true, childList: true, characterData: true });
    return seen;
  });
}

test("a round is scored tile by tile, for a spectator too", async ({ page, newVisitor }) => {
  const [rival, spectator] = [await newVisitor(), await newVisitor()];
  const code = await startMatch(page, rival, "Mozaika", { variant: "tiles=1" });
  await spectator.goto(`/r/${code}`);
  await expectPosition(spectator, 0);
  await expect(heaps(spectator)).toHaveCount(0);
  const scores = await recordScores(spectator);

  // Each player's first tile fills the top row, and the others fall.
  for (const [position, mover] of [page, rival, page, rival, page].entries()) {
    await heaps(mover).first().click();
    await expect(targets(mover)).toHaveCount(position < 2 ? 6 : 5);
    await (position < 2 ? targets(mover).first() : targets(mover).last()).click();
  }
  await expectPosition(spectator, 5);
  await expect(table(spectator)).toContainText("Round 2");
  expect(await scores.jsonValue()).toEqual(["0:0", "1:0", "0:0", "0:1", "0:0"]);
  await expect(walls(spectator).first()).toHaveAccessibleName(/^Wall: Row 1: \w+$/);
});

test("the keyboard alone picks tiles, puts them back and lays them", async ({ page }) => {
  await playBot(page, "Mozaika");
  await heaps(page).first().focus();
  await page.keyboard.press("Enter");
  await expect(targets(page).first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(targets(page)).toHaveCount(0);

  await page.keyboard.press("ArrowLeft");
  await expect(heaps(page).last()).toBeFocused();
  for (const key of ["Enter", "4"]) await page.keyboard.press(key);
  await expect(moveLog(page).last()).toContainText("from workshop 5 for row 4.");

  await expectPosition(page, 2);
  await expect(heaps(page).first()).toBeFocused();
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(moveLog(page).filter({ hasText: /drops .* from workshop/ })).not.toHaveCount(0);
});

test("whoever is to move can skip the scoring, and keeps the focus", async ({ page }) => {
  await page.clock.install();
  await startHotseat(page, "Mozaika", { variant: "tiles=1" });
  for (const position of [1, 2, 3, 4, 5]) {
    // With the clock stopped, the scoring can't end by itself before it is skipped.
    if (position === 5) await stopClock(page);
    await clickMove(page);
    await expectPosition(page, position);
  }
  await button(page, "Skip").press("Enter");
  expect(await table(page).innerText()).toContain("Round 2");
  await expect(heaps(page).first()).toBeFocused();
});

test.describe("without motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("a hotseat match is played to its end by keyboard, announced, explained and replayed", async ({
    page,
  }) => {
    test.slow();
    await page.clock.install();
    await startHotseat(page, "Mozaika", { variant: "row=9" });
    let position = 0;
    await tabTo(heaps(page).first());
    while (!(await finalScores(page).isVisible())) {
      for (const choices of [heaps, targets]) {
        await expect(choices(page).first()).toBeFocused();
        await page.keyboard.press("Enter");
      }
      position += 1;
      // The table's pauses are for people, so the page's clock is hurried through them.
      await expect(async () => {
        await page.clock.fastForward(1000);
        expect(await felt(page).getAttribute("data-position")).toBe(`${position}`);
        expect(await heaps(page).or(finalScores(page)).count()).toBeGreaterThan(0);
      }).toPass({ intervals: [30] });
    }
    await expect(moveLog(page).first()).toContainText(new RegExp(`^${position}.* (takes|drops) `));
    await expect(finalScores(page)).toContainText("A full wall row ended the match.");
    await expect(finalScores(page)).toContainText(/1 full row\+9|2 full rows\+18/);
    const scores = await points(page).allInnerTexts();
    for (const score of scores) await expect(finalScores(page)).toContainText(`Total${score}`);
    await expectAccessible(page);

    await page.getByRole("link", { name: "Replay" }).click();
    await expectPosition(page, 0);
    await expect(walls(page).first()).toHaveAccessibleName("Wall: empty");
    await button(page, "One move on").click();
    await expect(table(page)).toContainText("from workshop 1 for row 1");
    await button(page, "To the end").click();
    await expectPosition(page, position);
    await expect(points(page)).toHaveText(scores);
    await expect(finalScores(page)).toBeVisible();
  });

  test("a table of four is accessible, and fits a laptop and a phone", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await openTable(page, "Mozaika", { seats: 4 });
    await button(page, "Fill up with bots and start").click();
    await clickMove(page);
    await expectPosition(page, 4);
    await heaps(page).first().click();
    await expect(felt(page)).toBeInViewport({ ratio: 1 });
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
    await page.setViewportSize(PHONE);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    const sides = await table(page)
      .locator("button[aria-disabled=false]")
      .evaluateAll((all: HTMLElement[]) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
    await expect(targets(page).first()).toBeVisible();
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  });
});
