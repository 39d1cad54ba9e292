import { create } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import * as pb from "@/gen/parlour/rooms/v1/runs_pb";
import { formatMove, type Move } from "../moves";
import { blankView } from "../picture";
import { type Runs, Session, WINDOW } from "./session";

const VIEW = blankView({ width: 9, height: 9, mines: 10, noguess: true });
const viewJson = JSON.stringify(VIEW);
const click = (number: number): Move => ({ action: "f", cell: [0, number] });

type Fate = "answered" | "requestLost" | "answerLost";
interface Trip {
  there: number;
  back: number;
  fate: Fate;
}

/** Keeps moves as the server does, behind a network that `trip` rules. */
function server(trip: () => Trip) {
  const made: string[] = [];
  const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  async function travel<T>(work: () => T): Promise<T> {
    const { there, back, fate } = trip();
    await wait(there);
    const answer = fate === "requestLost" ? undefined : work();
    await wait(back);
    if (!answer || fate !== "answered") throw new ConnectError("lost", Code.Unavailable);
    return answer;
  }
  function make(position: number, moves: string[]) {
    expect(moves.length).toBeLessThanOrEqual(WINDOW);
    for (const [index, move] of moves.entries()) {
      const at = position + index;
      if (at === made.length) made.push(move);
      else if (made[at] !== move || at < made.length - WINDOW) {
        throw new ConnectError("stale", Code.Aborted);
      }
    }
  }
  const run = () => create(pb.RunSchema, { id: "run", position: made.length, viewJson });
  const runs: Runs = {
    startRun: ({ opening = "" }) =>
      travel(() => {
        make(0, [opening]);
        return create(pb.StartRunResponseSchema, { run: run() });
      }),
    makeRunMoves: ({ position = 0, moves = [] }) =>
      travel(() => {
        make(position, moves);
        return create(pb.MakeRunMovesResponseSchema, { position: made.length, viewJson });
      }),
    getRun: () => travel(() => create(pb.GetRunResponseSchema, { run: run() })),
    resignRun: () => Promise.reject(new Error("not asked for")),
  };
  return { made, session: new Session(runs, { kind: "casual", variant: "" }, VIEW) };
}

const steady = (): Trip => ({ there: 75, back: 75, fate: "answered" });

afterEach(() => void vi.useRealTimers());

it("makes each click once and in order, however calls are delayed or lost", async () => {
  vi.useFakeTimers();
  const delay = fc.nat(400);
  const fate = fc.constantFrom<Fate>("answered", "answered", "requestLost", "answerLost");
  const trips = fc.array(fc.record({ there: delay, back: delay, fate }), { size: "large" });
  const pauses = fc.array(fc.nat(30), { minLength: 1, maxLength: 120, size: "max" });
  await fc.assert(
    fc.asyncProperty(trips, pauses, async (trips, pauses) => {
      const { made, session } = server(() => trips.pop() ?? steady());
      for (const [number, pause] of pauses.entries()) {
        session.click(click(number));
        await vi.advanceTimersByTimeAsync(pause);
      }
      await vi.runAllTimersAsync();
      expect(made).toEqual(pauses.map((_, number) => formatMove(click(number))));
      expect(session.state.get()).toMatchObject({
        position: made.length,
        pending: [],
        error: undefined,
      });
    }),
    { numRuns: 60 },
  );
});

it("answers each click one round trip after it, with no wait for the one before", async () => {
  vi.useFakeTimers();
  const { session } = server(steady);
  session.click(click(0));
  await vi.advanceTimersByTimeAsync(150);
  for (let number = 1; number <= 10; number++) {
    session.click(click(number));
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(140);
  expect(session.state.get()).toMatchObject({ position: 11, pending: [] });
});

it("takes up the board as it stands when another tab has moved", async () => {
  vi.useFakeTimers();
  const { made, session } = server(steady);
  session.click(click(0));
  await vi.runAllTimersAsync();
  made.push("o5,5");
  session.click(click(1));
  await vi.runAllTimersAsync();
  session.click(click(2));
  await vi.runAllTimersAsync();
  expect(made).toEqual(["f0,0", "o5,5", "f0,2"]);
});
