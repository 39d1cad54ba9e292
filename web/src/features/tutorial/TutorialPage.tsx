import { useEffect } from "react";
import { useParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { NotFound } from "@/app/NotFound";
import { GameHeading } from "@/games/GameHeading";
import { messages as gameMessages } from "@/games/messages";
import { useGameName } from "@/games/useCatalog";
import { useGame } from "@/games/useGame";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { Stack } from "@/ui/Surface";
import { Lesson } from "./Lesson";
import { messages } from "./messages";
import { offered } from "./offered";
import { firstGame, scripts } from "./registry";
import type { Script } from "./script";
import { type Rehearsal, useRehearsal } from "./useRehearsal";

export default function TutorialPage() {
  const { game = firstGame } = useParams();
  const load = scripts.get(game);
  return load ? <Tutorial game={game} load={load} /> : <NotFound />;
}

function Tutorial({ game, load }: { game: string; load(): Promise<Script> }) {
  const t = useText(messages);
  const words = useText(gameMessages);
  const title = t("title", { name: useGameName(game) });
  const rehearsal = useRehearsal(game, load);
  useTitle(title);
  useEffect(() => offered.set("answered"), []);
  return (
    <Stack>
      <GameHeading title={title} variant={rehearsal.data?.script.variant ?? ""}>
        <ButtonLink small tone="quiet" icon="book" to={`/rules/${game}`}>
          {words("rules")}
        </ButtonLink>
      </GameHeading>
      {rehearsal.isPending && <Loading />}
      <ErrorNotice error={rehearsal.error} onRetry={rehearsal.refetch} />
      {rehearsal.data && <Rehearsed rehearsal={rehearsal.data} />}
    </Stack>
  );
}

function Rehearsed({ rehearsal }: { rehearsal: Rehearsal }) {
  const { seats, variant } = rehearsal.script;
  const { data, error, refetch } = useGame({ game: rehearsal.game, seats, variant });
  if (data) return <Lesson rehearsal={rehearsal} game={data} />;
  return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
}
