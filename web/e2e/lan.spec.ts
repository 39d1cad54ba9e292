import { createAdmin } from "./support/accounts";
import { column } from "./support/boards";
import { fillLogIn } from "./support/forms";
import { button, expectPosition, joinTable, openTable } from "./support/table";
import { expect, test } from "./support/test";

/** Chromium finds this name on loopback, but trusts it no more than a home network's address. */
const HOST = "parlour.test";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
      }),
    { scope: "worker" },
  ],
  baseURL: ({ baseURL }, use) => use(baseURL?.replace("127.0.0.1", HOST)),
});

test("over plain HTTP a link is copied, a friend plays, and a reload keeps the seat", async ({
  page,
  newVisitor,
  baseURL,
}) => {
  const code = await openTable(page, "Connect Four");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Copy the link").click();
  await expect(button(page, /copied/i)).toBeFocused();

  const friend = await newVisitor();
  await friend.setContent("<input autofocus>");
  await friend.getByRole("textbox").press("ControlOrMeta+V");
  await expect(friend.getByRole("textbox")).toHaveValue(`${baseURL}/r/${code}`);
  await joinTable(friend, code);

  await column(page, 4).click();
  await expectPosition(friend, 1);
  await friend.reload();
  await column(friend, 4).click();
  await expectPosition(page, 2);
});

test("over plain HTTP a log-in lasts, also for tabs that load together", async ({
  page,
  context,
}) => {
  const { username, password } = await createAdmin("Ada");
  await page.goto("/login");
  await fillLogIn(page, username, password);
  await expect(page.getByRole("banner")).toContainText(username);

  const tabs = [page, await context.newPage(), await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto("/")));
  for (const tab of tabs) await expect(tab.getByRole("banner")).toContainText(username);
  await page.reload();
  await expect(page.getByRole("banner")).toContainText(username);
});
