import { execFile } from "node:child_process";
import { randomInt } from "node:crypto";
import { promisify } from "node:util";
import { expect, type Page } from "@playwright/test";
import { PARLOUR } from "./programs";
import { button } from "./table";

export interface Person {
  username: string;
  email: string;
  password: string;
}

/** All tests share one site, so a number follows the name. */
export function newPerson(name = "Ada"): Person {
  const number = randomInt(1e7, 1e8);
  return {
    username: `${name} ${number}`,
    email: `player${number}@example.org`,
    password: "a quiet evening at the table",
  };
}

function runAdminCommand(...args: string[]) {
  const env = {
    PARLOUR_DATABASE_URL: process.env.PARLOUR_E2E_DATABASE,
    PARLOUR_TEST_DATABASE: "true",
  };
  return promisify(execFile)(PARLOUR, ["admin", ...args], { env });
}

export async function createAdmin(name = "Admin"): Promise<Person> {
  const person = newPerson(name);
  await runAdminCommand("create", ...Object.entries(person).map(([key, to]) => `--${key}=${to}`));
  return person;
}

/** Logs the page's browser in without the form, and opens Home. */
export async function logIn(page: Page, { username, password }: Person) {
  // An open page would answer the end of its guest's session with a new guest, and a new cookie.
  await page.goto("about:blank");
  const data = { login: username, password };
  await expect(await page.request.post("/api/session/login", { data })).toBeOK();
  await page.goto("/");
  await expect(page.getByRole("banner")).toContainText(username);
}

/** Makes a verified account, with no mail, and logs the page's browser in to it. */
export async function becomeMember(page: Page, name = "Ada"): Promise<Person> {
  const person = await createAdmin(name);
  await runAdminCommand("revoke", person.username);
  await logIn(page, person);
  return person;
}

export async function becomeDesigner(page: Page, name = "Ada"): Promise<Person> {
  const person = await createAdmin(name);
  await runAdminCommand("revoke", person.username);
  await runAdminCommand("grant", person.username, "--role=designer");
  await logIn(page, person);
  return person;
}

export async function becomeAdmin(page: Page, name?: string): Promise<Person> {
  const person = await createAdmin(name);
  await logIn(page, person);
  return person;
}

/** Opens the dashboard on a tab, given by its English title, and returns the tab's content. */
export async function openDashboard(page: Page, tab: string) {
  await button(page, "Dashboard").click();
  await page.getByRole("tab", { name: tab }).click();
  return page.getByRole("tabpanel", { name: tab });
}
