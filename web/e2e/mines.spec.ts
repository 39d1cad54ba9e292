import type { Locator, Page } from "@playwright/test";
import { RunService } from "@/gen/parlour/rooms/v1/runs_pb";
import { becomeAdmin, becomeMember, newPerson } from "./support/accounts";
import { sql } from "./support/database";
import { fillRegistration, submit } from "./support/forms";
import {
  expectAccessible,
  expectFitForPhones,
  expectNoSidewaysScroll,
  PHONE,
} from "./support/looks";
import { editResponses } from "./support/responses";
import { callsAs } from "./support/rpc";
import { button, expectStatus } from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

const LATENCY_MS = 150;

const cell = (page: Page, row: number, column: number) =>
  page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);
const cells = (page: Page, selector: string) => page.locator(`[role=gridcell]${selector}`);
const heading = (page: Page, name: string) => page.getByRole("heading", { name });
const expectPosition = (page: Page, position: number) =>
  expect(page.locator("[data-position]")).toHaveAttribute("data-position", String(position));

async function openShared(page: Page, variant: string, seed: number, start = "4,4") {
  await page.goto(`/mines?${new URLSearchParams({ variant, seed: String(seed), start })}`);
  await button(page, "Start").click();
  await expectPosition(page, 1);
}

/** Opens every covered cell in turn, which ends a run. */
async function openAll(page: Page) {
  await page.getByRole("grid").evaluate((grid) => {
    for (const square of grid.querySelectorAll<HTMLElement>('[data-glyph="."]')) square.click();
  });
  await expect(heading(page, "That was a mine")).toBeVisible();
}

const runId = (page: Page): Promise<string> =>
  page.evaluate(() => sessionStorage["parlour.mines.run"].split(" ").at(-1));

test("a board is cleared by keyboard with hints, replayed and shared", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("article", { name: "Mines" }).getByRole("link", { name: "Play" }).click();
  await page.getByRole("grid").press("Space");
  await expectPosition(page, 1);
  await openShared(page, "", 3);
  await expect(page.getByText(/\d+ cells are settled/)).toBeVisible();
  await page.keyboard.press("a");
  await page.keyboard.press("h");
  await expect(page.getByText(/Row \d, column \d is safe\. The marked/)).toBeVisible();
  await expect(cells(page, '[data-mark="#"]').first()).toBeVisible();
  await expect(cells(page, '[data-mark="m"]').first()).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expectPosition(page, 1);
  await page.getByRole("grid").focus();
  await expectStatus(page, /\d+ safe cells left/);
  for (let position = 2; !(await heading(page, "Cleared!").isVisible()); position++) {
    await page.keyboard.press("h");
    await expect(cells(page, '[data-mark="?"][id]')).toBeVisible();
    await page.keyboard.press("Enter");
    await expectPosition(page, position);
  }
  await expectStatus(page, /^Cleared!$/);
  await expect(page.locator("[data-counter=mines]")).toHaveText("0");
  await expect(page.getByRole("link", { name: "Same board again" })).toHaveAttribute(
    "href",
    "/mines?variant=&seed=3&start=4%2C4",
  );
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("heading", { name: /wins$/ })).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(page.getByText(/3BV cleared: (\d+) of \1\./)).toBeVisible();
  await expectAccessible(page);
});

test("a board that is too dense is refused in the reader's language, with a limit that holds", async ({
  page,
}) => {
  await page.goto("/mines");
  await page.getByLabel("Language").selectOption("de");
  await page.getByText("Eigene", { exact: true }).click();
  const dialog = page.getByRole("dialog");
  await submit(dialog, "Spielen", { Minen: "33" });
  await expect(dialog.getByRole("alert")).toHaveText(
    "Ohne Raten fasst ein Brett dieser Größe höchstens 32 Minen.",
  );
  await submit(dialog, "Spielen", { Minen: "32" });
  await expect(page.locator("[data-counter=mines]")).toHaveText("32");
});

