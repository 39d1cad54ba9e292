import type { Locator, Page } from "@playwright/test";
import { becomeMember, createAdmin, newPerson, openDashboard } from "./support/accounts";
import { column, makeFirstMoves } from "./support/boards";
import { fillLogIn, fillRegistration, submit } from "./support/forms";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { mailedLink } from "./support/mail";
import { button, expectPosition, playBot, resign, startMatch } from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

/** The figures against people and against bots. */
const figures = (statistics: Locator, name: string) =>
  statistics.getByRole("row", { name }).getByRole("cell");

test("the dashboard opens over a match, which goes on behind it", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await startMatch(rival, page, "Connect Four");
  await openDashboard(page, "Statistics");
  await column(rival, 4).click();
  await expectPosition(page, 1);

  await page.keyboard.press("End");
  await expect(page.getByRole("tabpanel", { name: "Settings" })).toContainText("With an account");
  await page.keyboard.press("Escape");
  await expect(button(page, "Dashboard")).toBeFocused();
  await column(page, 4).click();
  await expectPosition(rival, 2);
});

test("an address opens the dashboard on a tab, with an argument that outlasts a log-in", async ({
  page,
}) => {
  await page.goto("/dashboard/account/data");
  await expect(page).toHaveURL("/");
  await expect(button(page, "Download")).toBeVisible();

  const ada = await createAdmin();
  await page.getByRole("tabpanel").getByRole("link", { name: "Log in" }).click();
  await fillLogIn(page, ada.username, ada.password);
  await expect(page.getByRole("tabpanel")).toContainText(ada.email);
  await expect(button(page, "Download")).toBeVisible();
});

test("matches add up to statistics, a rating and a leaderboard", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  const [ada, grace] = await Promise.all([becomeMember(page), becomeMember(rival, "Grace")]);
  await playBot(page, "Connect Four");
  await makeFirstMoves(page);
  await resign(page);
  await startMatch(page, rival, "Connect Four");
  // Eleven matches in all, which is one more than a page. Only the first three of these are rated.
  for (let match = 1; match <= 10; match++) {
    await (match % 2 ? makeFirstMoves(page, rival) : makeFirstMoves(rival, page));
    await resign(match >= 9 ? page : rival);
    if (match === 10) break;
    await expect(page.getByText(`A rematch is ${match < 3 ? "rated" : "casual"}`)).toBeVisible();
    await button(page, "Rematch").click();
    await button(rival, "Accept the rematch").click();
  }

  const statistics = await openDashboard(page, "Statistics");
  await expect(figures(statistics, "Wins")).toHaveText(["8", "0"]);
  await expect(figures(statistics, "Losses")).toHaveText(["2", "1"]);
  await expect(figures(statistics, "Win/loss ratio")).toHaveText(["4.00", "0.00"]);
  const past = statistics.getByRole("list", { name: "Past matches" }).getByRole("link");
  await expect(past).toHaveCount(10);
  await expect(past.last()).toHaveText(new RegExp(`against ${grace.username}.*rating \\+.*Won`));
  await expect(past.filter({ hasText: "rating" })).toHaveCount(3);
  await submit(statistics, "Show more");
  await expect(past.nth(10)).toHaveText(/against Bot \(easy\).*Lost/);
  await expect(button(page, "Show more")).toBeHidden();

  const rating = await statistics
    .getByText(/^Rating \d+/)
    .locator("strong")
    .innerText();
  expect(Number(rating)).toBeGreaterThan(1500);
  await statistics.getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByRole("row", { name: ada.username })).toContainText(rating);
});

async function tour(page: Page, rival: Page, inspect: (page: Page) => Promise<void>) {
  const see = async (text: string) => {
    await expect(page.getByText(text).first()).toBeVisible();
    await inspect(page);
  };
  const person = newPerson("W".repeat(23));
  await page.goto("/dashboard/account");
  await see("With an account you get more");
  await page.goto("/login");
  await see("Forgot your password?");
  await page.goto("/reset?token=unused");
  await see("Show what I type");
  await page.goto("/register");
  await submit(page, "Create an account");
  await see("Fill this in");
  await fillRegistration(page, person);
  await see("We have written to");
  await page.goto(await mailedLink(person.email, "/verify"));
  await see("Friends, your inbox");

  await becomeMember(rival, "Grace");
  await startMatch(page, rival, "Connect Four");
  await makeFirstMoves(page, rival);
  await resign(rival);
  await openDashboard(page, "Statistics");
  await see("by resignation");
  await page.goto("/dashboard/account/delete");
  await see("Delete for good");
  await page.goto("/leaderboard/connectfour");
  await see("Provisional ratings");
}

test("the account's pages are accessible", async ({ page, newVisitor }) => {
  await tour(page, await newVisitor(), expectAccessible);
});

test("they fit a phone, and are accessible in the dark", async ({ page, newVisitor }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await tour(page, await newVisitor(), async () => {
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
