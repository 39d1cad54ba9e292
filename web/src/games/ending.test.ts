import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { EndingSchema, EndReason } from "@/gen/parlour/rooms/v1/matches_pb";
import { createText } from "@/i18n/useText";
import { describeEnding, describeSeat } from "./ending";
import { messages } from "./ending.messages";

const t = createText(messages, "en");
const { PLAYED_OUT, MOVE_LIMIT, ABANDONED } = EndReason;

it.each([
  [PLAYED_OUT, [0, 1, 0], [], "Ben wins", ""],
  [PLAYED_OUT, [0.5, 0, 0.5], [], "A tie between Ada and Cleo", ""],
  [PLAYED_OUT, [0.5, 0.5], [], "It’s a draw", ""],
  [PLAYED_OUT, [0.5, 0.5, 0], [0], "Ben wins", "Ada resigned."],
  [PLAYED_OUT, [1, 0, 0], [0], "Nobody wins", "Ada resigned."],
  [MOVE_LIMIT, [0.5, 0.5], [], "It’s a draw", "The match reached its move limit."],
  [ABANDONED, [], [], "The match was abandoned", ""],
])("words ending %i with scores %j", (reason, scores, resignedSeats, headline, detail) => {
  const ending = create(EndingSchema, { reason, scores, resignedSeats });
  expect(describeEnding(ending, ["Ada", "Ben", "Cleo"], t)).toEqual({ headline, detail });
});

it.each([
  [1, "Ada wins"],
  [0, "Ada loses"],
])("words a lone player's score of %i", (score, headline) => {
  const ending = create(EndingSchema, { reason: PLAYED_OUT, scores: [score] });
  expect(describeEnding(ending, ["Ada"], t).headline).toBe(headline);
});

it("tells running out of time from resigning", () => {
  const ending = { scores: [0, 0, 1], resignedSeats: [0, 1], timedOutSeats: [1] };
  expect(describeEnding(create(EndingSchema, ending), ["Ada", "Ben", "Cleo"], t)).toEqual({
    headline: "Cleo wins",
    detail: "Ada resigned. Ben ran out of time or stayed away.",
  });
});

it("words a match that was called off", () => {
  const ending = create(EndingSchema, { reason: ABANDONED, resignedSeats: [0], calledOff: true });
  expect(describeEnding(ending, ["Ada", "Ben"], t)).toEqual({
    headline: "The match was called off",
    detail: "Ada resigned. Not everyone had moved, so it counts for nobody.",
  });
});

it.each([
  [[1, 0, 1, 0], [0, 1, 0, 1], "Ada and Cleo win together"],
  [[0.5, 0.5, 0.5, 0.5], [0, 1, 0, 1], "It’s a draw"],
  [[0.5, 0.5, 0.5, 0], [0, 1, 0, 2], "A tie between Ada, Ben, and Cleo"],
  [[1, 1, 1, 1], [0, 0, 0, 0], "Everyone wins together"],
  [[0, 0, 0, 0], [0, 0, 0, 0], "Everyone loses together"],
])("words scores %j of teams %j", (scores, teams, headline) => {
  const ending = create(EndingSchema, { reason: PLAYED_OUT, scores, teams });
  expect(describeEnding(ending, ["Ada", "Ben", "Cleo", "Dan"], t).headline).toBe(headline);
});

it("quotes a game that has failed", () => {
  const ending = create(EndingSchema, { reason: ABANDONED, failure: "<b>{no}</b> rule" });
  expect(describeEnding(ending, ["Ada", "Ben"], t).detail).toContain("“<b>{no}</b> rule”");
});

it.each([
  [[1, 0, 0], [1, 2, 2], [], ["won", "", ""]],
  [[0, 1, 0], [3, 1, 2], [], ["3rd place", "won", "2nd place"]],
  [[0.5, 0.5, 0], [1, 1, 3], [], ["tied for first", "tied for first", ""]],
  [
    [1, 1, 0],
    [1, 1, 2],
    [0, 0, 1],
    ["team 1, won", "team 1, won", "team 2"],
  ],
  [
    [1, 1, 1],
    [1, 1, 1],
    [0, 0, 0],
    ["won", "won", "won"],
  ],
])("notes each seat's result for scores %j and places %j", (scores, places, teams, notes) => {
  const sides = { roles: [], teams, ending: create(EndingSchema, { scores, places, teams }) };
  expect(scores.map((_, seat) => describeSeat(seat, sides, t).join(", "))).toEqual(notes);
});
