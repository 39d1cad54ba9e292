import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { reasonOf } from "@/api/errors";
import { useClient } from "@/api/useBackend";
import { type Game, type Draft as Listing, StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { WorkbenchService } from "@/gen/parlour/studio/v1/workbench_pb";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { MessagePage } from "@/ui/MessagePage";
import type { Draft } from "./draft/draft";
import { useDraft } from "./draft/useDraft";
import { messages } from "./messages";
import { Refusal } from "./Refusal";
import { Tabs } from "./Tabs";
import { Trial } from "./try/trial";
import { useDiagnosis } from "./useDiagnosis";
import { type Workspace, WorkspaceContext } from "./useWorkspace";

export default function GamePage({ id }: { id: string }) {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const draft = useDraft(id);
  const { listing, error } = useStore(draft.state);
  const read = useQuery({
    queryKey: ["studio", id, "editor"],
    queryFn: () => studio.getGame({ game: id }),
  });
  const game = read.data?.game;
  if (game && listing) return <OpenGame game={game} draft={draft} listing={listing} />;

  const failure = read.error ?? error;
  if (!failure) return <Loading />;
  const retry = () => void Promise.all([read.refetch(), draft.refresh()]);
  return (
    <MessagePage title={t("notOpened")}>
      <Refusal
        error={failure}
        onRetry={reasonOf(failure) === "GAME_NOT_FOUND" ? undefined : retry}
      />
      <ButtonLink to="/studio" tone="primary">
        {t("myGames")}
      </ButtonLink>
    </MessagePage>
  );
}

function OpenGame({ game, draft, listing }: { game: Game; draft: Draft; listing: Listing }) {
  const studio = useClient(StudioService);
  const workbench = useClient(WorkbenchService);
  const queries = useQueryClient();
  const state = useStore(draft.state);
  const diagnosed = useDiagnosis(game.id, listing.revision);
  const [trial] = useState(
    () => new Trial((asked) => workbench.tryGame({ ...asked, game: game.id })),
  );
  useTitle(game.title);

  useEffect(() => () => trial.stop(), [trial]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each saved change is played at once
  useEffect(() => trial.reload(), [trial, listing.revision]);

  async function ensureVersion(note: string) {
    const { version } = await draft.change((revision) =>
      studio.createVersion({ game: game.id, revision, note }),
    );
    await queries.invalidateQueries({ queryKey: ["studio", game.id] });
    return version?.number ?? 0;
  }

  const hasChanges = !state.isSaved || listing.version === 0;
  const parts = { game, draft, listing, trial, hasChanges, ensureVersion };
  const workspace: Workspace = { ...state, ...diagnosed, ...parts };
  return (
    <WorkspaceContext value={workspace}>
      <Tabs />
    </WorkspaceContext>
  );
}