test("fast clicks on a slow line are all made, in order, and none waits", async ({ page }) => {
  // Every frame is held back, and while `holding`, the server's are kept altogether.
  let holding: (() => void)[] | undefined;
  await page.routeWebSocket("/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => setTimeout(() => server.send(frame), LATENCY_MS / 2));
    server.onMessage((frame) => {
      const deliver = () => setTimeout(() => socket.send(frame), LATENCY_MS / 2);
      if (holding) holding.push(deliver);
      else deliver();
    });
  });
  await openShared(page, "size=expert", 1, "0,0");
  const id = await runId(page);
  const stored = async () => {
    const { moves } = await (await page.request.get(`/api/matches/${id}`)).json();
    return moves.slice(1).map(({ move }: { move: string }) => move);
  };
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.getByRole("grid").boundingBox()) ?? {};
  const clicked: string[] = [];
  async function flag(count: number) {
    for (let click = 0; click < count; click++) {
      const [row, column] = [13 + (click % 3), 10 + ((click * 7) % 20)];
      clicked.push(`f${row},${column}`);
      const at = [x + ((column + 0.5) * width) / 30, y + ((row + 0.5) * height) / 16] as const;
      await page.mouse.click(...at, { button: "right" });
    }
  }

  holding = [];
  await flag(20);
  await expect(cells(page, '[data-glyph="F"]')).toHaveCount(20);
  await expect.poll(stored).toEqual(clicked);
  for (const deliver of holding.splice(0)) deliver();
  holding = undefined;

  await flag(60);
  await expectPosition(page, 81);
  expect(await stored()).toEqual(clicked);
  await expect(cells(page, '[data-glyph="F"]')).toHaveCount(40);
});

test("a loss shows wrong flags and a safe cell, and a stuck board its chances", async ({
  page,
}) => {
  await openShared(page, "size=medium", 2);
  await button(page, "Show all that follows").click();
  await cells(page, '[data-mark="s"]').first().click({ button: "right" });
  await cells(page, '[data-mark="m"]').first().click();
  await expect(page.getByText(/was provably safe\. The marked/)).toBeVisible();
  await expect(cells(page, '[data-glyph="W"]')).toHaveCount(1);
  await expect(cells(page, '[data-glyph="X"]')).toHaveCount(1);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  await openShared(page, "width=9;height=2;mines=6;mode=random", 1, "0,0");
  await expect(page.getByText(/The safest is row \d, column \d, at [\d.]+%/)).toBeVisible();
  await expect(cells(page, '[data-mark="?"]')).toHaveAccessibleName(/\d+% chance of a mine/);

  await button(page, "Measure").click();
  await expect(page.getByRole("row", { name: /^Expert [\d.]+%.* 100\.0%/ })).toBeVisible();
  await button(page, "Self-check").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Passed:" })).toHaveCount(7);
  await expectAccessible(page);
});

