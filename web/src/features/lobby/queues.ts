import type { Queue } from "@/gen/parlour/lobby/v1/offers_pb";
import type { Pace } from "../pace/pace";

export const LOBBY_PATH = "/lobby";

export type QueueChoice = Pick<Queue, "game" | "seats" | "variant"> & { pace?: Pace | undefined };
