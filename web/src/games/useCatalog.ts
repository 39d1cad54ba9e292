import { useQuery } from "@tanstack/react-query";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { type Game, GameService, type ListGamesResponse } from "@/gen/parlour/rooms/v1/games_pb";
import { locale } from "@/i18n/locale";
import { createText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { findCard } from "./registry";

/** A designer may save a script game at any time, so what is known of one soon goes stale. */
export const SCRIPTS_STALE_MS = 3000;

const hasScripts = (listing: ListGamesResponse | undefined) =>
  !!listing &&
  (listing.games.some(({ scripted }) => scripted) || listing.refusedFolders.length > 0);

function useListing<Part>(select: (listing: ListGamesResponse) => Part, live: boolean) {
  const client = useClient(GameService);
  return useQuery({
    queryKey: ["games"],
    staleTime: ({ state }) =>
      hasScripts(state.data) ? SCRIPTS_STALE_MS : Number.POSITIVE_INFINITY,
    refetchInterval: ({ state }) => live && hasScripts(state.data) && SCRIPTS_STALE_MS,
    // Someone who comes back from an editor may have added the first script game.
    refetchOnWindowFocus: live ? "always" : true,
    queryFn: () => client.listGames({ pageSize: LARGEST_PAGE }),
    select,
  });
}

/** The server's description of every game. A `live` one follows designers' saves. */
export function useCatalog({ live = false } = {}) {
  return useListing(({ games }) => games, live);
}

/** The folders of script games that have never loaded. */
export function useRefusedFolders() {
  return useListing(({ refusedFolders }) => refusedFolders, false).data ?? [];
}

export function useListedGame(id: string): Game | undefined {
  return useCatalog().data?.find((game) => game.id === id);
}

/** `unlisted` is the name of a game that is no longer on offer. */
export function useGameName(id: string, unlisted = ""): string {
  const lang = useStore(locale);
  const card = findCard(id);
  const listed = useListedGame(id);
  return card ? createText(card.messages, lang)("name") : (listed?.name ?? (unlisted || id));
}
