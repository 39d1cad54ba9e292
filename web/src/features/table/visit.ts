import { type Client, Code } from "@connectrpc/connect";
import type { Identity } from "@/api/backend";
import { callError, isRefusal } from "@/api/errors";
import { follow, persist } from "@/api/retry";
import { type Room, RoomStatus } from "@/gen/parlour/rooms/v1/room_pb";
import type { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { ShapeError } from "@/lib/shape";
import { createStore } from "@/lib/store";
import { keepPass, keptPass, type Pass } from "./passes";
import { hasFreeSeat, ownSeats } from "./seats";

export type Rooms = Client<typeof RoomService>;

export type Stage =
  | { is: "entering" }
  /** The player is at this table already, in another tab, and there is room for one more. */
  | { is: "choosing"; room: Room }
  | { is: "present"; room: Room; pass: Pass; interrupted: boolean }
  | { is: "closed" }
  | { is: "failed"; error: unknown };

/** One tab's stay in one room: getting in, keeping up with it, and losing or taking a seat. */
export class Visit {
  readonly stage = createStore<Stage>({ is: "entering" });
  /** The last thing that went wrong without ending the visit. */
  readonly mishap = createStore<unknown>(undefined);
  #task = new AbortController();

  constructor(
    readonly code: string,
    readonly rooms: Rooms,
    private readonly identity: Pick<Identity, "whoAmI">,
  ) {}

  enter() {
    this.stage.set({ is: "entering" });
    const pass = keptPass(this.code);
    this.#run((signal) => (pass ? this.#resume(pass, signal) : this.#findPlace(signal)));
  }

  /** Takes back the player's own seat, or else an empty one. */
  sitDown({ newSeat }: { newSeat: boolean }) {
    const stage = this.stage.get();
    if (!("room" in stage)) return;
    if (stage.is === "choosing") this.stage.set({ is: "entering" });
    this.mishap.set(undefined);
    this.#run((signal) => this.#join(stage.room.id, newSeat, signal));
  }

  /** Gives up the seats, and ends the visit. */
  async leave(pass: Pass) {
    // Watching on would report the lost seat as a mishap.
    this.stop();
    try {
      await this.rooms.leaveRoom(pass);
      keepPass(this.code, undefined);
    } catch (error) {
      this.#run((signal) => this.#watch(pass, signal));
      throw error;
    }
  }

  stop() {
    this.#task.abort();
  }

  #run(task: (signal: AbortSignal) => Promise<void>) {
    this.stop();
    this.#task = new AbortController();
    const { signal } = this.#task;
    task(signal).catch((error) => {
      if (signal.aborted) return;
      const vanished = this.stage.get().is === "present" && isRefusal(error, "ROOM_NOT_FOUND");
      this.stage.set(vanished ? { is: "closed" } : { is: "failed", error });
    });
  }

  async #resume(pass: Pass, signal: AbortSignal) {
    try {
      await this.#watch(pass, signal);
    } catch (error) {
      if (this.stage.get().is === "present" || !isRefusal(error, "ROOM_NOT_FOUND")) throw error;
      // Codes are used again, so this one may lead to a newer room by now.
      keepPass(this.code, undefined);
      await this.#findPlace(signal);
    }
  }

  async #findPlace(signal: AbortSignal) {
    const [{ room }, me] = await persist(
      () =>
        Promise.all([this.rooms.findRoom({ code: this.code }, { signal }), this.identity.whoAmI()]),
      signal,
    );
    if (signal.aborted) return;
    if (!room) throw new ShapeError("the room is missing");
    const mine = room.seats.filter((seat) => seat.playerId === me.id && !seat.left);
    const free = hasFreeSeat(room);
    if (free && mine.some((seat) => seat.connected)) this.stage.set({ is: "choosing", room });
    else if (free || mine.length > 0) await this.#join(room.id, false, signal);
    else await this.#watch({ roomId: room.id, ticket: "" }, signal);
  }

  async #join(roomId: string, newSeat: boolean, signal: AbortSignal) {
    const pass = { roomId, ticket: "" };
    const join = () => this.rooms.joinRoom({ code: this.code, newSeat });
    try {
      // Asking twice for a new seat could take two.
      pass.ticket = (await (newSeat ? join() : persist(join, signal))).ticket;
      keepPass(this.code, pass);
    } catch (error) {
      this.mishap.set(error);
    }
    await this.#watch(pass, signal);
  }

  async #watch(pass: Pass, signal: AbortSignal): Promise<void> {
    try {
      await follow(() => this.rooms.watchRoom(pass, { signal }), {
        signal,
        onMessage: ({ room }) => room && this.#receive(room, pass),
        onInterrupted: () => {
          const stage = this.stage.get();
          if (stage.is === "present") this.stage.set({ ...stage, interrupted: true });
        },
      });
    } catch (error) {
      if (!pass.ticket || !isRefusal(error, "BAD_TICKET", "REMOVED")) throw error;
      this.#unseat(pass, error);
    }
  }

  #unseat(pass: Pass, cause: unknown) {
    keepPass(this.code, undefined);
    this.mishap.set(cause);
    this.#run((signal) => this.#watch({ ...pass, ticket: "" }, signal));
  }

  #receive(room: Room, pass: Pass) {
    const stage = this.stage.get();
    if (stage.is === "present" && room.version < stage.room.version) return;
    if (room.status === RoomStatus.CLOSED) {
      this.stop();
      keepPass(this.code, undefined);
      this.stage.set({ is: "closed" });
    } else if (pass.ticket && ownSeats(room).length === 0) {
      // A stream outlives its seat, as when the host removes a player.
      this.#unseat(
        pass,
        callError({ code: Code.PermissionDenied, message: "", reason: "BAD_TICKET" }),
      );
    } else {
      this.stage.set({ is: "present", room, pass, interrupted: false });
    }
  }
}
