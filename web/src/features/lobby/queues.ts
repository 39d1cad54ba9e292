import type { Queue } from "@/gen/parlour/lobby/v1/offers_pb";

export const LOBBY_PATH = "/lobby";

export type QueueChoice = Pick<Queue, "game" | "seats" | "variant">;

export function sameQueue(a: QueueChoice | undefined, b: QueueChoice | undefined): boolean {
  return !!a && !!b && a.game === b.game && a.seats === b.seats && a.variant === b.variant;
}
