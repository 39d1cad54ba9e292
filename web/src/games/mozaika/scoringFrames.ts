import {
  BONUS_KINDS,
  type BonusKind,
  type Event,
  type Placement,
  type Player,
  type View,
} from "./shapes";

const PICK_MS = 1000;
const DEAL_MS = 700;
const STEP_MS = { tile: 650, floor: 750, bonus: 1100 };

/** One step of scoring. `score` is the seat's score after it. */
export type ScoringStep = { seat: number; points: number; score: number } & (
  | { kind: "tile"; tile: Placement }
  | { kind: "floor" }
  | { kind: "bonus"; bonus: BonusKind; count: number }
);

/** What the table shows for a while, between a round's last pick and the next position. */
export interface Frame {
  view: View;
  scoringStep?: ScoringStep;
  ms: number;
}

/** Seat by seat the tiles and then the floor; after that, seat by seat, the bonuses. */
function scoringStepsOf({ scoring, bonuses }: Event): ScoringStep[] {
  const [round, ending]: [ScoringStep[], ScoringStep[]] = [[], []];
  for (const [seat, { before, tiles, penalty, score: afterFloor }] of (scoring ?? []).entries()) {
    let score = before.score;
    for (const tile of tiles) {
      score += tile.points;
      round.push({ kind: "tile", seat, tile, points: tile.points, score });
    }
    score = afterFloor;
    if (penalty > 0) round.push({ kind: "floor", seat, points: -penalty, score });
    for (const bonus of BONUS_KINDS) {
      const { count = 0, points = 0 } = bonuses?.[seat]?.[bonus] ?? {};
      score += points;
      if (points > 0) ending.push({ kind: "bonus", seat, bonus, count, points, score });
    }
  }
  return [...round, ...ending];
}

function replaced<T>(list: T[], place: number, change: (item: T) => T): T[] {
  return list.map((item, index) => (index === place ? change(item) : item));
}

function after(player: Player, scoringStep: ScoringStep): Player {
  const scored = { ...player, score: scoringStep.score };
  if (scoringStep.kind !== "tile") return { ...scored, floor: [] };
  const { row, column, colour } = scoringStep.tile;
  return {
    ...scored,
    rows: replaced(player.rows, row, () => []),
    wall: replaced(player.wall, row, (cells) => replaced(cells, column, () => colour)),
  };
}

/** The frames of a move that ends a round. Any other move has none. */
export function framesOf(previous: View, event: Event): Frame[] {
  if (!event.scoring) return [];
  let view: View = {
    ...previous,
    workshops: previous.workshops.map(() => []),
    centre: [],
    marker: event.pick.marker ? event.pick.seat : previous.marker,
    players: event.scoring.map(({ before }) => before),
  };
  const frames: Frame[] = [{ view, ms: PICK_MS }];
  for (const scoringStep of scoringStepsOf(event)) {
    const change = (how: (player: Player) => Player) => ({
      ...view,
      players: replaced(view.players, scoringStep.seat, how),
    });
    const next = change((player) => after(player, scoringStep));
    // The floor is swept only after its cost has been shown.
    const shown =
      scoringStep.kind === "floor"
        ? change((player) => ({ ...player, score: scoringStep.score }))
        : next;
    frames.push({ view: shown, scoringStep, ms: STEP_MS[scoringStep.kind] });
    view = next;
  }
  return frames;
}

export function duration(event: Event): number {
  const scoring = scoringStepsOf(event).reduce((ms, { kind }) => ms + STEP_MS[kind], 0);
  return PICK_MS + scoring + (event.scoring ? DEAL_MS : 0);
}

/** Whether a cell is in one of the two runs that a tile scores. */
export function isInRuns(tile: Placement, row: number, column: number): boolean {
  const within = ({ start, length }: Placement["across"], place: number) =>
    place >= start && place < start + length;
  return (
    (row === tile.row && within(tile.across, column)) ||
    (column === tile.column && within(tile.down, row))
  );
}
