/** How much time the players have. At most one of a move's time, a bank and days is set. */
export interface Pace {
  moveSeconds: number;
  bankSeconds: number;
  incrementSeconds: number;
  moveDays: number;
}

export type PaceKind = "none" | "move" | "bank" | "days";

/** The pace alone, from anything that holds one, such as a room's settings. */
export function paceOf(holder: Partial<Pace> = {}): Pace {
  const { moveSeconds = 0, bankSeconds = 0, incrementSeconds = 0, moveDays = 0 } = holder;
  return { moveSeconds, bankSeconds, incrementSeconds, moveDays };
}

export const NO_CLOCK = paceOf();

export function kindOf({ moveSeconds, bankSeconds, moveDays }: Pace): PaceKind {
  if (moveDays > 0) return "days";
  if (bankSeconds > 0) return "bank";
  return moveSeconds > 0 ? "move" : "none";
}

/** Whether the players are expected to stay at the table. */
export function isLive(pace: Pace): boolean {
  return pace.moveSeconds > 0 || pace.bankSeconds > 0;
}

/** A text that tells paces apart: `0`, `30`, `300+3` or `3d`. */
export function paceKey(pace: Pace): string {
  if (pace.moveDays > 0) return `${pace.moveDays}d`;
  return pace.bankSeconds > 0
    ? `${pace.bankSeconds}+${pace.incrementSeconds}`
    : `${pace.moveSeconds}`;
}

/** The pace that has this key. Any other text means no clock. */
export function paceFromKey(key: string): Pace {
  const [, amount, days, increment] = /^(\d+)(?:(d)|\+(\d+))?$/.exec(key) ?? [];
  const count = Number(amount ?? 0);
  if (days) return paceOf({ moveDays: count });
  if (increment) return paceOf({ bankSeconds: count, incrementSeconds: Number(increment) });
  return paceOf({ moveSeconds: count });
}
