import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { type Search, takesRanges, usualSearch } from "./aims";

export const KINDS = ["tournament", "league", "compare", "tune", "audit"] as const;
export type Kind = (typeof KINDS)[number];
export const EFFORTS = ["quick", "normal", "deep"] as const;
export const LONGEST_NAME = 32;

export interface AuditSize {
  effort: (typeof EFFORTS)[number];
  /** 0 leaves the numbers of seats to the effort. */
  auditPlayers: number;
}

/** The form's content. Numbers are text, as they were typed. */
export interface Draft extends Search, AuditSize {
  name: string;
  game: Game;
  /** Of a game from the studio. 0 is the newest, and for the base the same one. */
  version: number;
  baseVersion: number;
  kind: Kind;
  bots: string[];
  /** The seats of a league's matches. Any other kind has one for each bot. */
  players: number;
  games: string;
  seed: string;
  variant: string;
  base: string;
  people: boolean;
}

export type ExperimentSpec = Partial<Omit<Spec, "$typeName" | "$unknown">>;

/** A game that no bot can search has only `random`. */
const quickBot = ({ bots }: Game) => (bots.includes("greedy") ? "greedy" : "random");
const SEARCHING_BOT = "mcts:20";

/**
 * Where nothing is hidden, `greedy` with a single profile may play the same few matches again and
 * again. A search varies them, but would take minutes in a script game.
 */
function usualBot(game: Game): string {
  const isRepetitive = !game.hasSecrets && game.profiles.length === 1 && !game.scripted;
  return isRepetitive && game.bots.includes("mcts") ? SEARCHING_BOT : quickBot(game);
}

const USUAL_MATCHES = 4800;
const USUAL_MATCHES_OF_A_PAIR = 300;
const USUAL_MATCHES_OF_A_FINALIST = 600;
const MOST_LEAGUE_BOTS = 16;
const MOST_USUAL_PROFILES = 4;

export const kindOf = (text: string | null): Kind =>
  KINDS.find((kind) => kind === text?.toLowerCase()) ?? "tournament";

/** Whether the form can order the like of this. */
export const fitsForm = ({ baseGame }: Spec) => !baseGame;

export function seatsOf({ kind, bots, players, auditPlayers }: Draft): number {
  if (kind === "audit") return auditPlayers;
  return kind === "league" ? players : bots.length;
}

/** The matches in which every bot has had every seat. A league's pair swaps its seats once. */
export const rotationOf = ({ kind, bots }: Draft) => (kind === "league" ? 2 : bots.length);

/** The numbers of seats that a league can have. A game for one has none. */
export const leagueSeats = (game: Game) => seatCounts(game).filter((seats) => seats > 1);

export const seatCounts = ({ minSeats, maxSeats }: Game) =>
  Array.from({ length: maxSeats - minSeats + 1 }, (_, extra) => minSeats + extra);

/** The fewest and the most bots that the game and the kind allow. */
export function botRange({ game, kind }: Pick<Draft, "game" | "kind">): [number, number] {
  return kind === "league" ? [2, MOST_LEAGUE_BOTS] : [game.minSeats, game.maxSeats];
}

/** The matches in all, but for a tuning: every pair of a league, and both sides of a comparison. */
export function matchesOf({ kind, bots, games }: Draft): number {
  const pairs = (bots.length * (bots.length - 1)) / 2;
  const times: Partial<Record<Kind, number>> = { league: pairs, compare: 2 };
  return (Number(games) || 0) * (times[kind] ?? 1);
}

/** An experiment that is quick, and has something to show. */
export function usualDraft(game: Game, wanted: Kind): Draft {
  const [players] = leagueSeats(game);
  const kind = wanted === "league" && !players ? "tournament" : wanted;
  const [fewest] = botRange({ game, kind });
  const league = kind === "league";
  const usual = league ? quickBot(game) : usualBot(game);
  const profiles = game.profiles.slice(1, MOST_USUAL_PROFILES).map((one) => `${usual}:${one}`);
  const rivals =
    profiles.length > 0 ? profiles : usual === "random" ? [usual] : [SEARCHING_BOT, "random"];
  const table = Array.from({ length: fewest }, (_, seat) => profiles[seat - 1] ?? usual);
  const matches = kind === "tune" ? USUAL_MATCHES_OF_A_FINALIST : USUAL_MATCHES;
  return {
    name: "",
    game,
    version: 0,
    baseVersion: 0,
    kind,
    bots: league ? [usual, ...rivals] : table,
    players: players ?? 1,
    games: `${league ? USUAL_MATCHES_OF_A_PAIR : wholeRotations(matches, fewest)}`,
    seed: "1",
    variant: "",
    base: "",
    people: false,
    effort: "quick",
    auditPlayers: 0,
    ...usualSearch(game),
  };
}

/** The tournament that sets people's matches beside those of the usual bots. */
export function peopleSpec(game: Game, variant: string, seats?: number): ExperimentSpec {
  const usual = { ...usualDraft(game, "tournament"), bots: [], variant, people: true };
  return specOf(withBotCount(usual, seats ?? usual.players));
}

