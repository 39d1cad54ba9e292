import { useEffect, useMemo, useState } from "react";
import { isRefusal } from "@/api/errors";
import { useClient } from "@/api/useBackend";
import { type GetContestsResponse_Daily, RunService } from "@/gen/parlour/rooms/v1/runs_pb";
import { tabStorage } from "@/lib/storage";
import { useStore } from "@/lib/useStore";
import { blankView } from "../picture";
import type { Sheet } from "../shapes";
import type { Plan } from "./plan";
import { Session } from "./session";

/** Holds the plan and the id of this tab's unfinished run, so that a refresh carries on with it. */
const KEPT = "mines.run";

/** A new `plan` object is a new board. So is a new day of `daily`, which a daily plan comes with. */
export function useSession(plan: Plan, sheet: Sheet, daily: GetContestsResponse_Daily | undefined) {
  const runs = useClient(RunService);
  const [round, setRound] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each round is a new board
  const session = useMemo(() => new Session(runs, plan, blankView(sheet)), [runs, plan, round]);
  const state = useStore(session.state);
  const prefix = `${JSON.stringify(plan)} `;
  const { run } = state;
  const attemptId = daily?.ownRunId;

  // At midnight, a run that is under way stays until its player leaves it.
  const [day, setDay] = useState(daily?.day);
  if (day !== daily?.day) {
    setDay(daily?.day);
    if (day && daily && !state.busy && (!run || run.ending)) setRound(round + 1);
  }
  const hasDayEnded = !!run && !!daily && run.day < daily.day;

  useEffect(() => {
    const kept = tabStorage.read(KEPT);
    const { run, busy } = session.state.get();
    if (run || busy) return;
    if (attemptId) session.resume(attemptId);
    else if (kept?.startsWith(prefix)) session.resume(kept.slice(prefix.length));
  }, [session, prefix, attemptId]);

  useEffect(() => {
    if (!run || plan.kind === "daily") return;
    tabStorage.write(KEPT, run.ending ? undefined : prefix + run.id);
  }, [run, prefix, plan.kind]);

  function restart() {
    session.giveUp();
    tabStorage.write(KEPT, undefined);
    setRound(round + 1);
  }

  // The kept run was that of somebody who has logged out.
  const isLost = isRefusal(state.error, "RUN_NOT_FOUND");
  useEffect(() => {
    if (isLost) restart();
  });

  return { session, state, restart, hasDayEnded };
}
