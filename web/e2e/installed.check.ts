import { column } from "./support/boards";
import { expectStatus, startMatch } from "./support/table";
import { expect, test } from "./support/test";

test("an installed Parlour serves the web app, a match and its replay", async ({
  page: ada,
  newVisitor,
}) => {
  const ben = await newVisitor();
  await startMatch(ada, ben, "Connect Four");
  for (const [turn, move] of [1, 2, 1, 2, 1, 2, 1].entries()) {
    await column(turn % 2 ? ben : ada, move).click();
  }
  await expectStatus(ada, "You win!");
  await ben.getByRole("link", { name: "Replay" }).click();
  await expect(ben).toHaveURL(/\/matches\//);
  await expectStatus(ben, "Verified.");
});