/** Another kind keeps what was chosen, as far as it means the same there. */
export function withKind(draft: Draft, kind: Kind): Draft {
  const usual = usualDraft(draft.game, kind);
  const changes = (one: Kind) => kind === one || draft.kind === one;
  if (changes("league")) return { ...draft, kind, bots: usual.bots, games: usual.games };
  if (!changes("tune")) return { ...draft, kind };
  return withBotCount({ ...draft, kind, games: usual.games }, draft.bots.length);
}

/** Bots and rules belong to a game. The numbers are kept, as far as its seats allow. */
export function withGame(draft: Draft, game: Game): Draft {
  const { name, games, seed, people, effort } = draft;
  const usual = usualDraft(game, draft.kind);
  return withBotCount({ ...usual, name, games, seed, people, effort }, usual.bots.length);
}

/** More or fewer bots, and the nearest number of matches that fills whole rotations. */
export function withBotCount(draft: Draft, count: number): Draft {
  const bots = Array.from(
    { length: count },
    (_, index) => draft.bots[index] ?? usualBot(draft.game),
  );
  const rotation = rotationOf({ ...draft, bots });
  return { ...draft, bots, games: `${wholeRotations(Number(draft.games), rotation)}` };
}

function wholeRotations(matches: number, seats: number): number {
  return Math.max(Math.round(matches / seats) || 0, 1) * seats;
}

export const isSeed = (text: string) => /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n;

/** What to ask of the server, once the form's numbers are valid. */
export function specOf(draft: Draft): ExperimentSpec {
  const { game, version, kind, bots, variant, aim } = draft;
  const any = {
    game: game.id,
    version,
    kind,
    players: seatsOf(draft),
    seed: BigInt(draft.seed),
    variant,
  };
  const played = { ...any, bots, games: BigInt(Number(draft.games)) };
  switch (kind) {
    case "tournament":
      return { ...played, people: draft.people };
    case "league":
      return played;
    case "compare":
      return { ...played, base: draft.base, baseVersion: draft.baseVersion };
    case "tune":
      return { ...played, aim, ranges: takesRanges(aim) ? [draft.ranges] : [] };
    case "audit":
      return { ...any, effort: draft.effort };
  }
}

type Fields = Omit<ExperimentSpec, "games" | "seed"> & {
  name?: string;
  games?: bigint | string;
  seed?: bigint | string;
};

function formQuery(fields: Fields) {
  const query = new URLSearchParams();
  const { kind, ranges, people } = fields;
  const typed = kind === "audit" ? ([] as const) : (["bots", "games"] as const);
  for (const field of ["game", "kind", ...typed, "seed", "variant", "base"] as const) {
    if (fields[field] !== undefined) query.set(field, `${fields[field]}`);
  }
  const players = (kind === "league" || kind === "audit") && fields.players;
  const { name, version, baseVersion: base_version, aim, effort } = fields;
  const others = { name, version, base_version, players, aim, effort, people: people && 1 };
  for (const [key, value] of Object.entries({ ...others, ranges: ranges?.join(";") })) {
    if (value) query.set(key, `${value}`);
  }
  return query;
}

/** The address of the form, filled in. */
export const formPath = (spec: Fields) => `/lab?${formQuery(spec)}`;

/** As `formPath`, but the form cuts the matches down to what its reader may order. */
export const fittedFormPath = (spec: Fields) => `${formPath(spec)}&fit=1`;

/** The query that `readDraft` turns back into this draft, valid or not. */
export function writeDraft(draft: Draft): URLSearchParams {
  const { game, kind, aim, ranges, effort, ...rest } = draft;
  const own = kind === "tune" ? { aim, ranges: [ranges] } : kind === "audit" ? { effort } : {};
  return formQuery({ ...rest, ...own, game: game.id, kind, players: seatsOf(draft) });
}

/**
 * Reads the query of such an address. With no game in it, the one with the most rules to change is
 * chosen, and a script game before any other.
 */
export function readDraft(query: URLSearchParams, games: readonly Game[]): Draft | undefined {
  const settings = (game: Game) => game.variantKeys.flatMap((key) => key.defaults).length;
  const game =
    games.find(({ id }) => id === query.get("game")) ??
    games.toSorted((a, b) => +b.scripted - +a.scripted || settings(b) - settings(a))[0];
  if (!game) return undefined;
  const usual = usualDraft(game, kindOf(query.get("kind")));
  const [fewest, most] = botRange(usual);
  const bots = query.get("bots")?.match(/[^,\s]+/g) ?? [];
  const typed = (field: "name" | "games" | "seed" | "variant" | "base" | "aim" | "ranges") =>
    query.get(field) ?? usual[field];
  const number = (key: string) => Number(/^\d{1,9}$/.exec(query.get(key) ?? "")?.[0] ?? 0);
  const players = (counts: number[]) => counts.find((seats) => seats === number("players"));
  return {
    ...usual,
    bots: bots.length >= fewest && bots.length <= most ? bots : usual.bots,
    name: typed("name"),
    version: number("version"),
    baseVersion: number("base_version"),
    players: (usual.kind === "league" && players(leagueSeats(game))) || usual.players,
    auditPlayers: (usual.kind === "audit" && players(seatCounts(game))) || 0,
    effort: EFFORTS.find((effort) => effort === query.get("effort")) ?? usual.effort,
    aim: typed("aim"),
    ranges: typed("ranges"),
    games: typed("games"),
    seed: typed("seed"),
    variant: typed("variant"),
    base: typed("base"),
    people: query.get("people") === "1",
  };
}
