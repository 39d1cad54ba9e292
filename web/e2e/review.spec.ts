import { column } from "./support/boards";
import { enter } from "./support/keyboard";
import { expectFitForPhones } from "./support/looks";
import { button, expectPosition, felt, region, startHotseat } from "./support/table";
import { expect, test } from "./support/test";

test("a review finds a missed win, and shows it on the board", async ({ page }) => {
  await startHotseat(page, "Connect Four");
  for (const [made, number] of [4, 1, 4, 1, 4, 1, 7, 1].entries()) {
    await column(page, number).press("Enter");
    await expectPosition(page, made + 1);
  }
  await page.getByRole("link", { name: "Review" }).click();
  const review = region(page, "Review");
  await expect(review.getByRole("heading", { name: "Review" })).toBeFocused();

  const missed = review.getByRole("listitem").filter({ hasText: "Move 7" });
  await expect(missed).toContainText("Played: Column 7 (0%)", { timeout: 30_000 });
  await enter(missed.getByRole("button", { name: "Better: Column 4 (100%)" }));
  await expectPosition(page, 6);
  await expect(felt(page).locator("[data-suggested]").first()).toBeVisible();
  await expect(page.getByText(/Better for .* at move 7: Column 4/)).toBeInViewport();

  const graph = review.getByRole("slider", { name: "Chance to win" });
  await expect(graph).toHaveAttribute("aria-valuetext", /^Move 6: .* 100%, .* 0%$/);
  await graph.press("ArrowRight");
  await expectPosition(page, 7);
  await expect(felt(page).locator("[data-suggested]")).toHaveCount(0);
  await expectFitForPhones(page);

  await page.goto(page.url().replace("?review", ""));
  await expect(button(page, "Better: Column 4 (100%)").last()).toBeVisible();
});
