import { useListedGame } from "@/games/useCatalog";

/** Whether bots can look ahead in a game. One that isn't listed is a script, in which they always can. */
export function useIsReviewable(game: string): boolean {
  return useListedGame(game)?.bots.includes("ismcts") ?? true;
}
