import type { MessageInitShape } from "@bufbuild/protobuf";
import { upTo } from "@/games/script/design";
import type { TryGameRequestSchema, TryGameResponse } from "@/gen/parlour/studio/v1/workbench_pb";
import { createStore } from "@/lib/store";

/** How many of the last moves the log tells. */
export const LOGGED = 40;
/** A short seed is easy to note down. */
const SEEDS = 1_000_000;

type Request = Omit<
  Extract<MessageInitShape<typeof TryGameRequestSchema>, { $typeName?: undefined }>,
  "game"
>;

export interface Move {
  move: string;
  seat?: number | undefined;
}

export interface Match {
  /** 0 for the draft. */
  version: number;
  /** 0 for the game's fewest. */
  seats: number;
  variant: string;
  seed: bigint;
  moves: readonly Move[];
}

/** With `own` and `all`, the view follows the seats that the designer plays. */
export type Eyes = "own" | "all" | "spectator" | number;

export interface TrialState extends Match {
  /** How many of the moves are made. Stepping back keeps the others, until another move is made. */
  at: number;
  eyes: Eyes;
  /** The seats that the designer plays. Bots play the others. */
  own: readonly number[];
  level: string;
  /** Bots wait, as in a match that was opened to be looked at. */
  isPaused: boolean;
  isBusy: boolean;
  /** The last answer that had a position. */
  shown: TryGameResponse | undefined;
  /** The answer before it, if one move lies between them and the same seat saw both. */
  previous: TryGameResponse | undefined;
  /** The last answer. It has no position if the game doesn't load. */
  answer: TryGameResponse | undefined;
  error: unknown;
}

const newSeed = () => BigInt(Math.floor(Math.random() * SEEDS));

/** Whether it is for a bot to move at the match's last position. */
export function waitsForBot({ answer, own, at, moves, isPaused, isBusy, error }: TrialState) {
  const isLive = !isPaused && !isBusy && !error && at === moves.length && !answer?.problem;
  return isLive && !!answer?.toAct.some((seat) => !own.includes(seat));
}

/**
 * The designer's own table. The server keeps nothing, so each change asks for the whole match
 * again, and a saved change to the rules shows in the match that is under way.
 */
export class Trial {
  readonly state = createStore<TrialState>({
    ...{ version: 0, seats: 0, variant: "", seed: newSeed(), moves: [], at: 0 },
    ...{ eyes: "own", own: [0], level: "easy", isPaused: false, isBusy: false },
    ...{ shown: undefined, previous: undefined, answer: undefined, error: undefined },
  });
  /** Counts the changes, so that the answer to an older one is dropped. */
  #asked = 0;

  constructor(private readonly tryGame: (request: Request) => Promise<TryGameResponse>) {}

  reload() {
    this.set({});
  }

  /** Drops what is under way. */
  stop() {
    this.#asked++;
  }

  set(change: Partial<Pick<TrialState, "eyes" | "own" | "level" | "isPaused">>) {
    void this.#ask(change);
  }

  deal(change: Partial<Omit<Match, "moves">> = {}) {
    void this.#ask({ seed: newSeed(), ...change, moves: [], at: 0, isPaused: false });
  }

  open({ version, seats, variant, seed, moves }: Match, at = moves.length) {
    const match = { version, seats, variant, seed, moves, at: Math.min(at, moves.length) };
    void this.#ask({ ...match, eyes: "all", isPaused: true });
  }

  goTo(at: number) {
    void this.#ask({ at: Math.max(0, Math.min(at, this.state.get().moves.length)) });
  }

  /** Plays on from the position on the table, and forgets the moves after it. */
  resume() {
    const moves = this.state.get().shown?.moves ?? [];
    void this.#ask({ moves, at: moves.length, isPaused: false });
  }

  /** Makes a move for the seat in view. */
  move(move: string) {
    const { shown } = this.state.get();
    if (!shown) return;
    const moves = [...shown.moves, { move, seat: shown.viewSeat }];
    void this.#ask({ moves, at: moves.length, isPaused: false });
  }

  /** Lets a bot make one move: for a bot's seat if one is to move, or else for the designer. */
  botMove() {
    const { shown, own } = this.state.get();
    const bots = shown?.toAct.filter((seat) => !own.includes(seat)) ?? [];
    void this.#ask({}, { botSeats: bots.length > 0 ? bots : shown?.toAct, mostBotMoves: 1 });
  }

  /** Lets bots play every seat, until the end or the next change. */
  async playOut() {
    const botSeats = upTo(this.state.get().shown?.seats ?? 0);
    let isOn = true;
    while (isOn) {
      const { at } = this.state.get();
      const answer = await this.#ask({}, { botSeats });
      isOn = !!answer && !answer.problem && !answer.ending && answer.moves.length > at;
    }
  }

  /** Gives the answer, unless the call failed or a newer one has been made. */
  async #ask(change: Partial<TrialState>, bots?: Request): Promise<TryGameResponse | undefined> {
    const asked = ++this.#asked;
    const state = { ...this.state.get(), ...change, isBusy: true };
    this.state.set(state);
    try {
      const next = await this.#fetch(state, bots);
      if (asked !== this.#asked) return undefined;
      this.state.set({ ...next, isBusy: false, error: undefined });
      return next.answer;
    } catch (error) {
      if (asked === this.#asked) this.state.set({ ...state, isBusy: false, error });
      return undefined;
    }
  }

  async #fetch(state: TrialState, bots: Request | undefined): Promise<TrialState> {
    const { version, seats, variant, seed, eyes, level, shown } = state;
    const match = { version, seats, variant, seed, seesEverything: eyes === "all" };
    const look = (moves: readonly Move[], viewSeat: number | undefined, more?: Request) => {
      const logFrom = Math.max(0, moves.length - LOGGED);
      return this.tryGame({ ...match, moves: [...moves], viewSeat, logFrom, ...more });
    };

    const made = bots && shown ? shown.moves : state.moves.slice(0, state.at);
    const guess = seatInView(state, shown);
    let answer = await look(made, guess, bots && { ...bots, bot: level });
    // A bot's move that fails stays in the match, so that it is made again after a repair.
    const moves = bots && (answer.problem?.replay?.moves ?? answer.moves);
    const seat = answer.viewJson ? seatInView(state, answer) : guess;
    if (seat !== guess) answer = await look(moves ?? made, seat);

    if (!answer.viewJson) return { ...state, answer };
    const isNext = answer.moves.length === (shown?.moves.length ?? 0) + 1;
    const isSameView = answer.viewSeat === shown?.viewSeat && answer.sheetJson === shown?.sheetJson;
    const previous = isNext && isSameView ? shown : undefined;
    return { ...state, ...(moves && { moves, at: moves.length }), answer, shown: answer, previous };
  }
}

/** Stays with a seat while it has a move to make, and while none of the designer's has. */
function seatInView({ eyes, own, seats, isPaused }: TrialState, last: TryGameResponse | undefined) {
  if (eyes === "spectator") return undefined;
  const exists = (seat: number) => seat === 0 || seat < (seats || (last?.seats ?? 0));
  if (typeof eyes === "number") return exists(eyes) ? eyes : 0;
  const mine = own.filter(exists);
  const acting = last?.toAct.filter((seat) => isPaused || mine.includes(seat)).filter(exists) ?? [];
  const choices = acting.length > 0 ? acting : mine;
  return choices.find((seat) => seat === last?.viewSeat) ?? choices[0];
}
