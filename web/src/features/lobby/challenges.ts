import { Answer, type Challenge, ChallengeState } from "@/gen/parlour/lobby/v1/offers_pb";
import type { Named } from "../names/names";

/** What a challenge means to one of its parties. Each is the key of a message. */
export type Phase =
  | "asked"
  | "awaiting"
  | "starting"
  | "delayed"
  | "seated"
  | "declined"
  | "cancelled"
  | "expired"
  | "failed";

const PHASES: Record<ChallengeState, Phase> = {
  [ChallengeState.UNSPECIFIED]: "cancelled",
  [ChallengeState.OPEN]: "awaiting",
  [ChallengeState.AGREED]: "starting",
  [ChallengeState.DELAYED]: "delayed",
  [ChallengeState.SEATED]: "seated",
  [ChallengeState.DECLINED]: "declined",
  [ChallengeState.CANCELLED]: "cancelled",
  [ChallengeState.EXPIRED]: "expired",
  [ChallengeState.FAILED]: "failed",
};

export function isOver({ state }: Challenge): boolean {
  return ![ChallengeState.OPEN, ChallengeState.AGREED, ChallengeState.DELAYED].includes(state);
}

/** The phase, and the players whom its message names. */
export function phaseOf(challenge: Challenge, me: string): { phase: Phase; players: Named[] } {
  const { parties, state, challengerId } = challenge;
  const asked = parties.some(
    ({ player, answer }) => player?.id === me && answer === Answer.PENDING,
  );
  const phase = asked && state === ChallengeState.OPEN ? "asked" : PHASES[state];
  const named = parties.filter(({ player, answer }) => {
    if (phase === "asked") return player?.id === challengerId;
    if (phase === "awaiting") return answer === Answer.PENDING;
    if (phase === "declined") return answer === Answer.DECLINED;
    return player?.id !== me;
  });
  return { phase, players: named.flatMap(({ player }) => player ?? []) };
}
