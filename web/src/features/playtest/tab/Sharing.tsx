import type { MessageInitShape } from "@bufbuild/protobuf";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "@/api/useBackend";
import {
  type Game,
  StudioService,
  type UpdateGameRequestSchema,
  Visibility,
} from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { CheckField } from "@/ui/Field";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Row } from "@/ui/Surface";
import formStyles from "../../lab/form/form.module.css";
import { Section } from "../../lab/Section";
import { ActionDialog } from "../../studio/ActionDialog";
import type { StudioTabProps } from "../../studio/contract";
import { playtestPath } from "../paths";
import { Refusal } from "../Refusal";
import { messages } from "./messages";

const CHOICES = ["PRIVATE", "LINK", "LISTED"] as const;

type Change = Pick<MessageInitShape<typeof UpdateGameRequestSchema>, "visibility" | "openSource">;

/** Who may play the game, and the link to send them. */
export function Sharing({ gameId, hasChanges, ensureVersion }: StudioTabProps) {
  const t = useText(messages);
  const client = useClient(StudioService);
  const queries = useQueryClient();
  const refresh = () => queries.invalidateQueries({ queryKey: ["studio", gameId] });
  const read = useQuery({
    queryKey: ["studio", gameId, "sharing"],
    queryFn: () => client.getGame({ game: gameId }),
  });
  const updating = useMutation({
    // Arrow keys change the choice faster than the server answers, and the last must win.
    scope: { id: `sharing ${gameId}` },
    mutationFn: (change: Change) => client.updateGame({ game: gameId, ...change }),
    onSettled: refresh,
  });
  const saving = useMutation({ mutationFn: () => ensureVersion(t("versionNote")) });
  const game = read.data?.game;
  if (!game)
    return read.error ? <Refusal error={read.error} onRetry={read.refetch} /> : <Loading />;

  const { visibility, openSource } = { ...game, ...(updating.isPending && updating.variables) };
  const saveButton = (
    <Button small disabled={saving.isPending} onClick={() => saving.mutate()}>
      {t("saveVersion")}
    </Button>
  );
  return (
    <Section title={t("sharing")}>
      <fieldset
        className={formStyles.kinds}
        aria-label={t("sharing")}
        aria-busy={updating.isPending}
      >
        {CHOICES.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name="visibility"
              checked={visibility === Visibility[choice]}
              onChange={() => updating.mutate({ visibility: Visibility[choice] })}
            />
            <b>{t(choice)}</b>
            <small>{t(`${choice}.note`)}</small>
          </label>
        ))}
      </fieldset>
      {visibility !== Visibility.PRIVATE && (
        <CheckField
          label={t("openSource")}
          checked={openSource}
          onChange={({ target }) => updating.mutate({ openSource: target.checked })}
        />
      )}
      {hasChanges && (
        <Notice action={saveButton}>{t("unsaved", { version: game.latestVersion })}</Notice>
      )}
      <Refusal error={updating.error ?? saving.error} />
      {game.latestVersion > 0 && <Links game={game} onRevoked={refresh} />}
    </Section>
  );
}

function Links({ game: { id, linkKey }, onRevoked }: { game: Game; onRevoked(): Promise<void> }) {
  const t = useText(messages);
  const client = useClient(StudioService);
  const [asking, setAsking] = useState(false);
  const path = playtestPath(linkKey || id);
  return (
    <Row>
      {linkKey && <CopyButton path={path} label={t("copy")} linkLabel={t("link")} />}
      <ButtonLink icon="play" to={path}>
        {t("open")}
      </ButtonLink>
      {linkKey && (
        <Button tone="quiet" onClick={() => setAsking(true)}>
          {t("revoke")}
        </Button>
      )}
      {asking && (
        <ActionDialog
          title={t("revoke")}
          label={t("revoke")}
          run={() => client.revokeLink({ game: id, linkKey }).then(onRevoked)}
          onClose={() => setAsking(false)}
        >
          <p>{t("revokeWarning")}</p>
        </ActionDialog>
      )}
    </Row>
  );
}
