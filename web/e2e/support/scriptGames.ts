import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PARLOUR, ROOT } from "./programs";
import { startStack } from "./stack";
import { test } from "./test";

interface Site {
  url: string | undefined;
  /** A copy of the games' folders, which a test may change as a designer would. */
  games: string;
}

/** For tests on a site that serves the examples and `e2e/games`. Each worker starts one. */
export const testWithScriptGames = test.extend<object, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use, { workerIndex }) => {
      const games = mkdtempSync(join(tmpdir(), "parlour-games-"));
      for (const source of ["examples/games", "web/e2e/games"]) {
        cpSync(join(ROOT, source), games, { recursive: true });
      }
      // Home would read its long sheet in every test.
      rmSync(join(games, "huge"), { recursive: true });
      const shared = { ...process.env };
      const logs = join(ROOT, `web/test-results/logs/script-games-${workerIndex}`);
      const tearDown = await startStack(logs, PARLOUR, { PARLOUR_GAMES: games });
      const url = process.env.PARLOUR_E2E_URL;
      Object.assign(process.env, shared);
      await use({ url, games });
      await tearDown();
      rmSync(games, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
});
