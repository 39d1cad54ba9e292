import type { GameModule } from "@/games/contract";
import { type Position, readPosition } from "@/games/position";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { createStore, type Store } from "@/lib/store";

/** With more positions than this waiting, the table jumps to the newest. */
export const LONGEST_QUEUE = 12;
export const LOG_LENGTH = 40;

export interface Scene {
  room: Room;
  position: Position;
  /** When the room arrived, which is when its clock was read. */
  receivedAt: number;
}

export interface Showing extends Scene {
  /** The view that the last move changed, if that move is to be animated. */
  previous: unknown;
  /** Whether the last move has had its time on the screen. */
  settled: boolean;
  /** Whether no later position is waiting. */
  newest: boolean;
  /** The latest moves that have been shown or skipped, oldest first. */
  log: readonly Position[];
}

interface Options {
  module: GameModule;
  hasSecrets: boolean;
  /** Whether anyone can see the page. */
  isVisible(): boolean;
}

/** Shows the positions of one match in order, each for as long as its event takes. */
export class Playback {
  readonly showing: Store<Showing>;
  #queue: Scene[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Like `push`, this throws a `ShapeError` for a room that the game can't read. */
  constructor(
    first: Room,
    private readonly options: Options,
  ) {
    const scene = this.#read(first);
    const log = scene.position.lastMove ? [scene.position] : [];
    this.showing = createStore({ ...scene, previous: undefined, settled: true, newest: true, log });
  }

  push(room: Room) {
    const shown = this.showing.get();
    const last = this.#queue.at(-1) ?? shown;
    if (room === last.room || room.position < last.room.position) return;
    const scene = this.#read(room);
    if (room.position === last.room.position) {
      this.#revise(last, scene);
      return;
    }
    this.#queue.push(scene);
    const gap = room.position > last.room.position + 1;
    if (gap || this.#queue.length > LONGEST_QUEUE || !this.options.isVisible()) this.skip();
    else if (shown.settled) this.#advance();
    else this.showing.set({ ...shown, newest: false });
  }

  /** Jumps to the newest position, with no animation and no timer left running. */
  skip() {
    clearTimeout(this.#timer);
    const shown = this.showing.get();
    const skipped = this.#queue.splice(0);
    const scene = skipped.at(-1) ?? shown;
    const log = [...shown.log, ...skipped.map(({ position }) => position)].slice(-LOG_LENGTH);
    this.showing.set({ ...scene, previous: undefined, settled: true, newest: true, log });
  }

  #read(room: Room): Scene {
    return { room, position: readPosition(this.options.module, room), receivedAt: Date.now() };
  }

  /** Something other than a move has changed, such as who is connected. */
  #revise(last: Scene, scene: Scene) {
    // Boards key their animations by these objects, so equal ones must stay the same ones.
    scene.position.event = last.position.event;
    if (scene.room.viewJson === last.room.viewJson) scene.position.view = last.position.view;
    if (this.#queue.length > 0) {
      this.#queue.splice(-1, 1, scene);
      return;
    }
    const shown = this.showing.get();
    const previous = scene.room.viewSeat === shown.room.viewSeat ? shown.previous : undefined;
    this.showing.set({ ...shown, ...scene, previous });
  }

  #advance() {
    const shown = this.showing.get();
    const next = this.#queue.shift();
    if (!next) {
      this.showing.set({ ...shown, settled: true });
      return;
    }
    this.#timer = setTimeout(
      () => this.#advance(),
      this.options.module.duration(next.position.event),
    );
    this.showing.set({
      ...next,
      previous: this.#mayCarryOver(shown.room, next.room) ? shown.position.view : undefined,
      settled: false,
      newest: this.#queue.length === 0,
      log: [...shown.log, next.position].slice(-LOG_LENGTH),
    });
  }

  /** One seat's secrets must not reach the next person at the same screen. */
  #mayCarryOver(from: Room, to: Room): boolean {
    const seat = from.viewSeat;
    return !this.options.hasSecrets || seat === undefined || seat === to.viewSeat;
  }
}
