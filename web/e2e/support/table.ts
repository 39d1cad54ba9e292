import { expect, type Locator, type Page } from "@playwright/test";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

export const clickButton = (within: Locator, name: string) =>
  within.getByRole("button", { name }).click();

/** The felt that the board lies on. */
export const felt = (page: Page) => page.locator("[data-position]");

export const seat = (page: Page, index: number) =>
  page.getByRole("list", { name: "Players" }).getByRole("listitem").nth(index);

export const moveLog = (page: Page) => page.getByRole("log").getByRole("listitem");

export async function expectStatus(page: Page, text: string | RegExp) {
  await expect(page.getByRole("status").filter({ hasText: text })).toBeVisible();
}

/** Waits until the board shows the position after this many moves. */
export async function expectPosition(page: Page, position: number) {
  await expect(felt(page)).toHaveAttribute("data-position", `${position}`);
}

/** Goes to Home and clicks a button of a game, given by its English name. */
export async function pickGame(page: Page, game: string, way: "Play with friends" | "Play a bot") {
  await page.goto("/");
  await page.getByRole("article", { name: game }).getByRole("button", { name: way }).click();
}

export async function playBot(page: Page, game: string, level = "Easy") {
  await pickGame(page, game, "Play a bot");
  await button(page, level).click();
  await expect(felt(page)).toBeVisible();
}

interface TableOptions {
  seats?: number;
  variant?: string;
  /** Such as `30` seconds for a move, a bank of `300+3`, or `3d`. */
  pace?: string;
}

/** Opens a table through the form, and returns its code. */
export async function openTable(page: Page, game: string, options: TableOptions = {}) {
  await pickGame(page, game, "Play with friends");
  await expect(button(page, "Open the table")).toBeVisible();
  if (options.seats) await page.getByLabel("Seats").selectOption(`${options.seats}`);
  if (options.pace) await page.getByLabel("Pace").selectOption(options.pace);
  if (options.variant) {
    const text = page.getByLabel("As text");
    if (!(await text.isVisible())) await page.getByText("House rules").click();
    await text.fill(options.variant);
  }
  await button(page, "Open the table").click();
  return (await page.locator("[data-code]").getAttribute("data-code")) ?? "";
}

/** Takes a free seat at the table that the page is showing. */
export const takeSeat = (page: Page) => button(page, "Take a seat").click();

export async function joinTable(page: Page, code: string | undefined) {
  await page.goto(`/r/${code}`);
  await takeSeat(page);
}

/** Starts a match of two people, in which `host` moves first, and returns the table's code. */
export async function startMatch(host: Page, guest: Page, game: string, options?: TableOptions) {
  const code = await openTable(host, game, options);
  await joinTable(guest, code);
  await expectPosition(host, 0);
  await expectPosition(guest, 0);
  return code;
}

/** Starts a match of two people who share `page`. */
export async function startHotseat(page: Page, game: string, options?: TableOptions) {
  await openTable(page, game, options);
  await button(page, "Play on this screen").click();
  await expectPosition(page, 0);
}

/** Renames whoever `within` shows: the guest in the header, or a seat. */
export async function rename(page: Page, name: string, within = page.getByRole("banner")) {
  await within.getByRole("button", { name: /change the name/ }).click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Save").click();
  await expect(within).toContainText(name);
}

export async function resign(page: Page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expectStatus(page, "resigned");
}
