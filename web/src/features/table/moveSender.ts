import { retryWhileUnavailable } from "@/api/retry";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { createStore } from "@/lib/store";
import type { RoomAccess } from "./access";
import type { Rooms } from "./visit";

const DOUBLE_CLICK_MS = 400;

/** Sends one match's moves: one for each position, repeated until the server has answered. */
export class MoveSender {
  /** The position that a move has been sent for, unless that move was refused. */
  readonly answered = createStore<number | undefined>(undefined);
  #last: { move: string; seat: number | undefined; at: number } | undefined;
  #sending: AbortController | undefined;

  constructor(private readonly rooms: Pick<Rooms, "makeMove">) {}

  async send(room: Room, access: RoomAccess, move: string) {
    const { position, matchId } = room;
    if (this.answered.get() === position || this.#isEcho(room, move)) return;
    this.#last = { move, seat: room.toMove, at: Date.now() };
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

  /** The next person has said that they are ready, so their move is no echo of the last. */
  handOver() {
    this.#last = undefined;
  }

  stop() {
    this.#sending?.abort();
  }

  /** At a shared screen, the second half of a double click would move for the next person. */
  #isEcho(room: Room, move: string): boolean {
    const last = this.#last;
    return (
      last?.move === move && last.seat !== room.toMove && Date.now() - last.at < DOUBLE_CLICK_MS
    );
  }
}
