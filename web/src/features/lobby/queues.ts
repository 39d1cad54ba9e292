import type { Queue } from "@/gen/parlour/lobby/v1/offers_pb";

export const LOBBY_PATH = "/lobby";

export type QueueChoice = Pick<Queue, "game" | "seats" | "variant">;

export function sameQueue(a: QueueChoice | undefined, b: QueueChoice | undefined): boolean {
  return !!a && !!b && a.game === b.game && a.seats === b.seats && a.variant === b.variant;
}

/** The numbers of seats for which the lobby can find players. */
export function seatChoices(game: { minSeats: number; maxSeats: number }): number[] {
  return [2, 3, 4].filter((seats) => game.minSeats <= seats && seats <= game.maxSeats);
}
