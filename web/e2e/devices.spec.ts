import type { Page } from "@playwright/test";
import { becomeMember } from "./support/accounts";
import { column } from "./support/boards";
import { enter } from "./support/keyboard";
import { expectAccessible, PHONE } from "./support/looks";
import { button, clickButton, expectPosition, openTable, playBot, rename } from "./support/table";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

async function copyLink(page: Page) {
  await clickButton(page.getByRole("dialog"), "Copy the link");
  await expect(button(page, "Link copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a guest's link asks first, and carries the seat once", async ({ page, newVisitor }) => {
  await playBot(page, "Connect Four");
  await rename(page, "Gus");
  await enter(button(page, "Play on another device"));
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expectAccessible(page);
  const link = await copyLink(page);
  await page.keyboard.press("Escape");

  const phone = await newVisitor({ viewport: PHONE });
  await openTable(phone, "Lawine");
  await phone.goto(link);
  await expect(phone.getByText("will then belong to Gus")).toBeVisible();
  expect(phone.url()).not.toContain("#");
  await phone.reload();
  await enter(button(phone, "Play as Gus"));
  await expect(phone).toHaveURL(page.url());
  await column(phone, 4).click();
  for (const device of [phone, page]) await expectPosition(device, 2);

  await phone.goto(link);
  await expect(phone.getByRole("alert")).toContainText("has been used already");
});

test("a member who opens a guest's link is told that it would log them out", async ({
  page,
  newVisitor,
}) => {
  await openTable(page, "Lawine");
  await button(page, "Play on another device").click();
  const link = await copyLink(page);

  const other = await newVisitor();
  const { username } = await becomeMember(other);
  await other.goto(link);
  await expect(other.getByText(`You’re logged in here as ${username}`)).toBeVisible();
  await other.getByRole("link", { name: "Cancel" }).click();
  await openTable(other, "Lawine");
  await expect(other.getByRole("list", { name: "Players" })).toContainText(username);
  await expect(button(other, "Play on another device")).toHaveCount(0);
});
