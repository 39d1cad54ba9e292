import { create } from "@bufbuild/protobuf";
import { beforeEach, expect, it } from "vitest";
import { TryGameRequestSchema, TryGameResponseSchema } from "@/gen/parlour/studio/v1/workbench_pb";
import { sleep } from "@/lib/time";
import { Trial, waitsForBot } from "./trial";

const LENGTH = 6;
let rules: "sound" | "broken" | "failing bot";
let trial: Trial;

/** Two seats take turns. A bot makes at most two moves in a call. */
const tryGame: ConstructorParameters<typeof Trial>[0] = async (init) => {
  const { moves: given, botSeats, mostBotMoves, viewSeat } = create(TryGameRequestSchema, init);
  if (rules === "broken") return create(TryGameResponseSchema, { problem: { line: 1 } });
  const asked = given.map(({ move }) => move);
  for (let made = 0; made < (mostBotMoves || 2); made++) {
    if (asked.length < LENGTH && botSeats.includes(asked.length % 2)) asked.push("bot");
  }
  const failsAt = rules === "failing bot" ? asked.indexOf("bot") : -1;
  const all = asked.map((move, nth) => ({ move, seat: nth % 2 }));
  const moves = failsAt < 0 ? all : all.slice(0, failsAt);
  const isOver = moves.length === LENGTH;
  return create(TryGameResponseSchema, {
    ...{ moves, viewSeat, seats: 2, viewJson: "{}", toAct: isOver ? [] : [moves.length % 2] },
    ending: isOver ? {} : undefined,
    problem: failsAt < 0 ? undefined : { replay: { moves: all.slice(0, failsAt + 1) } },
  });
};

async function act(...actions: (() => unknown)[]) {
  for (const action of actions) {
    action();
    await sleep(0);
  }
  const state = trial.state.get();
  return { ...state, played: state.shown?.moves.map(({ move }) => move).join(" ") };
}

beforeEach(async () => {
  rules = "sound";
  trial = new Trial(tryGame);
  await act(() => trial.reload());
});

it("waits for a bot after the designer's move, but not after a step back", async () => {
  expect(waitsForBot(await act())).toBe(false);
  expect(waitsForBot(await act(() => trial.move("a")))).toBe(true);
  expect((await act(() => trial.botMove())).played).toBe("a bot");
  const back = await act(() => trial.goTo(1));
  expect([back.played, back.moves.length, waitsForBot(back)]).toEqual(["a", 2, false]);
});

it("forgets the later moves when another is made", async () => {
  await act(() => trial.playOut());
  expect((await act()).shown?.ending).toBeDefined();
  const state = await act(
    () => trial.goTo(0),
    () => trial.move("b"),
  );
  expect([state.played, state.moves.length]).toEqual(["b", 1]);
});

it("follows the seats that the designer plays, unless the eyes are fixed", async () => {
  const both = await act(
    () => trial.set({ own: [0, 1] }),
    () => trial.move("a"),
  );
  expect([both.shown?.viewSeat, both.previous]).toEqual([1, undefined]);
  expect((await act(() => trial.set({ eyes: 0 }))).shown?.viewSeat).toBe(0);
  expect((await act(() => trial.set({ eyes: "spectator" }))).shown?.viewSeat).toBeUndefined();
});

it("keeps the match while the game doesn't load", async () => {
  await act(() => trial.move("a"));
  rules = "broken";
  const broken = await act(() => trial.reload());
  expect([broken.played, broken.answer?.problem?.line, waitsForBot(broken)]).toEqual([
    "a",
    1,
    false,
  ]);
  rules = "sound";
  expect(waitsForBot(await act(() => trial.reload()))).toBe(true);
});

it("makes a bot's failed move again after a repair", async () => {
  rules = "failing bot";
  expect(
    (
      await act(
        () => trial.move("a"),
        () => trial.botMove(),
      )
    ).played,
  ).toBe("a");
  rules = "sound";
  expect((await act(() => trial.reload())).played).toBe("a bot");
});

it("drops the answer to an older request", async () => {
  const state = await act(() => [trial.playOut(), trial.deal({ seed: 7n })]);
  expect([state.played, state.seed]).toEqual(["", 7n]);
});
