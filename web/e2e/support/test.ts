import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";

interface Fixtures {
  /** Opens a page in a browser of its own, which makes it another guest. */
  newVisitor(): Promise<Page>;
  /** Crashes and breaches of the content security policy, any of which fails the test. */
  faults: string[];
}

function collectFaults(context: BrowserContext, faults: string[]) {
  context.on("weberror", (crash) => faults.push(crash.error().message));
  context.on("console", (message) => {
    if (/Content Security Policy|@formatjs/.test(message.text())) faults.push(message.text());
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
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      collectFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
