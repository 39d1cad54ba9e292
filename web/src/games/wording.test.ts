import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { EndingSchema, EndReason } from "@/gen/parlour/rooms/v1/matches_pb";
import { createText } from "@/i18n/useText";
import { messages } from "./messages";
import { describeEnding, seatNames } from "./wording";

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

it("tells seats apart", () => {
  const seats = ["", "hard", "mcts:50"].map((bot) => ({ name: "", bot }));
  expect(seatNames(seats, t)).toEqual(["Player 1", "Bot 2 (hard)", "Bot 3 (mcts:50)"]);
});
