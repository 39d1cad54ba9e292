import type { Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { memberName } from "../../new-table/variantKeys";

export const KINDS = ["tournament", "league", "compare"] as const;
export type Kind = (typeof KINDS)[number];

/** The form's content. Numbers are text, as they were typed. */
export interface Draft {
  game: Game;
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

export type ExperimentSpec = Pick<Spec, keyof Draft>;

/** A game that no bot can search has only `random`. */
const usualBot = ({ bots }: Game) => (bots.includes("greedy") ? "greedy" : "random");
const USUAL_MATCHES = 4800;
const USUAL_MATCHES_OF_A_PAIR = 300;
const MOST_LEAGUE_BOTS = 16;
const MOST_USUAL_PROFILES = 4;

const kindOf = (text: string | null): Kind =>
  KINDS.find((kind) => kind === text?.toLowerCase()) ?? "tournament";

/** Whether the form can order the like of this. */
export const fitsForm = ({ kind, baseGame }: Spec) =>
  KINDS.some((one) => one === kind) && !baseGame;

export const seatsOf = ({ kind, bots, players }: Draft) =>
  kind === "league" ? players : bots.length;

/** The matches in which every bot has had every seat. A league's pair swaps its seats once. */
export const rotationOf = ({ kind, bots }: Draft) => (kind === "league" ? 2 : bots.length);

/** The numbers of seats that a league can have. A game for one has none. */
export function leagueSeats({ minSeats, maxSeats }: Game): number[] {
  const fewest = Math.max(minSeats, 2);
  return Array.from({ length: maxSeats - fewest + 1 }, (_, extra) => fewest + extra);
}

/** The fewest and the most bots that the game and the kind allow. */
export function botRange({ game, kind }: Pick<Draft, "game" | "kind">): [number, number] {
  return kind === "league" ? [2, MOST_LEAGUE_BOTS] : [game.minSeats, game.maxSeats];
}

/** The matches in all: every pair of a league, and both sides of a comparison. */
export function matchesOf({ kind, bots, games }: Draft): number {
  const pairs = (bots.length * (bots.length - 1)) / 2;
  return (Number(games) || 0) * { tournament: 1, league: pairs, compare: 2 }[kind];
}

/** An experiment that is quick, and has something to show. */
export function usualDraft(game: Game, wanted: Kind): Draft {
  const [players] = leagueSeats(game);
  const kind = wanted === "league" && !players ? "tournament" : wanted;
  const [fewest] = botRange({ game, kind });
  const usual = usualBot(game);
  const profiles = game.profiles.slice(1, MOST_USUAL_PROFILES).map((one) => `${usual}:${one}`);
  const rivals =
    profiles.length > 0 ? profiles : usual === "random" ? [usual] : ["mcts:20", "random"];
  const table = Array.from({ length: fewest }, (_, seat) => profiles[seat - 1] ?? usual);
  const league = kind === "league";
  return {
    game,
    kind,
    bots: league ? [usual, ...rivals] : table,
    players: players ?? 1,
    games: `${league ? USUAL_MATCHES_OF_A_PAIR : wholeRotations(USUAL_MATCHES, fewest)}`,
    seed: "1",
    variant: kind === "compare" ? sampleVariant(game) : "",
    base: "",
    people: false,
  };
}

/** A small change to the game's first rule, so that a comparison has two sides. */
function sampleVariant({ variantKeys: [key] }: Game): string {
  const [standard] = key?.defaults ?? [];
  if (!key || !standard) return "";
  const { kind } = key;
  let other: string | number | undefined;
  if (kind.case === "choice") other = kind.value.options.find((option) => option !== standard);
  if (kind.case === "integer" || kind.case === "number") {
    other = +standard + (+standard + 1 <= kind.value.max ? 1 : -1);
  }
  return other === undefined ? "" : `${memberName(key, 0)}=${other}`;
}

/** Another kind keeps what was chosen, as far as it means the same there. */
export function withKind(draft: Draft, kind: Kind): Draft {
  const usual = usualDraft(draft.game, kind);
  const { bots, games } = kind === "league" || draft.kind === "league" ? usual : draft;
  const untouched = draft.variant === usualDraft(draft.game, draft.kind).variant;
  return { ...draft, kind, bots, games, variant: untouched ? usual.variant : draft.variant };
}

/** Bots and rules belong to a game. The numbers are kept, as far as its seats allow. */
export function withGame(draft: Draft, game: Game): Draft {
  const { games, seed, people } = draft;
  const usual = usualDraft(game, draft.kind);
  return withBotCount({ ...usual, games, seed, people }, usual.bots.length);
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
  const { game, kind, bots, games, seed, variant, base, people } = draft;
  return {
    game: game.id,
    kind,
    bots,
    players: seatsOf(draft),
    games: BigInt(Number(games)),
    seed: BigInt(seed),
    variant,
    base: kind === "compare" ? base : "",
    people: kind === "tournament" && people,
  };
}

function formQuery(fields: Partial<ExperimentSpec> | (Omit<Draft, "game"> & { game: string })) {
  const query = new URLSearchParams();
  for (const field of ["game", "kind", "bots", "games", "seed", "variant", "base"] as const) {
    if (fields[field] !== undefined) query.set(field, `${fields[field]}`);
  }
  if (fields.kind === "league" && fields.players) query.set("players", `${fields.players}`);
  if (fields.people) query.set("people", "1");
  return query;
}

/** The address of the form, filled in. */
export const formPath = (spec: Partial<ExperimentSpec>) => `/lab?${formQuery(spec)}`;

/** The query that `readDraft` turns back into this draft, valid or not. */
export const writeDraft = (draft: Draft) => formQuery({ ...draft, game: draft.game.id });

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
  const typed = (field: "games" | "seed" | "variant" | "base") => query.get(field) ?? usual[field];
  return {
    ...usual,
    bots: bots.length >= fewest && bots.length <= most ? bots : usual.bots,
    players:
      leagueSeats(game).find((seats) => `${seats}` === query.get("players")) ?? usual.players,
    games: typed("games"),
    seed: typed("seed"),
    variant: typed("variant"),
    base: typed("base"),
    people: query.get("people") === "1",
  };
}
