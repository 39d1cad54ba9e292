import { cell } from "./support/boards";
import { PHONE } from "./support/looks";
import {
  button,
  expectPosition,
  expectStatus,
  felt,
  joinTable,
  openTable,
  pickGame,
  rename,
  seat,
  startHotseat,
  takeSeat,
} from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

test("the host removes a player, seats a bot, picks who starts and starts", async ({
  page,
  newVisitor,
}) => {
  const code = await openTable(page, "Schikane", { seats: 3 });
  const guest = await newVisitor();
  await joinTable(guest, code);
  await expect(seat(guest, 1)).toContainText("you");
  await rename(guest, "Dora");
  await expect(seat(page, 1)).toContainText("Dora");
  await expect(button(guest, "Remove")).toHaveCount(0);

  await seat(page, 1).getByRole("button", { name: "Remove" }).click();
  await expect(guest.getByRole("alert")).toContainText("you can watch");
  await seat(page, 1).getByLabel("Add a bot").selectOption("Hard");
  await expect(seat(guest, 1)).toContainText("Bot (hard)");
  await seat(page, 2).getByRole("button", { name: "Give the first move" }).click();
  await expect(seat(page, 0)).toContainText("Free seat");
  await expect(seat(page, 1)).toContainText("you");

  await button(page, "Fill up with bots and start").click();
  await expectStatus(guest, "You’re watching.");
  await expect(seat(guest, 0)).toContainText("Bot 1");
});

test("a spectator is offered a seat that frees up", async ({ page, newVisitor }) => {
  const code = await openTable(page, "Schikane", { seats: 3 });
  for (const index of [1, 2]) await seat(page, index).getByLabel("Add a bot").selectOption("Easy");
  await expect(button(page, "Start the match")).toBeVisible();
  const late = await newVisitor();
  await late.goto(`/r/${code}`);
  await expectStatus(late, "Waiting for the host");

  await seat(page, 2).getByRole("button", { name: "Remove" }).click();
  await takeSeat(late);
  await expect(seat(late, 2)).toContainText("you");
  await button(late, "Leave the table").click();
  await expect(seat(page, 2)).toContainText("Free seat");
});

test("the list of open tables is live", async ({ page, newVisitor }) => {
  const [host, joiner] = [await newVisitor(), await newVisitor()];
  await page.goto("/");
  const code = await openTable(host, "Lawine");
  await button(host, "Table settings").click();
  await host.getByLabel("List the table").check();
  await button(host, "Save").click();
  const entry = { name: new RegExp(`${code} · 1 free seat`) };
  await expect(page.getByRole("link", entry)).toBeVisible();

  await joiner.goto("/");
  await joiner.getByRole("link", entry).click();
  await takeSeat(joiner);
  await expectPosition(host, 0);
  await expect(page.getByRole("link", entry)).toHaveCount(0);
});

test("the variant's fields and its text stay in step, and a bad one is explained", async ({
  page,
}) => {
  await pickGame(page, "Lawine", "Play with friends");
  await page.getByLabel("Board size").selectOption("6 × 6");
  await expect(page.getByLabel("As text")).toHaveValue("size=6");
  await page.getByLabel("As text").fill("size=5");
  await expect(page.getByRole("alert")).toContainText(/size.*4, 6, 8/);
  await page.getByLabel("As text").fill(" SIZE = 8;");
  await expect(page.getByLabel("Board size")).toHaveValue("8");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await button(page, "Open the table").click();
  await button(page, "Fill up with bots and start").click();
  await expect(cell(page, "h8")).toBeEnabled();
});

test("a numbered family of keys is edited one member at a time", async ({ page }) => {
  await pickGame(page, "Klejnoty", "Play with friends");
  await page.getByText("House rules").click();
  const family = page.getByRole("group", { name: "card#.points" });
  await family.getByLabel("Number").selectOption("77");
  await expect(family.getByRole("spinbutton")).toHaveValue("5");
  await family.getByRole("spinbutton").fill("4");
  await button(page, "Open the table").click();
  await expect(page.getByRole("code").first()).toHaveText("card77.points=4");
});

test("a long variant leaves the board in view", async ({ page }) => {
  const variant = Array.from({ length: 90 }, (_, card) => `card${card}.points=9`).join(";");
  await startHotseat(page, "Klejnoty", { variant });
  await page.setViewportSize(PHONE);
  await page.getByRole("banner").scrollIntoViewIfNeeded();
  await expect(page.getByRole("code").first()).toHaveText(variant);
  await expect(felt(page)).toBeInViewport();
});

test("a curtain hides each hand at a shared screen until its owner is ready", async ({ page }) => {
  await startHotseat(page, "Schikane");
  await rename(page, "Emil", seat(page, 1));
  const controls = felt(page).getByRole("button");
  await expect(controls).toHaveText(["I’m ready"]);
  await button(page, "I’m ready").click();
  await button(page, /^\w+ of (clubs|diamonds|hearts|spades)$/)
    .first()
    .click();
  await button(page, /^Discard pile 1/).click();

  await expect(felt(page)).toContainText("Over to Emil");
  await expect(controls).toHaveText(["I’m ready"]);
});

test("a seat that asks for another's name gets a number, and is told so", async ({ page }) => {
  await page.goto("/");
  await rename(page, "Dagny");
  await startHotseat(page, "Lawine");
  await seat(page, 1)
    .getByRole("button", { name: /change the name/ })
    .click();
  await page.getByRole("textbox", { name: "Name" }).fill("Dagny");
  await button(page, "Save").click();
  await expectStatus(page, "it is now “Dagny (2)”");
  await expect(seat(page, 1)).toContainText("Dagny (2)");
});

test("the link can be copied, and pasted into the box for a code", async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const code = await openTable(page, "Lawine");
  await button(page, "Copy the link").click();
  await expect(button(page, "Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}/r/${code}`);

  await page.goto("/");
  await page.getByLabel("Got a table code?").press("ControlOrMeta+V");
  await expect(page.getByLabel("Got a table code?")).toHaveValue(code);
  await button(page, "Join").click();
  await expect(page).toHaveURL(`/r/${code}`);
});

test("a wrong code or address says what is wrong", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Got a table code?").fill("0000");
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("No table has that code");

  for (const [path, text] of [
    ["/r/0000", "No table has that code"],
    ["/matches/nothing", "There is no such match"],
    ["/rules/nothing", "There is no page at this address"],
  ] as const) {
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(text);
  }
});
