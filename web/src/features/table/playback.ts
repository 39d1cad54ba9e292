import type { GameModule } from "@/games/contract";
import { durationOf, type Position, readPosition } from "@/games/position";
import type { Room } from "@/gen/parlour/rooms/v1/room_pb";
import { createStore, type Store } from "@/lib/store";

/** With more positions than this waiting, the table jumps to the newest. */
export const LONGEST_QUEUE = 12;
export const LOG_LENGTH = 40;

export interface Snapshot {
  room: Room;
  position: Position;
  /** When the room arrived, which is when its clock was read. */
  receivedAt: number;
  /** Whether several seats act at once, or did until the move that has left only one. */
  simultaneous: boolean;
}

export interface PlaybackState extends Snapshot {
  /** The view that the last move changed, if that move is to be animated. */
  previous: unknown;
  /** Whether the last move has had its time on the screen. */
  settled: boolean;
  /** Whether its moves still stand: nothing is waiting but others' moves in the same step. */
  movesStand: boolean;
  /** The latest moves that have been shown or skipped, oldest first. */
  log: readonly Position[];
}

/** The numbers of the latest `LOG_LENGTH` moves that a log lacks, newest first. */
export function missingFrom(log: readonly Position[]): number[] {
  const newest = log.at(-1)?.number ?? 0;
  const seen = new Set(log.map(({ number }) => number));
  const recent = Array.from({ length: Math.min(newest, LOG_LENGTH) }, (_, ago) => newest - ago);
  return recent.filter((number) => !seen.has(number));
}

interface Options {
  module: GameModule;
  hasSecrets: boolean;
  /** Whether anyone can see the page. */
  isVisible(): boolean;
}

/** Shows the positions of one match in order, each for as long as its event takes. */
export class Playback {
  readonly playbackState: Store<PlaybackState>;
  #queue: Snapshot[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Like `push`, this throws a `ShapeError` for a room that the game can't read. */
  constructor(
    first: Room,
    private readonly options: Options,
  ) {
    const snapshot = this.#read(first);
    const log = first.lastMove ? [snapshot.position] : [];
    this.playbackState = createStore({
      ...snapshot,
      previous: undefined,
      settled: true,
      movesStand: true,
      log,
    });
  }

  push(room: Room) {
    const shown = this.playbackState.get();
    const last = this.#queue.at(-1) ?? shown;
    if (room === last.room || room.position < last.room.position) return;
    const snapshot = this.#read(room, last.room);
    if (room.position === last.room.position) {
      this.#revise(last, snapshot);
      return;
    }
    this.#queue.push(snapshot);
    const gap = room.position > last.room.position + 1;
    // Moves that have been taken back are not worth waiting for.
    const jumps = gap || snapshot.position.takeback || this.#queue.length > LONGEST_QUEUE;
    if (jumps || !this.options.isVisible()) this.skip();
    else if (shown.settled) this.#advance();
    else this.playbackState.set({ ...shown, movesStand: this.#movesStand(shown.room) });
  }

  /** Jumps to the newest position, with no animation and no timer left running. */
  skip() {
    clearTimeout(this.#timer);
    const shown = this.playbackState.get();
    const skipped = this.#queue.splice(0);
    const snapshot = skipped.at(-1) ?? shown;
    const log = [...shown.log, ...skipped.map(({ position }) => position)].slice(-LOG_LENGTH);
    this.playbackState.set({
      ...snapshot,
      previous: undefined,
      settled: true,
      movesStand: true,
      log,
    });
  }

  #read(room: Room, before = room): Snapshot {
    const position = readPosition(this.options.module, room);
    const simultaneous = room.toAct.length > 1 || (before.toAct.length > 1 && !position.takeback);
    return { room, position, simultaneous, receivedAt: Date.now() };
  }

  #movesStand({ viewSeat = -1 }: Room): boolean {
    return this.#queue.every(
      ({ room }) => room.toAct.includes(viewSeat) && room.lastMove?.seat !== viewSeat,
    );
  }

  /** Something other than a move has changed, such as who is connected. */
  #revise(last: Snapshot, snapshot: Snapshot) {
    snapshot.simultaneous = last.simultaneous;
    // Boards key their animations by these objects, so equal ones must stay the same ones.
    snapshot.position.event = last.position.event;
    if (snapshot.room.viewJson === last.room.viewJson) snapshot.position.view = last.position.view;
    if (this.#queue.length > 0) {
      this.#queue.splice(-1, 1, snapshot);
      return;
    }
    const shown = this.playbackState.get();
    const previous = snapshot.room.viewSeat === shown.room.viewSeat ? shown.previous : undefined;
    this.playbackState.set({ ...shown, ...snapshot, previous });
  }

  #advance() {
    const shown = this.playbackState.get();
    const next = this.#queue.shift();
    if (!next) {
      this.playbackState.set({ ...shown, settled: true });
      return;
    }
    this.#timer = setTimeout(() => this.#advance(), durationOf(this.options.module, next.position));
    this.playbackState.set({
      ...next,
      previous: this.#mayCarryOver(shown.room, next.room) ? shown.position.view : undefined,
      settled: false,
      movesStand: this.#movesStand(next.room),
      log: [...shown.log, next.position].slice(-LOG_LENGTH),
    });
  }

  /** One seat's secrets must not reach the next person at the same screen. */
  #mayCarryOver(from: Room, to: Room): boolean {
    const seat = from.viewSeat;
    return !this.options.hasSecrets || seat === undefined || seat === to.viewSeat;
  }
}
