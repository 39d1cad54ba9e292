import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { Answer, ChallengeSchema, ChallengeState } from "@/gen/parlour/lobby/v1/offers_pb";
import { phaseOf } from "./challenges";

const { ACCEPTED, PENDING, DECLINED, WITHDRAWN } = Answer;

test.each([
  [ChallengeState.OPEN, [ACCEPTED, PENDING], "Cyd", "asked", ["Ada"]],
  [ChallengeState.OPEN, [ACCEPTED, PENDING], "Bob", "awaiting", ["Cyd"]],
  [ChallengeState.OPEN, [PENDING, PENDING], "Ada", "awaiting", ["Bob", "Cyd"]],
  [ChallengeState.DECLINED, [WITHDRAWN, DECLINED], "Bob", "declined", ["Cyd"]],
  [ChallengeState.SEATED, [ACCEPTED, ACCEPTED], "Bob", "seated", ["Ada", "Cyd"]],
])(
  "Ada's challenge in state %i with the answers %j, to %s, is %s",
  (state, given, me, phase, names) => {
    const answers = [ACCEPTED, ...given];
    const parties = ["Ada", "Bob", "Cyd"].map((name, seat) => ({
      player: { id: name, name },
      answer: answers[seat],
    }));
    const challenge = create(ChallengeSchema, { state, challengerId: "Ada", parties });
    expect(phaseOf(challenge, me)).toMatchObject({
      phase,
      players: names.map((name) => ({ name })),
    });
  },
);
