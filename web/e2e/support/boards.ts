import type { Page } from "@playwright/test";
import { button, expectPosition } from "./table";

/** A column of Connect Four. A click waits until it can be played. */
export const column = (page: Page, number: number) =>
  button(page, new RegExp(`^Column ${number},`));

/** A cell of Lawine, such as `b2`. */
export const cell = (page: Page, name: string) => button(page, new RegExp(`^${name},`));

export const discs = (page: Page) => page.locator("[data-disc]");

/** Has both seats of Connect Four move, so that the match counts. A bot needs no page. */
export async function makeFirstMoves(first: Page, second?: Page) {
  await column(first, 4).click();
  if (second) await column(second, 4).click();
  for (const page of [first, second ?? first]) await expectPosition(page, 2);
}
