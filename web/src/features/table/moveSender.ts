import { retryWhileUnavailable } from "@/api/retry";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { createStore } from "@/lib/store";
import type { RoomAccess } from "./access";
import type { Rooms } from "./visit";

/** Sends one match's moves: one for each position, repeated until the server has answered. */
export class MoveSender {
  /** The position that a move has been sent for, unless that move was refused. */
  readonly answered = createStore<number | undefined>(undefined);
  #sending: AbortController | undefined;

  constructor(private readonly rooms: Pick<Rooms, "makeMove">) {}

  async send(room: Room, access: RoomAccess, move: string) {
    const { position, matchId } = room;
    if (this.answered.get() === position) return;
    this.answered.set(position);
    this.stop();
    this.#sending = new AbortController();
    const { signal } = this.#sending;
    try {
      await retryWhileUnavailable(
        () => this.rooms.makeMove({ ...access, position, move, matchId }),
        signal,
      );
    } catch (error) {
      if (signal.aborted) return;
      this.answered.set(undefined);
      throw error;
    }
  }

  stop() {
    this.#sending?.abort();
  }
}
