import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { column, discs } from "./support/boards";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { PARLOUR } from "./support/programs";
import { hostDemo } from "./support/staticHost";
import { button, expectPosition, expectStatus, felt, region, rename } from "./support/table";
import { test as base, expect } from "./support/test";

const test = base.extend<{ host: Awaited<ReturnType<typeof hostDemo>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  async host({}, use) {
    const host = await hostDemo();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  async context({ context, host }, use) {
    const asked: string[] = [];
    context.on("request", (request) => asked.push(request.url()));
    await use(context);
    const elsewhere = asked.filter((url) => !url.startsWith(host.url) && !url.startsWith("blob:"));
    expect([...elsewhere, ...host.unexpectedRequests]).toEqual([]);
  },
});

test.use({ reducedMotion: "reduce", serviceWorkers: "allow" });

async function pick(page: Page, game: string, way: string) {
  await page.goto("./#/");
  await page.getByRole("article", { name: game }).getByRole("button", { name: way }).click();
}

async function playBot(page: Page, game: string) {
  await pick(page, game, "Play a bot");
  await button(page, "Easy").click();
  await expect(felt(page)).toBeVisible();
}

async function order(page: Page, fields: Record<string, string>) {
  await page.goto(`./#/lab?${new URLSearchParams(fields)}`);
  await button(page, "Run the experiment").click();
}

test("a match at one screen survives a reload, and its replay opens by a link", async ({
  page,
}) => {
  await page.goto("./");
  await rename(page, "Ada");
  await pick(page, "Connect Four", "Share this screen");
  await button(page, "Open the table").click();
  await button(page, "Play on this screen").click();
  for (const [position, move] of [1, 2, 1, 2, 1, 2, 1].entries()) {
    await expectPosition(page, position);
    await column(page, move).click();
    if (position === 3) await expectPosition(page, 4).then(() => page.reload());
  }
  await expectStatus(page, "Ada wins");

  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page).toHaveURL(/folder\/#\/matches\//);
  await page.reload();
  await expectStatus(page, "Verified.");
  await button(page, "To the end").click();
  await expect(discs(page)).toHaveCount(7);
  await button(page, "Review this match").click();
  await expect(region(page, "Review")).toContainText(/Move 6\s*Played: Column 2 \(0%\)/);
  await page.goto("./#/dashboard");
  await expect(page.getByRole("list", { name: "Past matches" })).toContainText("Connect Four");
});

for (const [command, kind, game, bots, variant] of [
  ["simulate", "tournament", "klejnoty", "ismcts:10,greedy", "card0.points=3"],
  ["league", "league", "lawine", "mcts:20,negamax:2,random", ""],
  ["compare", "compare", "schikane", "easy,medium", "hand=5"],
] as const) {
  test(`${command} gives the command line's JSON, byte for byte`, async ({ page }) => {
    const [games, seed] = ["40", "18446744073709551615"];
    await order(page, { kind, game, bots, games, seed, variant });
    const download = page.waitForEvent("download", { timeout: 60_000 });
    await button(page, "Download JSON").click({ timeout: 60_000 });
    const flags = ["--game", game, "--games", games, "--seed", seed, "--variant", variant];
    const native = execFileSync(PARLOUR, [
      command,
      ...flags,
      "--json",
      "--bots",
      ...bots.split(","),
    ]);
    expect(await readFile(await (await download).path(), "utf8")).toBe(native.toString());

    const tables = page.waitForEvent("download");
    await button(page, "Download CSV").click();
    expect(await readFile(await (await tables).path(), "utf8")).toMatch(/^\ufefftable,/);
  });
}

test("a match against a bot has hints and takebacks, and is counted while it waits", async ({
  page,
}) => {
  await playBot(page, "Connect Four");
  await button(page, "Hint").click();
  await felt(page).locator("[data-suggested]").click();
  await expect(discs(page)).toHaveCount(2);
  await button(page, "Take back").click();
  await expect(discs(page)).toHaveCount(0);

  await page.goto("./#/");
  await expect(region(page, "Your tables").getByRole("link")).toContainText("Your turn");
  await expect(page).toHaveTitle(/^\(1\) /);
});

