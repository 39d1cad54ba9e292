import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { useClient } from "@/api/useBackend";
import { type ModeratedGame, StudioAdminService } from "@/gen/parlour/studio/v1/admin_pb";
import { Visibility } from "@/gen/parlour/studio/v1/studio_pb";
import { hasKey } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { saveFile } from "@/lib/saveFile";
import { Button, ButtonLink } from "@/ui/Button";
import { CheckField, TextField } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import { playtestPath } from "../playtest/paths";
import { useTransfers } from "../studio/draft/useDraft";
import { Refusal } from "../studio/Refusal";
import { Pages } from "./Answer";
import styles from "./admin.module.css";
import { ConfirmButton } from "./ConfirmButton";
import { messages } from "./games.messages";
import { Card, DateTime, Entries, Entry, PlayerLink, Tag, Words } from "./Parts";
import { usePages } from "./usePages";

const GAMES = ["admin", "games"];
const LONGEST_REASON = 500;

export function Games() {
  const t = useText(messages);
  const client = useClient(StudioAdminService);
  const [params, setParams] = useSearchParams();
  const reported = params.get("show") === "reported";
  const list = usePages([...GAMES, reported], (pageToken) =>
    client.listModeratedGames({ reported, pageToken }),
  );
  return (
    <Card title={t("title")} about={t("about")}>
      <CheckField
        label={t("reportedOnly", { count: list.data?.pages[0]?.reportedCount ?? 0 })}
        checked={reported}
        onChange={() => setParams(reported ? {} : { show: "reported" })}
      />
      <Pages of={list}>
        {(pages) => (
          <Entries empty={t("empty")}>
            {pages
              .flatMap(({ games }) => games)
              .map((game) => (
                <GameEntry key={game.id} game={game} />
              ))}
          </Entries>
        )}
      </Pages>
    </Card>
  );
}

function GameEntry({ game }: { game: ModeratedGame }) {
  const t = useText(messages);
  const { title, owner, takedownReason, reports, createTime } = game;
  const visibility = Visibility[game.visibility] ?? "";
  return (
    <Entry actions={<Actions game={game} />}>
      <Row>
        <strong dir="auto">{title}</strong>
        {hasKey(messages, visibility) && <Tag>{t(visibility)}</Tag>}
        {takedownReason !== undefined && <Tag bad>{t("takenDown")}</Tag>}
      </Row>
      <small>
        {t.rich("made", {
          owner: <PlayerLink key="owner" player={owner} />,
          time: <DateTime key="time" time={createTime} />,
        })}
      </small>
      {takedownReason && <Words text={t("takenDownFor", { reason: takedownReason })} />}
      {reports.map(({ reporter, comment, sendTime }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a report has no id, and holds no state
        <blockquote key={index} className={styles.quote}>
          <small>
            <PlayerLink player={reporter} /> · <DateTime time={sendTime} />
          </small>
          <Words text={comment} />
        </blockquote>
      ))}
      {reports.length > 0 && game.latestVersion > 0 && <Inspection game={game} />}
    </Entry>
  );
}

/** An open report lets an admin see the newest version. */
function Inspection({ game: { id, title, latestVersion } }: { game: ModeratedGame }) {
  const t = useText(messages);
  const transfers = useTransfers();
  const downloading = useMutation({
    mutationFn: async () => saveFile(`${title}.zip`, await transfers.archive(id, latestVersion)),
  });
  return (
    <>
      <Row>
        <ButtonLink small to={playtestPath(id)}>
          {t("open")}
        </ButtonLink>
        <Button small disabled={downloading.isPending} onClick={() => downloading.mutate()}>
          {t("download")}
        </Button>
      </Row>
      <Refusal error={downloading.error} />
    </>
  );
}

function Actions({ game: { id: game, title, takedownReason, reports } }: { game: ModeratedGame }) {
  const t = useText(messages);
  const client = useClient(StudioAdminService);
  const queries = useQueryClient();
  const readAgain = () => queries.invalidateQueries({ queryKey: GAMES });
  return (
    <>
      {reports.length > 0 && (
        <ConfirmButton
          label={t("dismiss")}
          title={t("dismissTitle", { title })}
          run={() => client.dismissGameReports({ game }).then(readAgain)}
        >
          <p>{t("dismissEffect")}</p>
        </ConfirmButton>
      )}
      {takedownReason === undefined ? (
        <ConfirmButton
          label={t("takeDown")}
          title={t("takeDownTitle", { title })}
          run={(fields) =>
            client.takeDownGame({ game, takenDown: true, reason: fields("reason") }).then(readAgain)
          }
        >
          <p>{t("takeDownEffect")}</p>
          <TextField
            data-autofocus
            required
            name="reason"
            label={t("reason")}
            hint={t("reasonHint")}
            maxLength={LONGEST_REASON}
          />
        </ConfirmButton>
      ) : (
        <ConfirmButton
          label={t("putBack")}
          title={t("putBackTitle", { title })}
          run={() => client.takeDownGame({ game, takenDown: false }).then(readAgain)}
        >
          <p>{t("putBackEffect")}</p>
        </ConfirmButton>
      )}
    </>
  );
}
