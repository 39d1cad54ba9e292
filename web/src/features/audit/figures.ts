import type { Experiment } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Audit, AuditTable, Interval } from "../lab/result/shapes";
import { stateOf } from "../lab/status";

const MOST_VERSIONS = 10;

export const FIGURES = ["firstSeat", "team", "length", "luck", "faults"] as const;
export type Figure = (typeof FIGURES)[number];

export interface Audited {
  version: number;
  audit: Audit;
}

export interface Point {
  version: number;
  value: number;
  /** Absent for a figure that is only counted. */
  interval?: Interval;
}

/**
 * The last finished audit of each size for each of the newest versions, as the designer saved it.
 * The oldest version is first, and within a version the latest audit.
 */
export function latestAudits(newestFirst: Experiment[]): Experiment[] {
  const versionOf = ({ spec }: Experiment) => spec?.version ?? 0;
  // Where no number of players is named, the effort decides which are tried.
  const keyOf = ({ spec }: Experiment) => `${spec?.version} ${spec?.players || spec?.effort}`;
  const usable = newestFirst
    .filter((one) => stateOf(one) === "finished" && !one.spec?.variant)
    .toSorted((a, b) => versionOf(a) - versionOf(b));
  const versions = [...new Set(usable.map(versionOf))].slice(-MOST_VERSIONS);
  return firstOfEach(usable, keyOf).filter((one) => versions.includes(versionOf(one)));
}

const firstOfEach = <T>(all: T[], keyOf: (one: T) => unknown) =>
  all.filter((one) => one === all.find((other) => keyOf(other) === keyOf(one)));

/** Each version's first audit that has a table of so many players. */
function tablesOf(audits: Audited[], players: number) {
  const found = audits.flatMap(({ version, audit }) => {
    const table = audit.tables.find((one) => one.players === players);
    return table ? [{ version, audit, table }] : [];
  });
  return firstOfEach(found, ({ version }) => version);
}

export const fairShareOf = (audits: Audited[], players: number) =>
  tablesOf(audits, players).at(-1)?.table.fair_share;

/** The numbers of players that any of the audits has figures for. */
export const playerCounts = (audits: Audited[]) =>
  [...new Set(audits.flatMap(({ audit }) => audit.tables.map(({ players }) => players)))].toSorted(
    (a, b) => a - b,
  );

/** One figure with so many players, for each version that has it. */
export function pointsOf(audits: Audited[], figure: Figure, players: number): Point[] {
  return tablesOf(audits, players).flatMap(({ version, audit, table }) => {
    const point = read(figure, table, audit);
    return point ? [{ version, ...point }] : [];
  });
}

function read(figure: Figure, table: AuditTable, audit: Audit) {
  const { team, seats, length, luck, players, finished } = table;
  const [first] = finished > 0 && !team ? seats : [];
  switch (figure) {
    case "firstSeat":
      return first && { value: first.mean_score, interval: first.score_interval };
    case "team":
      return team && { value: team.win_rate, interval: team.interval };
    case "length":
      return length && { value: length.mean };
    case "luck":
      return luck;
    case "faults": {
      const found = audit.findings.filter(
        (one) => one.confirmed && one.player_counts.includes(players),
      );
      return { value: found.length };
    }
  }
}
