import { parse } from "valibot";
import { expect, it } from "vitest";
import { createText } from "@/i18n/useText";
import { messages } from "./messages";
import { remember } from "./recent";
import { duration, framesOf } from "./scoringFrames";
import { type Event, shapes } from "./shapes";
import { describePick, describeScoringStep } from "./words";

const board = (score: number, rows: string[], wall: string[], floor: string) => ({
  score,
  rows: [...rows, "", "", ""],
  wall: [...wall, ".....", ".....", "....."],
  floor,
});
const run = (start: number, length: number) => ({ start, length });
const none = { count: 0, points: 0 };
const noBonuses = { rows: none, columns: none, colours: none };

/** Seat 0 takes the last tiles and completes a wall row; seat 1 can't pay for its floor. */
const lastMove = parse(shapes.event, {
  pick: {
    seat: 0,
    workshop: null,
    colour: "V",
    row: 1,
    placed: 2,
    dropped: 0,
    discarded: 0,
    marker: false,
  },
  scoring: [
    {
      before: board(10, ["B", "VV"], [".YRGV", "....."], ""),
      tiles: [
        { row: 0, column: 0, colour: "B", across: run(0, 5), down: run(0, 1), points: 5 },
        { row: 1, column: 0, colour: "V", across: run(0, 1), down: run(0, 2), points: 2 },
      ],
      penalty: 0,
      score: 17,
    },
    { before: board(1, ["", "R"], [".....", "....."], "1GG"), tiles: [], penalty: 4, score: 0 },
  ],
  bonuses: [{ ...noBonuses, rows: { count: 1, points: 2 } }, noBonuses],
});
const table = { round: 5, turn: 0, marker: 1, workshops: [""], centre: "VV", bag: "", box: "" };
const previous = parse(shapes.view, { ...table, players: [], bonuses: null });
const frames = framesOf(previous, lastMove);

function pickBy(seat: number): Event {
  return { pick: { ...lastMove.pick, seat }, scoring: null, bonuses: null };
}

it("scores tile by tile, then the floor, then the bonuses", () => {
  const t = createText(messages, "en");
  const told = frames.map(({ view, scoringStep }) => [
    scoringStep && describeScoringStep(scoringStep, `Seat ${scoringStep.seat}`, t),
    ...view.players.map(({ score, floor }) => `${score} ${floor.join("")}`.trim()),
  ]);
  expect(told).toEqual([
    [undefined, "10", "1 1GG"],
    ["Seat 0: +5 for 5 across", "15", "1 1GG"],
    ["Seat 0: +2 for 2 down", "17", "1 1GG"],
    ["Seat 1: −4 for the floor", "17", "0 1GG"],
    ["Seat 0: +2 for 1 full row", "19", "0"],
  ]);
});

it("moves one tile to the wall in each frame", () => {
  const { rows, wall } = frames[1]?.view.players[0] ?? { rows: [], wall: [] };
  expect(rows.map((row) => row.join(""))).toEqual(["", "VV", "", "", ""]);
  expect(wall.slice(0, 2).map((row) => row.join(""))).toEqual(["BYRGV", "....."]);
});

it("makes the next position wait for the last frame", () => {
  expect(duration(lastMove)).toBeGreaterThan(frames.reduce((sum, { ms }) => sum + ms, 0));
  expect(framesOf(previous, pickBy(0))).toEqual([]);
});

it("keeps a board's news until its next pick or a jump", () => {
  const [mine, theirs] = [pickBy(0), pickBy(1)];
  const recent = remember(remember(undefined, 9, lastMove), 10, theirs);
  expect(recent.bySeat).toEqual({
    0: { scoring: lastMove.scoring?.[0] },
    1: { pick: theirs.pick },
  });
  expect(remember(recent, 3, mine).bySeat).toEqual({ 0: { pick: mine.pick } });
});

it("counts the tiles that a full floor sends to the box as taken and fallen", () => {
  const pick = { ...lastMove.pick, dropped: 1, discarded: 2 };
  const told = (["en", "de", "pl"] as const).map((language) =>
    describePick(pick, "Ola", createText(messages, language)),
  );
  expect(told).toEqual([
    "Ola takes 5 violet tiles from the centre for row 2; 3 fall to the floor.",
    "Ola nimmt 5 violette Fliesen aus der Mitte für Reihe 2; 3 fallen zu Boden.",
    "Ola bierze 5 fioletowych kafelków ze środka do rzędu 2; 3 spadają na podłogę.",
  ]);
});
