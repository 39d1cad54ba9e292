import { useMutation, useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import { reasonOf } from "@/api/errors";
import { useClient } from "@/api/useBackend";
import { isStudioGame } from "@/games/isStudioGame";
import Tagline from "@/games/script/cover/Tagline";
import Thumbnail from "@/games/script/cover/Thumbnail";
import { useDescription } from "@/games/useDescription";
import { type SharedGame, SharedGameService } from "@/gen/parlour/studio/v1/shared_pb";
import { useText } from "@/i18n/useText";
import { saveFile } from "@/lib/saveFile";
import { useTitle } from "@/lib/useTitle";
import { Button, ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { MessagePage } from "@/ui/MessagePage";
import { Felt, Panel, Row, Stack } from "@/ui/Surface";
import { PlayButtons } from "../../new-table/PlayButtons";
import layout from "../../rules/RulesPage.module.css";
import { RulesText } from "../../rules/RulesText";
import { useTransfers } from "../../studio/draft/useDraft";
import { Refusal } from "../Refusal";
import { Byline } from "./Byline";
import { messages } from "./messages";
import { ReportGame } from "./ReportGame";

const FINAL = ["LINK_NOT_FOUND", "GAME_NOT_FOUND", "TAKEN_DOWN", "NO_VERSION"];

/** What a designer's link opens: the game's rules, and the ways into a match. */
export default function PlaytestPage() {
  const t = useText(messages);
  const { key = "" } = useParams();
  const client = useClient(SharedGameService);
  const { data, error, refetch } = useQuery({
    queryKey: ["shared game", key],
    queryFn: async () =>
      isStudioGame(key) ? client.getSharedGame({ game: key }) : client.openLink({ linkKey: key }),
  });
  if (data?.game) return <Invitation shared={data.game} />;
  if (!error) return <Loading />;
  return (
    <MessagePage title={t("missing")}>
      <Refusal
        error={error}
        onRetry={FINAL.includes(reasonOf(error) ?? "") ? undefined : refetch}
      />
      <ButtonLink tone="primary" to="/">
        {t("home")}
      </ButtonLink>
    </MessagePage>
  );
}

function Invitation({ shared }: { shared: SharedGame }) {
  const t = useText(messages);
  const { id, title, rulesVersion } = shared;
  const { game, error, refetch } = useDescription(id, rulesVersion);
  useTitle(title);
  return (
    <div className={layout.page}>
      <Stack>
        <div>
          <h1 dir="auto">{title}</h1>
          <Byline game={shared} />
        </div>
        <Felt>
          <Thumbnail id={id} />
        </Felt>
        <p>
          <Tagline id={id} />
        </p>
        <Refusal error={error} onRetry={refetch} />
        {game && <PlayButtons game={{ ...game, name: title }} />}
        <p>{t("playtest")}</p>
        <Row>
          {shared.openSource && <Download game={shared} />}
          <ReportGame game={id} title={title} />
        </Row>
      </Stack>
      <Panel className={layout.text}>
        <RulesText game={id} seats={0} variant="" rulesVersion={rulesVersion} />
      </Panel>
    </div>
  );
}

function Download({ game: { id, title, version } }: { game: SharedGame }) {
  const t = useText(messages);
  const transfers = useTransfers();
  const downloading = useMutation({
    mutationFn: async () => saveFile(`${title}.zip`, await transfers.archive(id, version)),
  });
  return (
    <>
      <Button small disabled={downloading.isPending} onClick={() => downloading.mutate()}>
        {t("download")}
      </Button>
      <Refusal error={downloading.error} />
    </>
  );
}
