import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { messages as fileWords } from "../src/features/studio/files/messages";
import { messages as listWords } from "../src/features/studio/list/messages";
import { messages as pageWords } from "../src/features/studio/messages";
import { messages as tryWords } from "../src/features/studio/try/messages";
import { messages as versionWords } from "../src/features/studio/versions/messages";
import { becomeDesigner } from "./support/accounts";
import { enter, tabTo } from "./support/keyboard";
import { expectAccessible, expectNoSidewaysScroll, PHONE } from "./support/looks";
import { ROOT } from "./support/programs";
import { expect, test } from "./support/test";

const BAZAAR = join(ROOT, "web/e2e/games/bazaar");

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const script = (page: Page) => page.getByRole("textbox", { name: "game.luau" });
const felt = (page: Page) => page.locator("[data-tried]");
const problems = (page: Page) => page.getByRole("region", { name: "Problems" });
const expectMoves = (page: Page, count: number) =>
  expect(felt(page)).toHaveAttribute("data-tried", `${count}`);

async function startGame(page: Page) {
  await becomeDesigner(page);
  await page.goto("/studio");
  await page.getByRole("button", { name: "A simple card game" }).click();
  await expectMoves(page, 0);
}

async function append(page: Page, text: string) {
  await script(page).focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

async function choose(page: Page, name: string, files: string) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

/** A browser under test shares its clipboard with the others, so the event carries the text. */
function paste(page: Page, text: string) {
  return page.locator("textarea:focus").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

test.use({ reducedMotion: "reduce" });

test("a designer changes cards and rules, plays them, and goes back to a version", async ({
  page,
}) => {
  await page.goto("/studio");
  await expect(page.getByRole("heading", { name: "needs the designer role" })).toBeVisible();
  await startGame(page);

  await test.step("a pasted sheet and a picture show at the table", async () => {
    await link(page, "cards.csv").click();
    await page.getByRole("textbox", { name: "A, row 1" }).focus();
    await paste(page, "name\tcount\tpoints\tnext\tcolour\r\n<b>Żurek</b>\t30\t2\tpie\tred\r\n");
    await expect(felt(page).getByRole("button", { name: "<b>Żurek</b>" })).toHaveCount(7);
    await page.keyboard.press("ArrowDown");
    await choose(page, "Picture for <b>Żurek</b>", join(BAZAAR, "lamp.png"));
    await expect(felt(page).locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);
    await expectAccessible(page);
  });

  await test.step("the table plays, steps back and shows everything", async () => {
    await felt(page).locator("[data-offered]").first().click();
    await expectMoves(page, 2);
    await button(page, "To the start").click();
    await expectMoves(page, 0);
    await page.getByLabel("Whose view").selectOption("Everything");
    await button(page, "Play to the end").click();
    await expectMoves(page, 10);
  });

  await test.step("the kit completes, and a slip is marked at its line", async () => {
    await link(page, "game.luau").click();
    // Most of a long script is not drawn, and must stay as it is.
    await append(page, "--\n".repeat(150));
    await append(page, "\ndeck");
    await page.keyboard.type(":shuf");
    await expect(page.getByRole("option", { name: "shuffle" })).toBeVisible();
    await expect(page.locator(".cm-completionInfo")).toContainText("Shuffles it.");
    await expect(problems(page)).toContainText("game.luau, line 194");
    await expect(page.locator(".cm-lintRange-error")).toHaveText("deck:shuf");
    await page.keyboard.press("Shift+Home");
    await page.keyboard.insertText("-- a remark");
    await expect(problems(page)).toContainText("No errors.");
  });

  await test.step("a version has its note and changes, and the first comes back", async () => {
    await button(page, "Save version").click();
    await page.getByLabel("What has changed?").fill("One dish");
    await page.keyboard.press("Enter");
    await link(page, "Versions").click();
    await expect(page.getByRole("button", { name: "Version 2" })).toContainText("One dish");
    await expect(page.getByRole("insertion").filter({ hasText: "-- a remark" })).toBeVisible();
    await expect(page.locator("p[data-kind=removed]")).toHaveCount(0);
    await expect(page.getByRole("listitem").filter({ hasText: "soup removed" })).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    const files = Object.keys(unzipSync(readFileSync(await download.path())));
    expect(files.filter((name) => /(game\.luau|cards\.csv|\.png)$/.test(name))).toHaveLength(3);

    await page.getByRole("button", { name: "Version 1" }).click();
    await button(page, "Restore").click();
    await enter(page.getByRole("dialog").getByRole("button", { name: "Restore" }));
    await expect(page.getByRole("button", { name: "Version 3" })).toContainText(
      "Restored version 1",
    );
    await page.goto(`${new URL(page.url()).pathname}?card=Pie`);
    await expect(page.getByRole("textbox", { name: "name, row 4" })).toBeFocused();
  });
});

test("a failed check opens its match and line, and two tabs ask before one overwrites", async ({
  page,
}) => {
  await becomeDesigner(page);
  await page.goto("/studio");
  await choose(page, "Upload a folder", join(ROOT, "examples/games/potluck"));
  await expectMoves(page, 0);
  const address = page.url();

  await script(page).focus();
  await page.keyboard.press("Control+End");
  await page.getByText("local score = dish.points").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(' if #served[seat] == 4 then error("too full") end');
  await button(page, "Check").click();
  await expect(problems(page)).toContainText(/game.luau, line 33: .*too full/);
  await expectMoves(page, 6);
  await expect(script(page)).toBeFocused();
  await expect(page.locator(".cm-activeLine").first()).toContainText("too full");

  // The second tab saves while the first can't, and so the first's change is stale.
  const other = await page.context().newPage();
  await other.goto(address);
  await page.route("**/files/game.luau?revision=*", (route) => route.abort());
  await append(page, "-- mine");
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
  await Promise.all([other.waitForResponse(/game\.luau\?revision/), append(other, "-- theirs")]);
  await page.unrouteAll();
  page.once("dialog", (warning) => warning.accept());
  await page.reload();
  await button(page, "Compare and choose").click();
  await expect(page.getByRole("deletion")).toHaveText("-- theirs");
  await expect(page.getByRole("insertion")).toHaveText("-- mine");
  await button(page, "Keep this tab’s").click();
  await expect(page.getByText("Draft saved")).toBeVisible();
  await other.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(script(other)).toContainText("-- mine");
});

for (const lang of ["de", "pl"] as const) {
  test.describe(`in ${lang}`, () => {
    test.use({ locale: lang });

    test("the keyboard alone gets from an example to a version", async ({ page }) => {
      const words = pageWords[lang];
      await becomeDesigner(page);
      await page.goto("/studio");
      await enter(page.getByRole("button", { name: listWords[lang]["potluck.title"] }));
      await expectMoves(page, 0);
      // The editor holds nobody who only passes through.
      await tabTo(button(page, tryWords[lang].deal));

      await enter(link(page, "cards.csv"));
      await tabTo(page.getByRole("grid").getByRole("textbox"));
      await page.keyboard.press("ArrowDown");
      await page.keyboard.type("Bigos");
      await page.keyboard.press("Tab");
      await page.keyboard.type("9\n");
      await page.keyboard.press("Escape");
      const editor = page.getByRole("region", { name: fileWords[lang].editor });
      await expect(editor.getByRole("link", { name: "Bigos" })).toBeVisible();
      await enter(felt(page).locator("[data-offered]").first());
      await expectMoves(page, 2);

      await enter(button(page, words.saveVersion));
      await page.keyboard.type("Bigos\n");
      await expect(page.getByRole("dialog")).toBeHidden();
      await enter(link(page, versionWords[lang].title));
      await expect(page.getByRole("insertion").first()).toHaveText("9");

      await page.setViewportSize(PHONE);
      for (const tab of [versionWords[lang].title, words.try, words.edit]) {
        await link(page, tab).click();
        await expect(link(page, tab)).toHaveAttribute("aria-current", "page");
        await expectNoSidewaysScroll(page);
      }
    });
  });
}
