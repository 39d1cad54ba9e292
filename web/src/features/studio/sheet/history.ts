import { isSame, type Rows } from "../draft/content";

const MOST_UNDONE = 200;

/** The steps that led to `rows`, and those that were taken back. */
export interface History {
  rows: Rows;
  past: Rows[];
  undone: Rows[];
}

export const startAt = (rows: Rows): History => ({ rows, past: [], undone: [] });

/** Rows that came from elsewhere have no history: an undo would save an old sheet over them. */
export const historyOf = (rows: Rows, known: History): History =>
  isSame(rows, known.rows) ? known : startAt(rows);

export const withStep = ({ rows, past }: History, next: Rows): History => ({
  rows: next,
  past: [...past.slice(-MOST_UNDONE), rows],
  undone: [],
});

/** Undoes or redoes a step, if there is one. */
export function travelled(history: History, from: "past" | "undone"): History | undefined {
  const to = from === "past" ? "undone" : "past";
  const rows = history[from].at(-1);
  if (!rows) return undefined;
  return {
    ...history,
    rows,
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], history.rows],
  };
}
