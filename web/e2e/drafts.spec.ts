import type { WebSocketRoute } from "@playwright/test";
import { field } from "./support/forms";
import { button, openTable, region } from "./support/table";
import { expect, test } from "./support/test";

test("a chat line outlasts the match's start and a reload, and arrives once", async ({ page }) => {
  let deaf = false;
  let current: WebSocketRoute | undefined;
  await page.routeWebSocket("/ws", (socket) => {
    current = socket;
    socket.connectToServer().onMessage((frame) => deaf || socket.send(frame));
  });
  await openTable(page, "Connect Four");
  const box = page.getByRole("textbox", { name: "Say something" });
  await box.fill("Good luck");
  await button(page, "Play on this screen").click();
  await expect(button(page, "Resign")).toBeVisible();

  // The line reaches the server, but no answer reaches the page.
  deaf = true;
  await box.press("Enter");
  await expect(button(page, "Send")).toBeDisabled();
  await current?.close();
  deaf = false;
  await expect(page.getByRole("alert").filter({ hasText: "can’t be reached" })).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue("Good luck");
  await box.press("Enter");
  await expect(box).toHaveValue("");
  await box.fill("And have fun");
  await box.press("Enter");
  await expect(region(page, "Chat").getByRole("listitem")).toHaveText([/Good luck/, /have fun/]);
});

test("feedback stays in its box until it is sent", async ({ page }) => {
  await page.goto("/");
  await button(page, "Feedback").click();
  await field(page, "Your feedback").fill("Half a thought");
  await page.keyboard.press("Escape");
  await button(page, "Feedback").click();
  await expect(field(page, "Your feedback")).toHaveValue("Half a thought");
  await button(page, "Send feedback").click();
  await button(page, "Done").click();
  await button(page, "Feedback").click();
  await expect(field(page, "Your feedback")).toHaveValue("");
});

test("the lab's form keeps what was typed, until a link fills it in", async ({ page }) => {
  await page.goto("/lab?game=lawine&seed=5");
  await field(page, "Seed").fill("77");
  await page.reload();
  await expect(field(page, "Seed")).toHaveValue("77");

  await page.getByRole("link", { name: "Parlour", exact: true }).click();
  await page.getByRole("banner").getByRole("link", { name: "Lab" }).click();
  await expect(field(page, "Seed")).toHaveValue("77");
  await expect(field(page, "Game")).toHaveValue("lawine");

  await page.goto("/lab?game=lawine&seed=6");
  await expect(field(page, "Seed")).toHaveValue("6");
});
