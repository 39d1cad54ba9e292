import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { GenericSchema } from "valibot";
import { useClient } from "@/api/useBackend";
import { RunKind, RunService } from "@/gen/parlour/rooms/v1/runs_pb";
import { readJson } from "@/lib/shape";
import { preference } from "@/lib/storage";
import { useStore } from "@/lib/useStore";
import { glyphAt } from "../picture";
import { answers } from "../shapes";
import { outcomeOf } from "./outcome";
import type { State } from "./session";

export const helpShown = preference("mines.help", ["on", "off"], "on");

/** While the next answer is on its way, it keeps the last one about the same run. */
function useAnswer<T>(
  query: keyof typeof answers,
  shape: GenericSchema<unknown, T>,
  runId: string | undefined,
  position: number,
  enabled: boolean,
) {
  const runs = useClient(RunService);
  return useQuery({
    queryKey: ["run", runId, query, position],
    enabled: enabled && runId !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    queryFn: async ({ signal }) =>
      readJson(shape, (await runs.queryRun({ runId, query }, { signal })).answerJson),
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === runId ? last : undefined),
  });
}

export type Help = ReturnType<typeof useHelp>;

/** What the solver says about the board: in a casual run at any time, and in any after a loss. */
export function useHelp(state: State) {
  const { run, view, position, pending } = state;
  const isOn = useStore(helpShown) === "on";
  const [showsAll, setShowsAll] = useState(false);
  const [asked, setAsked] = useState<{ runId: string; position: number }>();
  const offered = run?.kind === RunKind.CASUAL && !run.ending;
  const hasBegun = offered && view.status === "playing";
  const lost = outcomeOf(run) === "lost";

  const wantsFollows = hasBegun && (isOn || showsAll);
  const follows = useAnswer("follows", answers.follows, run?.id, position, wantsFollows);

  const askedAt = offered && asked?.runId === run.id ? asked.position : undefined;
  const hintAt = lost ? position : askedAt;
  const hint = useAnswer("hint", answers.hint, run?.id, hintAt ?? -1, hintAt !== undefined);
  const answer = hintAt === undefined || hint.isPlaceholderData ? undefined : hint.data;
  // A hint stands until its cell is open, and "there is none" until the next click.
  const stands = answer?.hint
    ? /[.F]/.test(glyphAt(view.rows, answer.hint.cell) ?? "")
    : hintAt === position;
  const standing = stands ? answer : undefined;

  const isStuck =
    hasBegun && ((wantsFollows && follows.data?.safe.length === 0) || standing?.hint === null);
  const chances = useAnswer("chances", answers.chances, run?.id, position, isStuck);
  const areCurrent = isStuck && !chances.isPlaceholderData && pending.length === 0;

  return {
    follows: wantsFollows ? follows.data : undefined,
    hint: standing,
    /** A new object each time that the player asks, even for the same hint. */
    hintRequest: asked,
    chances: areCurrent ? chances.data : undefined,
    showsAll,
    error: follows.error ?? hint.error ?? chances.error,
    canHint: offered,
    askForHint: () => offered && setAsked({ runId: run.id, position }),
    toggleAll: () => setShowsAll(!showsAll),
  };
}
