import { chromium, type Page, type WebSocketRoute } from "@playwright/test";
import { expectAccessible } from "./support/looks";
import { findProgram } from "./support/programs";
import { hostDemo } from "./support/staticHost";
import { button, expectStatus } from "./support/table";
import { expect, test } from "./support/test";

const untilControlled = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

test("Chromium can install the site, and the demo under a sub-path", async ({ baseURL }) => {
  // Neither the headless shell nor a private window installs anything.
  const executablePath = findProgram(["chromium", "chromium-browser", "google-chrome"]);
  const browser = await chromium.launchPersistentContext("", { executablePath });
  const demo = await hostDemo();
  try {
    const page = await browser.newPage();
    const devTools = await browser.newCDPSession(page);
    const obstacles = async () =>
      (await devTools.send("Page.getInstallabilityErrors")).installabilityErrors;
    for (const home of [`${baseURL}/`, demo.url]) {
      await page.goto(home);
      const { errors, manifest } = await devTools.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      expect(manifest).toMatchObject({ startUrl: home, scope: home });
      expect(await obstacles()).toEqual([]);
    }
    await page.goto(`${baseURL}/unreachable.html`);
    expect(await obstacles()).toContainEqual(expect.objectContaining({ errorId: "no-manifest" }));
  } finally {
    await browser.close();
    demo.stop();
  }
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "de" });

  test("a page says that the site is out of reach, and opens when it is back", async ({
    page,
    context,
  }) => {
    await page.goto("/");
    await untilControlled(page);
    await context.route("**", (route) => route.abort());
    await page.goto("/lobby");
    await expect(page.getByRole("heading")).toHaveText("Parlour ist nicht erreichbar");
    await expectAccessible(page);

    await context.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.getByRole("heading", { name: "Lobby" })).toBeVisible();
  });
});

test("an app that is open during an upgrade offers the new version", async ({ page }) => {
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket("/ws", (route) => {
    socket = route;
    route.connectToServer();
  });
  await page.goto("/lobby");
  await expect(button(page, "Find players")).toBeVisible();

  const looked = page.waitForResponse("/");
  await socket?.close();
  await (await looked).finished();
  await expect(button(page, "Load it")).toHaveCount(0);

  await page.route("/", (route) => route.fulfill({ body: '<script src="/assets/newer.js">' }));
  await socket?.close();
  await expectStatus(page, "Parlour has a new version.");
  await button(page, "Load it").click();
  await expect(button(page, "Load it")).toHaveCount(0);
});
