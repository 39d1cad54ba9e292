import type { Client } from "@connectrpc/connect";
import { Code } from "@connectrpc/connect";
import { hasCode } from "@/api/errors";
import { type Run, RunKind, type RunService } from "@/gen/parlour/rooms/v1/runs_pb";
import { randomId } from "@/lib/randomId";
import { readJson } from "@/lib/shape";
import { ShapeError } from "@/lib/shapeError";
import { createStore } from "@/lib/store";
import { backoff, sleep } from "@/lib/time";
import { formatMove, type Move, parseMove } from "../moves";
import { type Cell, shapes, type View } from "../shapes";
import { GAME, type Plan } from "./plan";

/** The most moves that one call takes. */
export const WINDOW = 32;
/** Clicks that may wait for a connection. With so many, the board takes no more. */
const MOST_PENDING = 500;
const KINDS = { casual: RunKind.CASUAL, ranked: RunKind.RANKED, daily: RunKind.DAILY };
const PASSING = [Code.Unavailable, Code.DeadlineExceeded, Code.ResourceExhausted];

export type Runs = Pick<
  Client<typeof RunService>,
  "startRun" | "makeRunMoves" | "getRun" | "resignRun"
>;

export interface State {
  /** Absent before the first click has been answered. It is read again only when the run ends. */
  run?: Run;
  view: View;
  position: number;
  /** The clicks after `position`, in order. */
  pending: readonly Move[];
  /** The start of the server's clock, as a `performance.now()`. */
  startedAt?: number;
  /** The last click of a run that this page did not start with a click. */
  arrival?: Cell;
  /** The run is being started or fetched. */
  busy: boolean;
  error?: unknown;
}

export function takesMoves({ run, pending }: State): boolean {
  return !run?.ending && pending.length < MOST_PENDING;
}

/**
 * One board, from before its first click to its end.
 *
 * Calls may overtake each other, so each click is sent at once with all unanswered clicks before
 * it. The server passes over those that it has made, so none waits, is lost or changes place.
 */
export class Session {
  readonly state;
  readonly #runs: Runs;
  readonly #plan: Plan;
  readonly #requestId = randomId();
  /** The position that the newest call leads to. */
  #sentUpTo = 0;
  #newestCall = 0;
  #failures = 0;
  #retry = () => {};

  constructor(runs: Runs, plan: Plan, blank: View) {
    this.#runs = runs;
    this.#plan = plan;
    this.state = createStore<State>({ view: blank, position: 0, pending: [], busy: false });
  }

  /** Starts a daily or a shared board, whose opening is given. */
  start() {
    this.#start(this.#plan.shared?.opening ?? "");
  }

  /** Carries on with a run that was started before. */
  resume(runId: string) {
    void this.#load(() => this.#runs.getRun({ runId }), 0);
  }

  click(move: Move) {
    const state = this.state.get();
    if (!takesMoves(state)) return;
    this.#update({ pending: [...state.pending, move] });
    if (state.run) this.#send();
    else if (!state.busy && !state.error) this.#start(formatMove(move), 1);
  }

  /** Repeats whatever has failed. */
  retry() {
    this.#update({ error: undefined });
    this.#retry();
  }

  /** Frees the run's room. If this call is lost, the server does that in time. */
  giveUp() {
    const { run } = this.state.get();
    if (run && !run.ending) this.#runs.resignRun({ runId: run.id }).catch(() => {});
  }

  #start(opening: string, clicks = 0) {
    const { kind, variant, shared } = this.#plan;
    const request = {
      game: GAME,
      kind: KINDS[kind],
      variant: kind === "daily" ? "" : variant,
      seed: shared?.seed,
      opening,
      requestId: this.#requestId,
    };
    void this.#load(() => this.#runs.startRun(request), clicks);
  }

  /** Takes the run from a call that settles the first `clicks` of those that are pending. */
  async #load(call: () => Promise<{ run?: Run }>, clicks: number) {
    this.#update({ busy: true });
    try {
      const { run } = await call();
      if (!run) throw new ShapeError("the run is missing");
      // The server stopped in the middle of starting a daily run, and finishes that when asked again.
      if (run.position === 0 && !run.ending) return this.start();
      this.#adopt(run, this.state.get().pending.slice(clicks));
      if (clicks === 0) this.#update({ arrival: parseMove(run.lastMove)?.cell });
      this.#send();
    } catch (error) {
      await this.#recover(error, () => void this.#load(call, clicks));
    }
  }

  #adopt(run: Run, pending: readonly Move[]) {
    const view = readJson(shapes.view, run.viewJson);
    const startedAt = performance.now() - Number(run.elapsedMs);
    this.#sentUpTo = run.position;
    this.#failures = 0;
    const { position } = run;
    this.#update({
      run,
      view,
      position,
      startedAt,
      pending: run.ending ? [] : pending,
      busy: false,
      error: undefined,
    });
  }

  #send(again = false) {
    const { run, position, pending, busy } = this.state.get();
    const moves = pending.slice(0, WINDOW).map(formatMove);
    const upTo = position + moves.length;
    if (!run || busy || moves.length === 0 || (upTo <= this.#sentUpTo && !again)) return;
    this.#sentUpTo = upTo;
    const call = ++this.#newestCall;
    this.#runs
      .makeRunMoves({ runId: run.id, position, moves })
      .then(({ position, viewJson, endedRun }) => {
        if (endedRun) this.#adopt(endedRun, []);
        else this.#advance(position, viewJson);
      })
      .catch((error) => {
        // A newer call carries all that this one did.
        if (call !== this.#newestCall || this.state.get().run?.ending) return;
        // Another tab has moved, so these clicks were made on a board that is gone.
        if (hasCode(error, Code.Aborted)) {
          return this.#load(() => this.#runs.getRun({ runId: run.id }), Number.POSITIVE_INFINITY);
        }
        return this.#recover(error, () => this.#send(true));
      });
  }

  #advance(to: number, viewJson: string) {
    const { run, position, pending } = this.state.get();
    if (run?.ending || to <= position) return;
    this.#failures = 0;
    const view = readJson(shapes.view, viewJson);
    this.#update({ view, position: to, pending: pending.slice(to - position), error: undefined });
    this.#send();
  }

  async #recover(error: unknown, retry: () => void) {
    this.#retry = retry;
    if (!PASSING.some((code) => hasCode(error, code))) return this.#update({ error, busy: false });
    if (this.#failures >= 2) this.#update({ error });
    await sleep(backoff(Math.min(this.#failures++, 4)));
    if (this.#retry === retry) retry();
  }

  #update(change: Partial<State>) {
    this.state.set({ ...this.state.get(), ...change });
  }
}
