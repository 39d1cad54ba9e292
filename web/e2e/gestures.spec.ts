import type { Locator } from "@playwright/test";
import { column } from "./support/boards";
import { PHONE } from "./support/looks";
import { button, expectPosition, felt, moveLog, region, startHotseat } from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

/**
 * A double click or tap whose second half waits for the next question to be up, however slow the
 * machine. The halves carry times that are 200 ms apart.
 */
async function twice(how: "click" | "tap", target: Locator, between: () => Promise<void>) {
  await expect(target).toBeEnabled();
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const at = { x: x + width / 2, y: y + height / 2 };
  const input = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000 - 1;
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount / 5;
    if (how === "tap") {
      const [down, up] = [{ touchPoints: [at] }, { touchPoints: [] }];
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", timestamp, ...down });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", timestamp, ...up });
    } else {
      const click = { ...at, button: "left", clickCount, timestamp } as const;
      await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click });
      await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
    }
    if (clickCount === 1) await between();
  }
}

test("a double click doesn't move for the next person, and a held key doesn't", async ({
  page,
}) => {
  await startHotseat(page, "Connect Four");
  await twice("click", column(page, 4), async () => {
    await expectPosition(page, 1);
    await expect(column(page, 4)).toBeEnabled();
  });
  await column(page, 1).focus();
  await page.keyboard.down("Enter");
  await expectPosition(page, 2);
  await expect(column(page, 1)).toBeEnabled();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await column(page, 7).click();
  await expect(moveLog(page)).toHaveText([/column 7/, /column 1/, /column 4/]);
});

test("in Klejnoty a double click picks two tokens, but returns only one", async ({ page }) => {
  await startHotseat(page, "Klejnoty");
  const bank = page.getByRole("list", { name: "Bank" }).getByRole("button");
  const tray = region(page, "Your move");
  await button(page, "I’m ready").click();
  await bank.first().dblclick();
  await expect(tray.getByRole("button", { name: /diamond/ })).toHaveCount(2);
  await page.keyboard.press("Escape");

  for (let turn = 1; turn <= 4; turn++) {
    for (const gem of [0, 1, 2]) await bank.nth(gem).click();
    await button(page, "Take").click();
    if (turn === 4) break;
    await button(page, "I’m ready").click();
    await button(page, /^Deck 1/).click();
    await button(page, "Reserve").click();
    await button(page, "I’m ready").click();
  }
  await expect(tray).toContainText("Give back 2.");
  await twice("click", button(page, /^Give back .*diamond/), async () => {
    await expect(tray).toContainText("Give back 1.");
  });
  await button(page, /^Give back .*emerald/).click();
  await expect(moveLog(page).first()).toContainText("emerald");
});

test("a double click on Start opens no cell of Mines", async ({ page }) => {
  await page.goto("/mines?variant=size%3Dexpert&seed=1&start=0,0");
  await twice("click", button(page, "Start"), () => expectPosition(page, 1));
  await page.getByRole("gridcell").last().click({ button: "right" });
  await expect(page.getByRole("gridcell").last()).toHaveAttribute("data-glyph", "F");
  await expectPosition(page, 2);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a double tap on a move leaves the curtain down", async ({ page }) => {
    await startHotseat(page, "Schikane");
    const ready = button(page, "I’m ready");
    await ready.click();
    await felt(page).locator("[data-spot=hand] button").first().click();
    await twice("tap", page.locator("[data-spot=discard-2] [data-place]"), async () => {
      // Wherever the deal and the scrolling have put it, it now lies under the finger.
      await ready.evaluate(({ style }) => Object.assign(style, { position: "fixed", inset: 0 }));
    });
    await ready.tap({ position: { x: 20, y: 20 } });
    await expect(page.locator("[data-spot=hand] button")).toHaveCount(6);
  });
});
