import { expect, type Locator, type Page } from "@playwright/test";
import type { Person } from "./accounts";

export const field = (within: Page | Locator, label: string) =>
  within.getByLabel(label, { exact: true }).filter({ visible: true });

/** Fills in fields by their labels, and presses a button of the page's content or the dashboard. */
export async function submit(within: Page | Locator, name: string, values: object = {}) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
  await within.getByRole("button", { name, exact: true }).click();
}

/** Presses a button, and then its namesake in the dialog that opens. */
export async function confirm(within: Locator, name: string, values?: object) {
  await submit(within, name);
  await submit(within.getByRole("dialog"), name, values);
}

export async function expectFault(within: Page | Locator, label: string, words: RegExp) {
  await expect(field(within, label)).toHaveAttribute("aria-invalid", "true");
  await expect(field(within, label)).toHaveAccessibleDescription(words);
  await expect(field(within, label)).toBeFocused();
}

export function fillRegistration(page: Page, { username, email, password }: Person) {
  const values = { Username: username, "Email address": email, Password: password };
  return submit(page, "Create an account", values);
}

export function fillLogIn(page: Page, login: string, password: string) {
  return submit(page, "Log in", { "Username or email address": login, Password: password });
}
