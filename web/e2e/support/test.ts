import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { PARLOUR } from "./programs";
import { startStack } from "./stack";

interface Fixtures {
  /** Opens a page in a browser of its own, which makes it another guest. */
  newVisitor(options?: BrowserContextOptions): Promise<Page>;
  /** Crashes and breaches of the content security policy, any of which fails the test. */
  faults: string[];
}

function collectFaults(context: BrowserContext, faults: string[]) {
  context.on("weberror", (crash) => faults.push(crash.error().message));
  context.on("console", (message) => {
    if (/Content Security Policy|Faulty message/.test(message.text())) faults.push(message.text());
  });
}

export const test = base.extend<Fixtures>({
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      collectFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  async newVisitor({ browser, faults }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** For a test that changes what all visitors get, such as the site's settings. */
export const testOnOwnSite = test.extend<{ program: string }>({
  program: [PARLOUR, { option: true }],
  async baseURL({ program }, use, testInfo) {
    const shared = { ...process.env };
    const tearDown = await startStack(testInfo.outputPath("logs"), program);
    await use(process.env.PARLOUR_E2E_URL);
    await tearDown();
    Object.assign(process.env, shared);
  },
});

export { expect };
