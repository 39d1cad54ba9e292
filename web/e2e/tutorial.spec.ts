import type { Page } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { button, expectPosition, expectStatus, seat } from "./support/table";
import { expect, test } from "./support/test";

const STEPS = 21;
const MOVES = 105;

const offer = (page: Page) => page.getByRole("region", { name: "First time here?" });
const guide = (page: Page) => page.getByRole("region", { name: "Guide" });
const headerLink = (page: Page) => page.getByRole("banner").getByRole("link", { name: "Tutorial" });

async function expectStep(page: Page, number: number) {
  await expect(guide(page)).toContainText(`Step ${number} of ${STEPS}`);
}

/** Does what the pop-up asks with nothing but its rings to go by, and without scrolling. */
async function followByMouse(page: Page) {
  await expect(guide(page)).toBeInViewport({ ratio: 1 });
  const rings = await page.locator("[data-rings] rect").all();
  expect(rings).not.toEqual([]);
  for (const ring of rings) await expect(ring).toBeInViewport({ ratio: 1 });
  if (await button(page, "Next").isVisible()) return button(page, "Next").click();
  for (const ring of rings) {
    const box = await ring.boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
}

async function followByKeyboard(page: Page) {
  if (await button(page, "Next").isVisible()) {
    await expect(button(page, "Next")).toBeFocused();
  } else {
    await expect(page.locator("[data-role=offers]")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await page.keyboard.press("Enter");
}

async function walk(page: Page, from: number, to: number, follow = followByMouse) {
  for (let number = from; number < to; number++) {
    await expectStep(page, number);
    await follow(page);
  }
  await expectStep(page, to);
}

test("a newcomer takes the offer, wins the scripted match and goes on to a bot", async ({
  page,
}) => {
  await page.goto("/");
  await offer(page).getByRole("link", { name: "Show me how" }).click();
  await walk(page, 1, 9);
  await expectStatus(page, "Bot discards 7♥");

  await walk(page, 9, 13);
  await expect(button(page, "Build pile 1: 5 cards, joker as 5 on top")).toBeVisible();
  await walk(page, 13, 16);
  await button(page, /^Discard pile 3: 3 cards/).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
  await button(page, "Close").click();

  await walk(page, 16, 18);
  await expectStatus(page, "finishes a pile with K♥");
  await walk(page, 18, 19);
  await expectStatus(page, "An empty hand draws 6 new cards.");
  await walk(page, 19, STEPS);
  await expectPosition(page, MOVES);
  await expect(button(page, "Stock: empty")).toBeVisible();

  await button(page, "Play an easy bot").click();
  await expect(seat(page, 1)).toContainText("Bot (easy)");
  await expectPosition(page, 0);
});

test("it can be left midway, and begun again from the header", async ({ page }) => {
  await page.goto("/tutorial");
  await walk(page, 1, 4);
  await button(page, "4 of spades").click();
  await expect(page.locator("[data-role=held]")).toHaveCount(0);
  await button(page, "Back").click();
  await expectPosition(page, 0);
  await walk(page, 3, 5);

  await button(page, "Leave the tutorial").click();
  await expect(page.getByRole("article").first()).toBeVisible();
  await expect(offer(page)).toBeHidden();
  await headerLink(page).click();
  await expectStep(page, 1);
  await expectPosition(page, 0);
});

test("an offer that is turned down stays away", async ({ page }) => {
  await page.goto("/");
  await offer(page).getByRole("button", { name: "No, thanks" }).click();
  await expect(offer(page)).toBeHidden();
  await page.reload();
  await expect(page.getByRole("article").first()).toBeVisible();
  await expect(offer(page)).toBeHidden();
  await expect(headerLink(page)).toBeVisible();
});

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("on a phone, each pop-up is in view and leaves its spots free", async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto("/tutorial");
    await walk(page, 1, STEPS);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test("the Enter key alone gets through it", async ({ page }) => {
    await page.goto("/tutorial");
    await walk(page, 1, 3, followByKeyboard);
    await expectAccessible(page);
    await walk(page, 3, STEPS, followByKeyboard);
    await expect(button(page, "Play an easy bot")).toBeFocused();
  });
});