test("a match goes on during an experiment, which goes on after a reload", async ({ page }) => {
  await order(page, { game: "klejnoty", bots: "ismcts:200,ismcts:200", games: "40000" });
  await expect(region(page, "Running").getByRole("progressbar")).toBeVisible();
  const experiment = page.url();
  await playBot(page, "Connect Four");
  await column(page, 4).click();
  await expect(discs(page)).toHaveCount(2);
  expect(page.workers()).toHaveLength(2);

  await page.goto(experiment);
  await page.reload();
  const done = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
  await expect.poll(done).toBeGreaterThan(0);
  await expect.poll(done).toBeGreaterThan(await done());
  await button(page, /^Cancel/).click();
  await expect(page.getByText(/was cancelled/)).toBeVisible();
});

test("it opens alive, and after one visit all of it works with no network", async ({
  page,
  host,
}) => {
  await page.goto("./");
  await expect(page.getByText(/which need a server, are left out/)).toBeVisible();
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Lab", "Tutorial"]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await page.setViewportSize(PHONE);
  await page.reload();
  await expect(page.getByRole("article")).toHaveCount(6);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  const showcase = region(page, "Already on the table").getByRole("link");
  for (const index of [0, 1, 2]) {
    await showcase.nth(index).click();
    await expectStatus(page, "Verified.");
    await expect(felt(page)).toHaveAttribute("data-position", /^[1-9]/);
    await page.goBack();
  }
  await showcase.filter({ hasText: "Klejnoty: a league" }).click();
  await expect(region(page, "Findings")).toContainText("greedy:");

  for (const game of ["Connect Four", "Lawine", "Schikane", "Klejnoty", "Mozaika"]) {
    await playBot(page, game);
    await expectStatus(page, "Your turn");
  }
  await page.goto("./#/tutorial");
  await button(page, "Next").click();
  await expect(region(page, "Guide")).toContainText("Step 2 of");
});

test("Mines has its hints and tools, and keeps a best time", async ({ page }) => {
  await page.goto("./#/mines?play=ranked&variant=size%3Dsmall");
  await page.locator('[aria-rowindex="5"] > [aria-colindex="5"]').click();
  await expect(page.locator("[data-position]")).toHaveAttribute("data-position", "1");
  // A ranked run gets no hints, so the command line's solver reads the board from the page.
  const cleared = page.getByRole("heading", { name: "Cleared!" });
  await expect(async () => {
    const glyphs = await page
      .getByRole("gridcell")
      .evaluateAll((all) => all.map((it) => it.dataset.glyph));
    const input = glyphs.join("").replace(/.{9}/g, "$&\n");
    const solve = ["mines", "solve", "-", "--mines", "10", "--json"];
    const { safe } = JSON.parse(execFileSync(PARLOUR, solve, { input, stdio: "pipe" }).toString());
    await page.getByRole("gridcell").evaluateAll((all, safe: [number, number][]) => {
      for (const [row, column] of safe) (all[row * 9 + column] as HTMLElement).click();
    }, safe);
    await expect(cleared).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });
  await page.reload();
  await expect(page.getByRole("table", { name: "Best times" })).toContainText(/1Player[\d.]+/);

  await page.goto("./#/mines?variant=&seed=3&start=4,4");
  await button(page, "Start").click();
  await expect(page.getByText(/\d+ cells are settled/)).toBeVisible();
  await page.keyboard.press("h");
  await expect(page.getByText(/Row \d, column \d is safe/)).toBeVisible();
  await button(page, "Measure").click();
  await expect(page.getByRole("row", { name: /^Expert [\d.]+%.* 100\.0%/ })).toBeVisible();
  await button(page, "Self-check").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Passed:" })).toHaveCount(7);
});

test("a second tab takes a match over, and the first takes it back", async ({ page, context }) => {
  await playBot(page, "Connect Four");
  const second = await context.newPage();
  await second.goto(page.url());
  await expectStatus(page, "running in another tab");
  await column(second, 4).click();
  await expect(discs(second)).toHaveCount(2);

  await page.getByRole("heading", { level: 1 }).click();
  await expect(discs(page)).toHaveCount(2);
  await expectStatus(second, "running in another tab");
});
