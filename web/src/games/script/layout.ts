import type { BoardSheet } from "@/gen/games/script";
import type { CounterGroup, Design, Group, ZoneGroup } from "./design";

/** Something that takes up room on the table. */
export type Part =
  | { is: "zones"; group: ZoneGroup }
  | { is: "counters"; group: CounterGroup }
  | { is: "board"; group: CounterGroup; board: BoardSheet };

export interface Layout {
  /** The middle of the table, row by row. */
  rows: Part[][];
  /** What lies before each seat. */
  seat: Part[];
}

/** Whether a group has a place of its own, and doesn't lie on cards or cells. */
export function standsAlone({ show, per, holds_cells }: Group): boolean {
  return show !== "none" && !holds_cells && (per.type === "one" || per.type === "key");
}

/** It stands beside its seat's name. A score that all share lies in the middle. */
export const isSeatScore = ({ is_score, owners }: Group) => is_score && owners !== null;

/** Whether it is one pile or one counter, which fits beside a board. */
export function isSmall({ is, group }: Part): boolean {
  const isOne = group.owners === null && group.per.type === "one";
  return isOne && (is === "counters" || group.show === "pile");
}

/** The designer's rows come first. Then each board has a row, and the last has all else that is shared. */
export function layoutOf({ sheet, counters }: Design): Layout {
  const parts: Part[] = [
    ...sheet.boards.flatMap((board): Part[] => {
      const group = counters.get(board.id);
      return group ? [{ is: "board", group, board }] : [];
    }),
    ...sheet.zones.filter(standsAlone).map((group): Part => ({ is: "zones", group })),
    ...sheet.counters.filter(standsAlone).map((group): Part => ({ is: "counters", group })),
  ];
  const placed = sheet.layout.map((row) =>
    row.flatMap((id) => parts.filter(({ group }) => group.id === id)),
  );
  const rest = parts.filter((part) => !placed.flat().includes(part) && !isSeatScore(part.group));
  const isSeats = ({ group }: Part) => group.owners === sheet.seats;
  const boards = rest.filter(({ is }) => is === "board").map((board) => [board]);
  const shared = rest.filter((part) => part.is !== "board" && !isSeats(part));
  const last = [...((shared.every(isSmall) && boards.pop()) || []), ...shared];
  return {
    rows: [...placed, ...boards, last].filter((row) => row.length > 0),
    seat: rest.filter(isSeats),
  };
}
