import { retryWhileUnavailable } from "@/api/retry";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { createStore } from "@/lib/store";
import type { RoomAccess } from "./access";
import type { Rooms } from "./visit";

/** Sends one match's moves, one at a time, and repeats each until the server has answered. */
export class MoveSender {
  /** The position that the last move leads to. No earlier one takes another move. */
  readonly leadsTo = createStore(0);
  #sending: AbortController | undefined;

  constructor(private readonly rooms: Pick<Rooms, "makeMove">) {}

  async send(room: Room, access: RoomAccess, move: string) {
    const { position, matchId, viewSeat: seat } = room;
    if (position < this.leadsTo.get()) return;
    // In a simultaneous step others may move first, so only the answer tells where this move lands.
    this.leadsTo.set(room.toAct.length > 1 ? Number.POSITIVE_INFINITY : position + 1);
    this.stop();
    this.#sending = new AbortController();
    const { signal } = this.#sending;
    try {
      const answer = await retryWhileUnavailable(
        () => this.rooms.makeMove({ ...access, position, move, matchId, seat }),
        signal,
      );
      if (!signal.aborted) this.leadsTo.set(answer.position);
    } catch (error) {
      if (signal.aborted) return;
      this.leadsTo.set(0);
      throw error;
    }
  }

  stop() {
    this.#sending?.abort();
  }
}
