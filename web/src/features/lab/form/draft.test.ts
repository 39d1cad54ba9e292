import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { GameSchema } from "@/gen/parlour/rooms/v1/games_pb";
import { readBot, writeBot } from "./bots";
import {
  formPath,
  isSeed,
  matchesOf,
  peopleSpec,
  readDraft,
  specOf,
  usualDraft,
  withBotCount,
  withGame,
  withKind,
  writeDraft,
} from "./draft";

const plain = create(GameSchema, { id: "plain", minSeats: 2, maxSeats: 2 });
const rich = create(GameSchema, {
  id: "rich",
  minSeats: 2,
  maxSeats: 4,
  profiles: ["even", "bold", "shy"],
  variantKeys: [{ name: "win", defaults: ["15"], kind: { case: "integer", value: { max: 50 } } }],
});
const read = (path: string) => readDraft(new URL(path, "http://host").searchParams, [plain, rich]);

it("reads back the address that it writes", () => {
  const draft = {
    ...usualDraft(rich, "compare"),
    bots: ["mcts:5:bold", "random", "easy"],
    seed: "18446744073709551615",
    variant: "",
    base: "floor=1,2;win=9",
  };
  expect(read(formPath(specOf(draft)))).toEqual(draft);
});

it("falls back on the usual experiment where an address makes no sense", () => {
  expect(read("/lab?game=gone&kind=what&bots=a,b,c,d,e")).toEqual(usualDraft(rich, "tournament"));
});

it("presets no change to compare, and keeps one that was typed", () => {
  const usual = usualDraft(rich, "tournament");
  expect(withKind(usual, "compare").variant).toBe("");
  expect(withKind(withKind(usual, "compare"), "tournament")).toEqual(usual);
  expect(withKind({ ...usual, variant: "win=9" }, "compare").variant).toBe("win=9");
});

it("reads back a tuning, an audit and two versions", () => {
  for (const draft of [
    { ...usualDraft(rich, "tune"), aim: "length=40", ranges: "win=9..12;floor=1|2" },
    { ...usualDraft(rich, "audit"), effort: "deep" as const, auditPlayers: 3 },
    { ...usualDraft(rich, "compare"), version: 3, baseVersion: 1 },
  ]) {
    expect(read(formPath(specOf(draft)))).toEqual(draft);
    const named = { ...draft, name: "A & B" };
    expect(readDraft(writeDraft(named), [rich])).toEqual(named);
  }
});

it("orders only what belongs to the kind", () => {
  const typed = { base: "win=3", baseVersion: 2, people: true };
  const audit = specOf({ ...usualDraft(rich, "audit"), ...typed });
  expect(audit).toEqual({
    game: "rich",
    version: 0,
    kind: "audit",
    players: 0,
    seed: 1n,
    variant: "",
    effort: "quick",
  });
  expect(specOf(usualDraft(rich, "tune"))).toMatchObject({ aim: "seats", ranges: ["win=12..18"] });
  expect(specOf({ ...usualDraft(rich, "tune"), aim: "items=cost" }).ranges).toEqual([]);
});

it("lets bots search where greedy ones would repeat themselves", () => {
  const open = { ...plain, bots: ["random", "greedy", "mcts"], profiles: ["even"] };
  expect(usualDraft(open, "tournament").bots).toEqual(["mcts:20", "mcts:20"]);
  expect(usualDraft({ ...open, hasSecrets: true }, "tournament").bots).toEqual([
    "greedy",
    "greedy",
  ]);
  expect(usualDraft(open, "league").bots).toEqual(["greedy", "mcts:20", "random"]);
});

it("sets people beside equal bots, at a table of their size", () => {
  const spec = peopleSpec({ ...rich, bots: ["greedy"] }, "win=9", 3);
  expect(spec).toMatchObject({ people: true, variant: "win=9", bots: Array(3).fill("greedy") });
});

it("keeps the matches a multiple of the seats", () => {
  const draft = { ...usualDraft(rich, "tournament"), games: "100" };
  expect(withBotCount(draft, 3).games).toBe("99");
  expect(withBotCount({ ...draft, games: "" }, 4).games).toBe("4");
});

it("counts every pair of a league and both sides of a comparison", () => {
  expect(matchesOf(usualDraft(rich, "league"))).toBe(3 * 300);
  expect(matchesOf(usualDraft(rich, "compare"))).toBe(2 * 4800);
});

it("takes the seeds that fit 64 bits", () => {
  const seeds = ["0", "18446744073709551615", "18446744073709551616", "-1", "1.5", ""];
  expect(seeds.filter(isSeed)).toEqual(["0", "18446744073709551615"]);
});

it("takes a bot apart, and loses nothing of one that it doesn't know", () => {
  expect(readBot("mcts:50:bold")).toEqual({ name: "mcts", effort: "50", profile: "bold" });
  for (const text of ["greedy:bold", "negamax:3", "own:hard", "greedy:7", "a b", "mcts:1s"]) {
    expect(writeBot(readBot(text))).toBe(text);
  }
});

it("reads back a draft as it was typed, even a half-finished one", () => {
  const typed = { games: "", seed: "12x", variant: "win=; a&b", base: "win=3", people: true };
  const draft = { ...usualDraft(rich, "compare"), ...typed, bots: ["mcts", "random", "easy"] };
  expect(readDraft(writeDraft(draft), [plain, rich])).toEqual(draft);
});

it("keeps the numbers for another game, but not the rules", () => {
  const draft = { ...usualDraft(rich, "tournament"), games: "60", seed: "7", variant: "win=3" };
  expect(withGame(draft, plain)).toMatchObject({
    game: plain,
    games: "60",
    seed: "7",
    variant: "",
  });
});

it.each([
  [1, "tournament"],
  [3, "league"],
])("turns a league of a game for %i into a %s", (players, kind) => {
  const game = create(GameSchema, { id: "other", minSeats: players, maxSeats: players });
  expect(specOf(withGame(usualDraft(rich, "league"), game))).toMatchObject({ kind, players });
});

it("keeps a league's seats in its address, and its matches even", () => {
  const draft = { ...usualDraft(rich, "league"), players: 3, games: "100" };
  expect(read(formPath(specOf(draft)))).toEqual(draft);
  expect(withBotCount(draft, 5).games).toBe("100");
  expect(read("/lab?game=rich&kind=league&players=9")?.players).toBe(2);
});
