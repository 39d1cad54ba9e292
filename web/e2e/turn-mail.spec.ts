import { becomeMember, openDashboard } from "./support/accounts";
import { expectAccessible, expectFitForPhones } from "./support/looks";
import { startMatch } from "./support/table";
import { expect, test } from "./support/test";

const TURNS = "Email me when it's my turn";

test("a member asks for turn mail at a slow table, and finds it in the inbox", async ({
  page,
  newVisitor,
}) => {
  const guest = await newVisitor();
  await becomeMember(page, "Ada");
  await startMatch(page, guest, "Connect Four", { pace: "3d" });
  await expect(page.getByLabel(TURNS)).not.toBeChecked();
  await expect(guest.getByLabel(TURNS)).toBeHidden();
  await page.getByLabel(TURNS).press("Space");
  await expect(page.getByLabel(TURNS)).toBeChecked();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);

  await page.goto("/");
  const inbox = await openDashboard(page, "Inbox");
  await expect(inbox.getByLabel(TURNS)).toBeChecked();
  await expect(inbox.getByLabel("Email me before my time runs out")).toBeChecked();
  await expect(inbox.getByLabel("Email me before an unvisited match is closed")).toBeChecked();
  await expectAccessible(page);
  await expectFitForPhones(page);
});
