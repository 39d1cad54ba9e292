import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { becomeDesigner } from "./accounts";
import { callsAs } from "./rpc";

/** Two moves make a match. The first seat takes the pearl, and nearly always wins. */
export const STALL = {
  "cards.csv": "name,count,points\nPearl,1,5\nShell,2,1\nPebble,2,1\nCoral,2,1\n",
  "game.luau": `
    local game = parlour.game { name = "Stall", seats = 2 }
    local market = game.zone("market", { cards = game.sheet "cards.csv" })
    local own = game.zone("own", { per_seat = true })
    local points = game.counter("points", { per_seat = true, score = true })
    local function take(seat, card)
      points[seat] += card.points + game.roll(6)
      if seat == 2 then game.finish(points) else game.next_turn() end
    end
    game.phase("pick", { actions = { take = { from = market, to = own, run = take } } })`,
};

/** Logs the page in as a new designer who has a game of these files, and opens one of its tabs. */
export async function openOwnGame(
  page: Page,
  files: Record<string, string>,
  tab: string,
  title = "",
) {
  const calls = await callsAs(await becomeDesigner(page));
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  const archive = zipSync(Object.fromEntries(entries));
  const { game } = await calls(StudioService.method.createGame, { archive, title });
  await page.goto(`/studio/${game?.id}?tab=${tab}`);
}
