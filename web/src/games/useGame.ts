import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { type Game, GameService } from "@/gen/parlour/rooms/v1/games_pb";
import { readJson } from "@/lib/shape";
import type { GameModule } from "./contract";
import { findCard, loadOwnModule } from "./registry";
import { isScriptSheet } from "./script/isScriptSheet";
import { SCRIPTS_STALE_MS, useListedGame } from "./useCatalog";

export interface Rules {
  game: string;
  /** 0 stands for the game's fewest. */
  seats: number;
  variant: string;
  /** Absent or 0 for the current rules. */
  rulesVersion?: number;
  /** The match that is played under them. It keeps its sheet when a designer saves a change. */
  matchId?: string;
}

/** A game's module with the rules sheet of one variant: all that its board needs but a position. */
export interface LoadedGame {
  module: GameModule;
  sheet: unknown;
  /** The game in this version, which the catalog may not list. */
  description?: Game | undefined;
}

/** A game without a folder gets the table that all script games share, or else the plain one. */
async function loadSharedModule(sheetJson: string): Promise<GameModule> {
  const loading = isScriptSheet(sheetJson) ? import("./script/module") : import("./plain/module");
  return (await loading).default;
}

export function useGame({ game, seats, variant, rulesVersion = 0, matchId = "" }: Rules) {
  const games = useClient(GameService);
  const listed = useListedGame(game);
  const mayChange = !findCard(game);
  const followsSaves = mayChange && !matchId && rulesVersion === 0;
  // A match's sheet is read once, though its version gets a number when a newer one is saved.
  const edition =
    mayChange && matchId ? matchId : [rulesVersion, followsSaves && listed?.rulesVersion];
  return useQuery({
    queryKey: ["game", game, seats, variant, edition],
    // A new `rules.md` or picture makes no new version.
    staleTime: followsSaves ? SCRIPTS_STALE_MS : Number.POSITIVE_INFINITY,
    placeholderData: (last, query) => {
      const [, lastGame, lastSeats, lastVariant] = query?.queryKey ?? [];
      const isSame = lastGame === game && lastSeats === seats && lastVariant === variant;
      return followsSaves && isSame ? last : undefined;
    },
    async queryFn(): Promise<LoadedGame> {
      const [own, { sheetJson, description }] = await Promise.all([
        loadOwnModule(game),
        games.getRules({ game, seats, variant, rulesVersion }),
      ]);
      const module = own ?? (await loadSharedModule(sheetJson));
      return { module, sheet: readJson(module.shapes.sheet, sheetJson), description };
    },
  });
}