test("ranked and daily runs need an account, get no help, and reach the leaderboard", async ({
  page,
  newVisitor,
}) => {
  await page.goto("/mines?play=ranked");
  await expect(page.getByText(/need an account/)).toBeVisible();
  // A guest's cookie that arrives late would replace the member's.
  await expect(button(page, /change the name/)).toBeVisible();
  const person = await becomeMember(page);
  const call = await callsAs(person);

  await page.goto("/mines?play=daily");
  await button(page, "Start").click();
  await expectPosition(page, 1);
  await expect(heading(page, "What follows now")).toBeHidden();
  await openAll(page);
  await page.reload();
  await expect(page.getByText(/The mines, the replay and the link are sealed/)).toBeVisible();
  await expect(cells(page, '[data-glyph="*"]')).toHaveCount(0);
  const { daily } = await call(RunService.method.getContests, { game: "mines" });
  const sealed = await page.request.get(`/api/matches/${daily?.ownRunId}`);
  expect((await sealed.json()).error.reason).toBe("SEALED");

  await button(page, "Ranked").click();
  await button(page, "Small").click();
  await expect(page.getByRole("grid")).toHaveAccessibleName("Minefield, 9 by 9");
  await cell(page, 4, 4).click();
  await expectPosition(page, 1);
  // The hints come from a casual run of the same seed, which only the database can tell.
  const stored = sql(`select seed from rooms.matches where id = '${await runId(page)}'`);
  const twin = { game: "mines", seed: String(BigInt.asUintN(64, BigInt(stored))), opening: "o4,4" };
  const id = (await call(RunService.method.startRun, twin)).run?.id;
  for (let position = 2; !(await heading(page, "Cleared!").isVisible()); position++) {
    const { answerJson } = await call(RunService.method.queryRun, { runId: id, query: "hint" });
    const [row, column] = JSON.parse(answerJson).hint.cell;
    const moves = [`o${row},${column}`];
    await call(RunService.method.makeRunMoves, { runId: id, position: position - 1, moves });
    await cell(page, row, column).click();
    await expectPosition(page, position);
  }
  const standing = page.getByRole("row", { name: person.username });
  await expect(standing.getByRole("link")).toHaveAttribute("href", /^\/matches\//);
  await expectAccessible(page);
  await expect(button(page, "Remove")).toHaveCount(0);

  const admin = await newVisitor();
  await becomeAdmin(admin);
  await admin.goto(page.url());
  const listed = admin.getByRole("row", { name: person.username });
  await listed.getByRole("button", { name: "Remove" }).click();
  await expectFitForPhones(admin);
  await admin.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(listed).toHaveCount(0);
});

test("an unverified member is told why their time is unranked", async ({ page }) => {
  const person = newPerson();
  await page.goto("/register");
  await fillRegistration(page, person);
  await expect(page.getByRole("banner")).toContainText(person.username);
  const reason = page.getByText(/once you have verified your address/);
  await page.goto("/mines?play=ranked");
  await expect(reason).toBeVisible();

  // Its opening clears it.
  await openShared(page, "width=9;height=9;mines=1", 1);
  await expect(reason).toContainText("This time isn’t ranked");
  await page.getByRole("link", { name: "Verify your address" }).click();
  await expect(heading(page, "Check your mail")).toBeVisible();
});

test("at midnight the daily board is the new day's, unless a run is under way", async ({
  page,
}) => {
  let daysLater = 0;
  await editResponses(page, RunService.method.getContests, ({ daily }) => {
    if (!daily || daysLater === 0) return;
    daily.day = new Date(Date.parse(daily.day) + daysLater * 864e5).toISOString().slice(0, 10);
    daily.ownRunId = "";
  });
  await page.clock.install();
  await becomeMember(page);
  await page.goto("/mines?play=daily");
  await button(page, "Start").click();
  await expectPosition(page, 1);

  // The page asks each minute, but an answer that is on its way may be from before the change.
  const passMidnight = async (sign: Locator) => {
    daysLater++;
    await expect.poll(() => page.clock.fastForward(60_000).then(() => sign.isVisible())).toBe(true);
  };
  await passMidnight(page.getByText("a win no longer counts"));
  await expectPosition(page, 1);
  await openAll(page);
  await passMidnight(button(page, "Start"));
  await expectPosition(page, 0);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a touch counts on a row that has only just scrolled into view", async ({ page }) => {
    await openShared(page, "width=12;height=100;mines=220", 1, "0,0");
    // In one task, so that the browser has yet to draw the row's cells.
    await cell(page, 80, 5).evaluate((square) => {
      const viewport = square.closest("[role=grid]")?.parentElement?.parentElement;
      viewport?.scrollBy(0, square.getBoundingClientRect().y - viewport.getBoundingClientRect().y);
      const { x, y } = square.getBoundingClientRect();
      const target = document.elementFromPoint(x + 9, y + 9) ?? document;
      const touches = [new Touch({ identifier: 0, target, clientX: x + 9, clientY: y + 9 })];
      target.dispatchEvent(
        new TouchEvent("touchstart", { bubbles: true, touches, changedTouches: touches }),
      );
    });
    await expect(cell(page, 80, 5)).toHaveAttribute("data-glyph", "F");
  });

  test("a hint is scrolled onto the screen, each time that it is asked for", async ({ page }) => {
    await openShared(page, "size=expert", 1, "0,0");
    for (let time = 0; time < 2; time++) {
      await button(page, "Hint").evaluate((hint) => hint.scrollIntoView());
      await expect(cell(page, 0, 0)).not.toBeInViewport();
      await button(page, "Hint").tap();
      await expect(cells(page, '[data-mark="?"]')).toBeInViewport({ ratio: 0.9 });
      await expect(page.getByText(/is safe\. The marked/)).toBeInViewport({ ratio: 1 });
    }
  });

  test("a long press flags, and a pinch zooms the largest board", async ({ page, context }) => {
    await openShared(page, "width=100;height=100;mines=1800", 1, "0,0");
    const screen = await context.newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: number[][]) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x = 0, y = 0], id) => ({ x, y, id })),
      });
    const far = cell(page, 50, 50);
    await far.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0 } = (await far.boundingBox()) ?? {};

    await touch("touchStart", [x + 9, y + 9]);
    await expect(far).toHaveAttribute("data-glyph", "F");
    await touch("touchEnd");
    await button(page, "Flag mode").tap();
    await far.tap();
    await expectPosition(page, 3);
    await expect(far).toHaveAttribute("data-glyph", ".");

    const { y: top = 0 } = (await far.boundingBox()) ?? {};
    await touch("touchStart", [160, top], [200, top]);
    await touch("touchMove", [140, top], [220, top]);
    await touch("touchEnd");
    await expect.poll(async () => (await far.boundingBox())?.width).toBeGreaterThan(width * 1.4);
    await button(page, "Fit").tap();
    await expect(cell(page, 99, 99)).toBeInViewport();
    await expectPosition(page, 3);
    await expectNoSidewaysScroll(page);
  });
});
