import { useRules } from "@/games/useRules";

/** A table for two starts as soon as it is full, unless that leaves no time to choose a role. */
export function useAutoStart(game: string, seats: number): boolean {
  return !useRules(game, seats)?.roles.length && seats === 2;
}
