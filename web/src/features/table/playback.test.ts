import { create, type MessageInitShape } from "@bufbuild/protobuf";
import fc from "fast-check";
import * as v from "valibot";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import type { GameModule } from "@/games/contract";
import { RoomSchema } from "@/gen/parlour/rooms/v1/room_pb";
import { ShapeError } from "@/lib/shapeError";
import { LOG_LENGTH, LONGEST_QUEUE, missingFrom, Playback } from "./playback";

const MS = 100;
const module = {
  shapes: { view: v.string(), event: v.object({}), sheet: v.null() },
  duration: () => MS,
} as unknown as GameModule;

function room(position: number, more: MessageInitShape<typeof RoomSchema> = {}) {
  const lastMove = position > 0 ? { eventJson: "{}" } : undefined;
  const base = create(RoomSchema, { position, viewJson: `"view ${position}"`, lastMove });
  return Object.assign(base, more);
}

function setUp({ hasSecrets = false, visible = true, first = room(0) } = {}) {
  const playback = new Playback(first, { module, hasSecrets, isVisible: () => visible });
  const shown = () => {
    const { position, previous, settled, movesStand, log } = playback.playbackState.get();
    return {
      at: position.number,
      previous,
      settled,
      movesStand,
      log: log.map(({ number }) => number),
    };
  };
  return { playback, shown };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("gives each move its time, and offers moves only on the last", () => {
  const { playback, shown } = setUp();
  playback.push(room(1));
  playback.push(room(2));
  expect(shown()).toEqual({
    at: 1,
    previous: "view 0",
    settled: false,
    movesStand: false,
    log: [1],
  });
  vi.advanceTimersByTime(MS);
  expect(shown()).toEqual({
    at: 2,
    previous: "view 1",
    settled: false,
    movesStand: true,
    log: [1, 2],
  });
  vi.advanceTimersByTime(MS);
  expect(shown().settled).toBe(true);
});

it("jumps, with no animation, over a gap, when hidden and when far behind", () => {
  const jumped = { previous: undefined, settled: true, movesStand: true };
  const gap = setUp();
  gap.playback.push(room(3));
  expect(gap.shown()).toEqual({ ...jumped, at: 3, log: [3] });

  const hidden = setUp({ visible: false });
  hidden.playback.push(room(1));
  expect(hidden.shown()).toEqual({ ...jumped, at: 1, log: [1] });

  const behind = setUp();
  for (let at = 1; at <= LONGEST_QUEUE + 2; at++) behind.playback.push(room(at));
  expect(behind.shown()).toMatchObject({ ...jumped, at: LONGEST_QUEUE + 2 });
});

it("takes news that is no move without restarting the animation", () => {
  const { playback } = setUp();
  playback.push(room(1));
  const { position } = playback.playbackState.get();
  playback.push(room(1, { spectators: 2 }));
  expect(playback.playbackState.get()).toMatchObject({
    room: { spectators: 2 },
    previous: "view 0",
  });
  expect(playback.playbackState.get().position.event).toBe(position.event);
});

it("never hands one seat's secrets to another as the previous view", () => {
  const { playback, shown } = setUp({ hasSecrets: true, first: room(0, { viewSeat: 0 }) });
  playback.push(room(1, { viewSeat: 0 }));
  expect(shown().previous).toBe("view 0");
  playback.push(room(2, { viewSeat: 1 }));
  vi.advanceTimersByTime(MS);
  expect(shown()).toMatchObject({ at: 2, previous: undefined });
});

it("refuses a view of the wrong shape", () => {
  const { playback, shown } = setUp();
  for (const viewJson of ["7", "{", ""]) {
    expect(() => playback.push(room(1, { viewJson }))).toThrow(ShapeError);
  }
  expect(shown().at).toBe(0);
});

it("logs each move once and ends on the newest, however updates arrive", () => {
  const arrival = fc.record({ moves: fc.nat(1), wait: fc.nat(2 * MS) });
  fc.assert(
    fc.property(fc.array(arrival, { size: "medium" }), (arrivals) => {
      const { playback, shown } = setUp();
      let newest = 0;
      for (const { moves, wait } of arrivals) {
        newest += moves;
        playback.push(room(newest));
        vi.advanceTimersByTime(wait);
        expect(shown().movesStand).toBe(shown().at === newest);
      }
      vi.runAllTimers();
      const log = Array.from({ length: newest }, (_, index) => index + 1).slice(-LOG_LENGTH);
      expect(shown()).toMatchObject({ at: newest, settled: true, log });
    }),
  );
});

it("knows which recent moves it has missed, before it began and in a gap", () => {
  const missing = ({ playbackState }: Playback) => missingFrom(playbackState.get().log);
  expect(missing(setUp().playback)).toEqual([]);
  const { playback } = setUp({ first: room(3) });
  playback.push(room(6));
  expect(missing(playback)).toEqual([5, 4, 2, 1]);
  playback.push(room(500));
  expect(missing(playback)).toHaveLength(LOG_LENGTH - 1);
});

it("keeps a seat's moves on offer while others' moves of the same step wait to be shown", () => {
  const moved = (position: number, seat: number, toAct: number[]) =>
    room(position, { viewSeat: 0, toAct, lastMove: { seat, eventJson: "{}" } });
  const { playback, shown } = setUp({ first: room(0, { viewSeat: 0, toAct: [0, 1, 2] }) });
  playback.push(moved(1, 1, [0, 2]));
  playback.push(moved(2, 2, [0]));
  expect(shown()).toMatchObject({ at: 1, movesStand: true });
  playback.push(moved(3, 0, [0, 1, 2]));
  expect(shown()).toMatchObject({ at: 1, movesStand: false });
});

it("shows a private move at once, with no event for the game to read", () => {
  const { playback, shown } = setUp();
  playback.push(room(1, { lastMove: { hidden: true, eventJson: "null" } }));
  expect(playback.playbackState.get().position.event).toBeUndefined();
  vi.advanceTimersByTime(0);
  expect(shown().settled).toBe(true);
});

it("jumps to a takeback, past the moves that it undoes, and shows it to the game as no move", () => {
  const { playback, shown } = setUp();
  playback.push(room(1));
  playback.push(room(2));
  playback.push(room(3, { lastMove: { seat: 1, move: "takeback", eventJson: "null", backTo: 0 } }));
  expect(shown()).toEqual({
    at: 3,
    previous: undefined,
    settled: true,
    movesStand: true,
    log: [1, 2, 3],
  });
  const { lastMove, event, takeback } = playback.playbackState.get().position;
  expect([lastMove, event, takeback]).toEqual([undefined, undefined, { seat: 1, toPosition: 0 }]);
  expect(vi.getTimerCount()).toBe(0);
});
