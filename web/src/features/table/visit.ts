import { type Client, Code } from "@connectrpc/connect";
import type { Identity } from "@/api/backend";
import { callError, isRefusal } from "@/api/errors";
import { follow, retryWhileUnavailable } from "@/api/retry";
import { type Room, RoomStatus } from "@/gen/parlour/rooms/v1/room_pb";
import type { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { ShapeError } from "@/lib/shapeError";
import { createStore } from "@/lib/store";
import { type Pace, paceOf } from "../pace/pace";
import { loadAccess, type RoomAccess, saveAccess } from "./access";
import { hasFreeSeat, ownSeats } from "./seats";

export type Rooms = Client<typeof RoomService>;

export type VisitState =
  | { is: "entering" }
  /** The player is at this table already, in another tab, and there is room for one more. */
  | { is: "choosing"; room: Room }
  | { is: "present"; room: Room; access: RoomAccess; interrupted: boolean }
  | { is: "closed" }
  | { is: "failed"; error: unknown };

type SeatWish = { newSeat?: boolean; pace?: Pace };

/** One tab's stay in one room: getting in, keeping up with it, and losing or taking a seat. */
export class Visit {
  readonly state = createStore<VisitState>({ is: "entering" });
  /** The last thing that went wrong without ending the visit. */
  readonly error = createStore<unknown>(undefined);
  #task = new AbortController();

  constructor(
    readonly code: string,
    readonly rooms: Rooms,
    private readonly identity: Pick<Identity, "whoAmI">,
  ) {}

  enter() {
    this.state.set({ is: "entering" });
    const access = loadAccess(this.code);
    this.#run((signal) => (access ? this.#resume(access, signal) : this.#findPlace(signal)));
  }

  /** Takes an empty seat, and agrees to the pace of the room as it was `shown`. */
  sitDown(shown: Room, { newSeat }: { newSeat: boolean }) {
    this.#ask(shown, { newSeat, pace: paceOf(shown.settings) });
  }

  returnToSeat(room: Room) {
    this.#ask(room, {});
  }

  /** Gives up the seats, and ends the visit. */
  async leave(access: RoomAccess) {
    // Watching on would report the lost seat as an error.
    this.stop();
    try {
      await this.rooms.leaveRoom(access);
      saveAccess(this.code, undefined);
    } catch (error) {
      this.#run((signal) => this.#watch(access, signal));
      throw error;
    }
  }

  stop() {
    this.#task.abort();
  }

  #ask(room: Room, wish: SeatWish) {
    if (this.state.get().is === "choosing") this.state.set({ is: "entering" });
    this.error.set(undefined);
    this.#run((signal) => this.#join(room.id, wish, signal));
  }

  #run(task: (signal: AbortSignal) => Promise<void>) {
    this.stop();
    this.#task = new AbortController();
    const { signal } = this.#task;
    task(signal).catch((error) => {
      if (signal.aborted) return;
      const vanished = this.state.get().is === "present" && isRefusal(error, "ROOM_NOT_FOUND");
      this.state.set(vanished ? { is: "closed" } : { is: "failed", error });
    });
  }

  async #resume(access: RoomAccess, signal: AbortSignal) {
    try {
      await this.#watch(access, signal);
    } catch (error) {
      if (this.state.get().is === "present" || !isRefusal(error, "ROOM_NOT_FOUND")) throw error;
      // Codes are used again, so this one may lead to a newer room by now.
      saveAccess(this.code, undefined);
      await this.#findPlace(signal);
    }
  }

  async #findPlace(signal: AbortSignal) {
    const [{ room }, me] = await retryWhileUnavailable(
      () =>
        Promise.all([this.rooms.findRoom({ code: this.code }, { signal }), this.identity.whoAmI()]),
      signal,
    );
    if (signal.aborted) return;
    if (!room) throw new ShapeError("the room is missing");
    const mine = room.seats.filter((seat) => seat.playerId === me.id && !seat.left);
    // A newcomer only watches, until they have seen the pace and the rules and ask for a seat.
    if (hasFreeSeat(room) && mine.some((seat) => seat.connected))
      this.state.set({ is: "choosing", room });
    else if (mine.length > 0) await this.#join(room.id, {}, signal);
    else await this.#watch({ roomId: room.id, ticket: "" }, signal);
  }

  async #join(roomId: string, wish: SeatWish, signal: AbortSignal) {
    const access = { roomId, ticket: "" };
    const join = () => this.rooms.joinRoom({ code: this.code, ...wish });
    try {
      // Asking twice for a new seat could take two.
      access.ticket = (await (wish.newSeat ? join() : retryWhileUnavailable(join, signal))).ticket;
      saveAccess(this.code, access);
    } catch (error) {
      this.error.set(error);
    }
    await this.#watch(access, signal);
  }

  async #watch(access: RoomAccess, signal: AbortSignal): Promise<void> {
    try {
      await follow(() => this.rooms.watchRoom(access, { signal }), {
        signal,
        onMessage: ({ room }) => room && this.#receive(room, access),
        onInterrupted: () => {
          const state = this.state.get();
          if (state.is === "present") this.state.set({ ...state, interrupted: true });
        },
      });
    } catch (error) {
      if (!access.ticket || !isRefusal(error, "BAD_TICKET", "REMOVED")) throw error;
      this.#unseat(access, error);
    }
  }

  #unseat(access: RoomAccess, cause: unknown) {
    saveAccess(this.code, undefined);
    this.error.set(cause);
    this.#run((signal) => this.#watch({ ...access, ticket: "" }, signal));
  }

  #receive(room: Room, access: RoomAccess) {
    const state = this.state.get();
    if (state.is === "present" && room.version < state.room.version) return;
    if (room.status === RoomStatus.CLOSED) {
      this.stop();
      saveAccess(this.code, undefined);
      this.state.set({ is: "closed" });
    } else if (access.ticket && ownSeats(room).length === 0) {
      // A stream outlives its seat, as when the host removes a player.
      this.#unseat(
        access,
        callError({ code: Code.PermissionDenied, message: "", reason: "BAD_TICKET" }),
      );
    } else {
      this.state.set({ is: "present", room, access, interrupted: false });
    }
  }
}
