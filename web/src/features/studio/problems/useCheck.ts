import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { useClient } from "@/api/useBackend";
import { type Problem, WorkbenchService } from "@/gen/parlour/studio/v1/workbench_pb";
import { filePath } from "../paths";
import { useWorkspace } from "../useWorkspace";

export type Check = ReturnType<typeof useCheck>;

/** Gives a function that opens a problem's match on the table, and its line in the editor. */
export function useShowProblem() {
  const { game, trial } = useWorkspace();
  const navigate = useNavigate();
  return ({ file, line, replay }: Problem) => {
    if (replay) trial.open({ ...replay, version: 0 });
    if (file) navigate(filePath(game.id, file, line), { replace: true });
  };
}

/** `parlour check` on the draft. Its result holds until the draft changes. */
export function useCheck() {
  const { game, draft, listing } = useWorkspace();
  const workbench = useClient(WorkbenchService);
  const show = useShowProblem();
  const { data, error, isPending, mutate } = useMutation({
    async mutationFn() {
      const revision = await draft.change(async (saved) => saved);
      return { revision, result: await workbench.checkGame({ game: game.id }) };
    },
    onSuccess({ revision, result: { problem } }) {
      // Someone who has typed on meanwhile keeps their place.
      const now = draft.state.get();
      if (problem && now.isSaved && now.listing?.revision === revision) show(problem);
    },
  });
  return {
    result: data?.revision === listing.revision ? data.result : undefined,
    error,
    isPending,
    run: () => void (isPending || mutate()),
  };
}
