import type { RulesSheet } from "@/gen/games/script";

export function pictureUrl({ game, version }: RulesSheet, picture: string): string {
  const [id, file] = [game, picture].map(encodeURIComponent);
  return `/api/games/${id}/versions/${version}/pictures/${file}`;
}
