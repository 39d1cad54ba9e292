import type { Page } from "@playwright/test";
import { cell, column, discs, makeFirstMoves } from "./support/boards";
import { stopClock } from "./support/clock";
import { tabTo } from "./support/keyboard";
import {
  button,
  expectPosition,
  expectStatus,
  moveLog,
  openTable,
  playBot,
  rename,
  resign,
  seat,
  startHotseat,
  startMatch,
  takeSeat,
} from "./support/table";
import { expect, test } from "./support/test";

/** Notes every wave that the page draws from now on. */
async function recordWaves(page: Page) {
  const waves = await page.evaluateHandle(() => {
    const seen = new Set<string>();
    new MutationObserver(() => {
      const wave = document.querySelector<SVGElement>("[data-wave]")?.dataset.wave;
      if (wave) seen.add(wave);
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  return () => waves.evaluate((seen) => [...seen]);
}

test("two people play Lawine by code to the end, and both open the verified replay", async ({
  page: ada,
  newVisitor,
}) => {
  const code = await openTable(ada, "Lawine");
  expect(code).toMatch(/^[A-Z0-9]{4,8}$/);
  await rename(ada, "Ada");
  const ben = await newVisitor();
  await ben.goto("/");
  await rename(ben, "<b>Ben</b>");
  await ben.getByLabel("Got a table code?").fill(` ${[...code.toLowerCase()].join(" ")}`);
  await button(ben, "Join").click();
  await takeSeat(ben);

  await expect(ada).toHaveTitle(/Your turn/);
  await expectStatus(ben, "Ada to move");
  await expect(ben).not.toHaveTitle(/Your turn/);
  await expect(seat(ada, 1)).toContainText("<b>Ben</b>");
  const recorded = [await recordWaves(ada), await recordWaves(ben)];
  for (const [turn, move] of ["a1", "b2", "b1", "b2", "b1", "c1", "a1"].entries()) {
    await cell(turn % 2 ? ben : ada, move).click();
  }

  await expectStatus(ada, "You win!");
  await expectStatus(ben, "Ada wins");
  for (const waves of recorded) await expect.poll(waves).toEqual(["1", "2"]);
  for (const page of [ada, ben]) {
    await expect(moveLog(page).first()).toContainText("Ada plays a1 and sets off 2 waves.");
    await page.getByRole("link", { name: "Replay" }).click();
    await expectStatus(page, "Verified.");
    await expect(page.getByRole("heading", { name: "Ada wins" })).toBeVisible();
    await expect(page.getByRole("definition").last()).toHaveText(/^\d+$/);
    await button(page, "To the end").click();
    await expect(cell(page, "b2")).toHaveAccessibleName("b2, Ada, 3 of 4 stones");
  }
});

test("a bot is two clicks away, and answers", async ({ page }) => {
  await playBot(page, "Connect Four", "Medium");
  await expect(seat(page, 1)).toContainText("Bot (medium)");
  await column(page, 4).click();
  await expect(discs(page)).toHaveCount(2);
  await expectStatus(page, "Your turn");
});

test("two people at one screen win Connect Four by keyboard, and the four lights up", async ({
  page,
}) => {
  await startHotseat(page, "Connect Four");
  await rename(page, "Cleo", seat(page, 1));
  await expect(page.getByRole("banner")).not.toContainText("Cleo");
  await button(page, "Turn the sound off").focus();
  await page.keyboard.press("Tab");
  await expect(button(page, "Take back")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(column(page, 1)).toBeFocused();

  for (let turn = 0; turn < 7; turn++) {
    await page.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight");
    await expect(column(page, turn % 2 ? 1 : 2)).toBeEnabled();
    await page.keyboard.press("Enter");
    await expectPosition(page, turn + 1);
  }
  await expectStatus(page, "wins");
  await expect(page.locator("[data-winning]")).toHaveCount(4);
  await expect(page.locator("[data-last-move]")).toHaveCount(1);
  await expect(moveLog(page)).toHaveCount(7);
  await expect(moveLog(page).nth(1)).toContainText("Cleo drops a disc in column 1.");
});

test("Lawine is won by keyboard, and each move is announced", async ({ page }) => {
  await startHotseat(page, "Lawine");
  await tabTo(cell(page, "a1"));
  for (const [key, name] of [
    ["Home", "a1"],
    ["ArrowRight", "b1"],
    ["ArrowLeft", "a1"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(cell(page, name)).toBeEnabled();
    await page.keyboard.press("Enter");
    await expect(moveLog(page).first()).toContainText(`plays ${name}`);
  }
  await expectStatus(page, "wins");
});

test("a double click makes one move", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");
  await column(page, 3).dblclick();
  await column(rival, 5).click();
  await expectPosition(page, 2);
  await expect(moveLog(page)).toHaveText([/column 5/, /column 3/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a spectator joins a running match, sees each move once and can make none", async ({
  page,
  newVisitor,
}) => {
  const [rival, spectator] = [await newVisitor(), await newVisitor()];
  const code = await startMatch(page, rival, "Connect Four");
  await column(page, 1).click();
  await spectator.goto(`/r/${code}`);
  await expectStatus(spectator, "You’re watching.");
  await expect(page.getByText("1 watching")).toBeVisible();
  await column(rival, 2).click();
  await expect(moveLog(spectator)).toHaveText([/column 2/, /column 1/]);
  await expect(column(spectator, 3)).toBeDisabled();
});

test("a resignation ends the match, and a rematch turns the seats", async ({
  page,
  newVisitor,
}) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four");
  await makeFirstMoves(page, rival);
  await resign(page);
  await expectStatus(rival, /You win!.*resigned/);

  await button(page, "Rematch").click();
  await button(rival, "Accept the rematch").click();
  await expectStatus(rival, "Your turn");
  await expectPosition(page, 0);
  await expect(moveLog(page)).toHaveCount(0);
});

test("a stand-in moves when the clock runs out", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await startMatch(page, rival, "Connect Four", { pace: "5" });
  await expect(page.getByRole("timer")).toHaveText(/0:0\d/);
  await expect(moveLog(rival).last()).toContainText("(stand-in)");
});

test("a hotseat replay has both names, keeps its place and leads back", async ({ page }) => {
  const code = await openTable(page, "Lawine");
  await seat(page, 1).getByRole("button", { name: "Give the first move" }).click();
  await expect(seat(page, 0)).toContainText("Free seat");
  await button(page, "Play on this screen").click();
  await expectPosition(page, 0);
  await rename(page, "Cleo", seat(page, 0));
  for (const move of ["a1", "b1", "a1"]) await cell(page, move).click();
  await expectStatus(page, "Cleo wins");

  await page.getByRole("link", { name: "Replay" }).click();
  await button(page, "One move on").dblclick();
  await expectPosition(page, 2);
  await page.reload();
  await expectPosition(page, 2);
  await expect(page.getByRole("heading", { name: "Cleo wins" })).toBeVisible();
  await page.getByRole("link", { name: "Back to the table" }).click();
  await expect(page).toHaveURL(`/r/${code}`);
  await expect(moveLog(page)).toHaveCount(3);
});

test("a replay steps, plays, and fetches only where the slider rests", async ({ page }) => {
  await startHotseat(page, "Connect Four");
  for (const number of [1, 2, 1, 2, 1, 2, 1]) await column(page, number).click();
  const replay = await page.getByRole("link", { name: "Replay" }).getAttribute("href");

  let fetched = 0;
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      if (payload.includes("GetFrame")) fetched++;
    }),
  );
  await page.clock.install({ time: 0 });
  await page.goto(replay ?? "");
  await expectPosition(page, 0);
  await stopClock(page);
  for (let step = 0; step < 5; step++) await page.getByRole("slider").press("ArrowRight");
  await page.clock.resume();
  await expect(discs(page)).toHaveCount(5);
  expect(fetched).toBe(2);

  await button(page, "One move back").click();
  await expectPosition(page, 4);
  await button(page, "Play").click();
  await expect(page.locator("[data-winning]")).toHaveCount(4);
  await expect(button(page, "Play")).toBeVisible();
});
