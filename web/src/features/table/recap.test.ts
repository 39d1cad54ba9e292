import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { isTakenBack, type Position } from "@/games/position";
import { LastMoveSchema, Mover } from "@/gen/parlour/rooms/v1/matches_pb";
import { LOG_LENGTH } from "./playback";
import { recapOf } from "./recap";

/** A log, newest first, from entries such as `0` (a move), `0s` (a stand-in's) and `0<2` (back to 2). */
function log(entries: string): Position[] {
  const positions = entries.split(" ").map((entry, index): Position => {
    const seat = Number(entry[0]);
    const blank = { number: index + 1, toAct: [], roles: [], teams: [], view: null, event: null };
    if (entry[1] === "<") {
      const takeback = { seat, toPosition: Number(entry.slice(2)) };
      return { ...blank, lastMove: undefined, takeback };
    }
    const mover = entry[1] === "s" ? Mover.STAND_IN : Mover.UNSPECIFIED;
    return { ...blank, lastMove: create(LastMoveSchema, { seat, mover }) };
  });
  return positions.reverse().slice(0, LOG_LENGTH);
}

function missedBySeat0(latest: Position[]) {
  const recap = recapOf(latest, [0]);
  return recap && [recap.start?.number, recap.moves.map(({ number }) => number)];
}

it.each([
  ["the others' moves", "0 1 2 0 1 2", [4, [5, 6]]],
  ["nothing after one's own move", "0 1 0", undefined],
  ["a stand-in's move at one's own seat", "0 1 0s 1", [1, [2, 3, 4]]],
  ["another's takeback", "0 1 1<1 1", [1, [2, 3, 4]]],
  ["nothing after one's own takeback", "0 1 0<0", undefined],
  ["all moves, before one's first", "1 2", [undefined, [1, 2]]],
])("tells %s", (_, entries, expected) => {
  expect(missedBySeat0(log(entries))).toEqual(expected);
});

it("waits for moves that are still being loaded", () => {
  expect(missedBySeat0(log("0 1 2 3").filter(({ number }) => number !== 3))).toBeUndefined();
  expect(missedBySeat0(log("1 0 1").slice(0, 1))).toBeUndefined();
});

it("tells as much as the log holds of a longer absence", () => {
  const recap = recapOf(log(`0${" 1".repeat(LOG_LENGTH + 5)}`), [0]);
  expect([recap?.start, recap?.moves.length]).toEqual([undefined, LOG_LENGTH]);
});

it("knows which moves have been taken back, also by one takeback after another", () => {
  const latest = log("0 1 0 1 0 1 0<4 0<2 0");
  const moves = latest.filter(({ lastMove }) => lastMove).map(({ number }) => number);
  expect(moves.filter((number) => !isTakenBack(number, latest))).toEqual([9, 2, 1]);
});
