import { CasualReason, type Room } from "@/gen/parlour/rooms/v1/room_pb";

export interface RatingOutlook {
  /** Undefined while it depends on who takes the empty seats. */
  rated: boolean | undefined;
  why?: "whyVariant" | "whyPlayers" | "whyLimit" | "whyCooperative" | "whyPlaytest" | "whyPlayedOn";
}

/** Whether the running or next match is rated. `joinsCasually`: the viewer would make it casual. */
export function ratingOutlook(room: Room, joinsCasually: boolean): RatingOutlook {
  switch (room.casualReason) {
    case CasualReason.EMPTY_SEAT:
      // The daily limit is known only once everybody has sat down.
      return joinsCasually
        ? { rated: false, why: "whyPlayers" }
        : { rated: undefined, why: "whyLimit" };
    case CasualReason.VARIANT:
      return { rated: false, why: "whyVariant" };
    case CasualReason.PLAYERS:
      return { rated: false, why: "whyPlayers" };
    case CasualReason.DAILY_LIMIT:
      return { rated: false, why: "whyLimit" };
    case CasualReason.COOPERATIVE:
      return { rated: false, why: "whyCooperative" };
    case CasualReason.STUDIO_GAME:
      return { rated: false, why: "whyPlaytest" };
    case CasualReason.PLAYED_ON:
      return { rated: false, why: "whyPlayedOn" };
    default:
      return { rated: room.rated };
  }
}
