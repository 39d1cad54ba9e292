import type { RulesSheet } from "@/gen/games/script";

export function pictureUrl(
  { game, version }: Pick<RulesSheet, "game" | "version">,
  picture: string,
): string {
  const [id, file] = [game, picture].map(encodeURIComponent);
  // A sheet from the studio's own table has no rules version.
  if (version === 0) return `/api/studio/games/${id}/pictures/${file}`;
  return `/api/games/${id}/versions/${version}/pictures/${file}`;
}
