import type { CountSeries, DurationSeries } from "@/gen/parlour/common/v1/figures_pb";
import type { PlayerBlocks } from "@/gen/parlour/friends/v1/admin_pb";
import type { PlayerIgnores } from "@/gen/parlour/lobby/v1/admin_pb";
import type { KeyOf } from "@/i18n/messages";
import type { messages } from "./messages";

export type Word = KeyOf<typeof messages>;

/** Who or what a row is about. */
export type Subject = { day: string } | { game: string } | { player: { id: string; name: string } };

export interface Column {
  heading: Word;
  unit: "count" | "seconds";
}

/** The figures behind a chart, its table and its file. */
export interface Dataset {
  subject: "day" | "game" | "player";
  columns: Column[];
  /** A value is absent where there is nothing to measure, or its service gave no answer. */
  rows: { subject: Subject; values: (number | undefined)[] }[];
}

const counted = (heading: Word): Column => ({ heading, unit: "count" });

export function durationDataset(days: string[], series: DurationSeries | undefined): Dataset {
  const found = new Map(series?.days.map(({ date, durations }) => [date, durations]));
  return {
    subject: "day",
    columns: [
      { heading: "median", unit: "seconds" },
      { heading: "p90", unit: "seconds" },
      counted("times"),
    ],
    rows: days.map((day) => {
      const { medianSeconds, p90Seconds, count = 0 } = found.get(day) ?? {};
      return { subject: { day }, values: [medianSeconds, p90Seconds, count] };
    }),
  };
}

export type Counts = [heading: Word, series: CountSeries | undefined][];

export function countDataset(days: string[], counts: Counts): Dataset {
  const found = counts.map(([, all]) => new Map(all?.days.map(({ date, count }) => [date, count])));
  return {
    subject: "day",
    columns: counts.map(([heading]) => counted(heading)),
    rows: days.map((day) => ({ subject: { day }, values: found.map((on) => on.get(day) ?? 0) })),
  };
}

export function gameDataset(
  games: { game: string; finished: number; abandoned: number }[],
): Dataset {
  return {
    subject: "game",
    columns: [counted("finished"), counted("abandoned")],
    rows: games
      .map(({ game, finished, abandoned }) => ({
        subject: { game },
        values: [finished, abandoned],
      }))
      .sort(largestFirst),
  };
}

const OFFERS = [
  "invitationsDeclined",
  "invitationsUnanswered",
  "challengesDeclined",
  "challengesUnanswered",
] as const;

/** A service's list, which is absent if the service gave none. */
type Listed<Entry> = { players: Entry[]; truncated: boolean } | undefined;

/** Joins the blocks that `friends` counts with the offers that `lobby` does. */
export function ignoreDataset(
  side: "made" | "received",
  blocks: Listed<PlayerBlocks>,
  offers: Listed<PlayerIgnores>,
): Dataset {
  const blocksOf = new Map(blocks?.players.map((entry) => [entry.player?.id, entry[side]]));
  const offersOf = new Map(offers?.players.map((entry) => [entry.player?.id, entry[side]]));
  const listed = [...(blocks?.players ?? []), ...(offers?.players ?? [])];
  const names = new Map(listed.flatMap(({ player }) => (player ? [[player.id, player.name]] : [])));
  // Only a whole list shows that a player who is not on it has none.
  const unlisted = (list: Listed<unknown>) => (list && !list.truncated ? 0 : undefined);
  const rows = [...names].map(([id, name]) => ({
    subject: { player: { id, name } },
    values: [
      blocksOf.get(id) ?? unlisted(blocks),
      ...OFFERS.map((key) =>
        offersOf.has(id) ? (offersOf.get(id)?.[key] ?? 0) : unlisted(offers),
      ),
    ],
  }));
  return {
    subject: "player",
    columns: [counted("blocks"), ...OFFERS.map(counted)],
    rows: rows.filter((row) => totalOf(row) > 0).sort(largestFirst),
  };
}

type Row = Dataset["rows"][number];

export const totalOf = ({ values }: Row) =>
  values.reduce((sum: number, value) => sum + (value ?? 0), 0);

const largestFirst = (a: Row, b: Row) => totalOf(b) - totalOf(a);

export function keyOf({ subject }: Row): string {
  if ("player" in subject) return subject.player.id;
  return "day" in subject ? subject.day : subject.game;
}
