import type { Page } from "@playwright/test";
import { button } from "./table";

/** A column of Connect Four. A click waits until it can be played. */
export const column = (page: Page, number: number) =>
  button(page, new RegExp(`^Column ${number},`));

/** A cell of Lawine, such as `b2`. */
export const cell = (page: Page, name: string) => button(page, new RegExp(`^${name},`));

export const discs = (page: Page) => page.locator("[data-disc]");
