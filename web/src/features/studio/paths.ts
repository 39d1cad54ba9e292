/** A match on the designer's own table. */
export interface TriedMatch {
  /** Absent for the draft. */
  version?: number | undefined;
  seats: number;
  variant: string;
  seed: string;
  moves: readonly string[];
  /** The position to open. By default, the last. */
  at?: number | undefined;
}

export const gamePath = (gameId: string) => `/studio/${encodeURIComponent(gameId)}`;

export const tabPath = (gameId: string, tab: string) => withQuery(gameId, { tab });

/** Opens a file in the editor, and with `line` puts the focus on that line or row. */
export const filePath = (gameId: string, file: string, line = 0) =>
  withQuery(gameId, line > 0 ? { file, line: `${line}` } : { file });

/** Opens the sheet that has a card of this name or id, at its row. */
export const cardPath = (gameId: string, card: string) => withQuery(gameId, { card });

/** Opens a match on the designer's table. It lies in the fragment, which has no limit of length. */
export function matchPath(gameId: string, { moves, ...match }: TriedMatch): string {
  const given = Object.entries(match).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`]],
  );
  return `${tabPath(gameId, "try")}#${new URLSearchParams([...given, ["moves", moves.join(" ")]])}`;
}

/** The match in the fragment of a `matchPath`, if there is one. */
export function readMatch(fragment: string): TriedMatch | undefined {
  const query = new URLSearchParams(fragment.replace(/^#/, ""));
  const number = (key: string) => {
    const digits = query.get(key) ?? "";
    return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
  };
  const [seats, seed] = [number("seats"), query.get("seed")];
  if (!seats || !seed || !/^\d{1,20}$/.test(seed)) return undefined;
  return {
    version: number("version"),
    seats,
    variant: query.get("variant") ?? "",
    seed,
    moves: query.get("moves")?.split(" ").filter(Boolean) ?? [],
    at: number("at"),
  };
}

function withQuery(gameId: string, query: Record<string, string>) {
  return `${gamePath(gameId)}?${new URLSearchParams(query)}`;
}
