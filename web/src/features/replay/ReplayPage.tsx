import { useParams, useSearchParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { isRefusal } from "@/api/errors";
import { BoardLayout } from "@/games/BoardLayout";
import { FinalScore } from "@/games/FinalScore";
import { GameBoard } from "@/games/GameBoard";
import { GameHeading } from "@/games/GameHeading";
import { useGameName } from "@/games/useCatalog";
import { type LoadedGame, useGame } from "@/games/useGame";
import { useEffectsNarrator, useNarrator } from "@/games/useNarrator";
import type { Match } from "@/gen/parlour/rooms/v1/matches_pb";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { Loading } from "@/ui/Loading";
import { MessagePage } from "@/ui/MessagePage";
import { Felt, Panel, Stack } from "@/ui/Surface";
import type { ReplayProps } from "../contract";
import { Slot } from "../table/Slot";
import { BackToTable } from "./BackToTable";
import { Controls } from "./Controls";
import { MatchFacts } from "./MatchFacts";
import { messages } from "./messages";
import { PlayOnButton } from "./PlayOnButton";
import styles from "./replay.module.css";
import { SuggestionCaption } from "./SuggestionCaption";
import { takebackNote } from "./takebacks";
import { useMatch, useSeatNames } from "./useMatch";
import { useReplay } from "./useReplay";
import { Viewpoint } from "./Viewpoint";

export default function ReplayPage() {
  const t = useText(messages);
  const { data: match, error, refetch } = useMatch(useParams().id ?? "");
  if (match?.outdated) return <OutdatedMatch match={match} />;
  if (match) return <MatchPage key={match.id} match={match} />;
  if (!error) return <Loading />;
  return (
    <MessagePage title={t("noReplay")}>
      <ErrorNotice
        error={error}
        onRetry={isRefusal(error, "MATCH_NOT_FOUND", "SEALED") ? undefined : refetch}
      />
    </MessagePage>
  );
}

/** Its positions can't be drawn any more, but its moves and its result are still known. */
function OutdatedMatch({ match }: { match: Match }) {
  const t = useText(messages);
  const title = t("title", { name: useGameName(match.game, match.gameName) });
  const standing = match.moves.filter(
    ({ backTo, takenBack }) => backTo === undefined && !takenBack,
  );
  useTitle(title);
  return (
    <Stack>
      <GameHeading title={title} variant={match.variant} />
      <MatchFacts match={match} />
      {standing.length > 0 && (
        <Panel>
          <code>{standing.map(({ move }) => move).join(" · ")}</code>
        </Panel>
      )}
    </Stack>
  );
}

function MatchPage({ match }: { match: Match }) {
  const t = useText(messages);
  const title = t("title", { name: useGameName(match.game, match.gameName) });
  const game = useGame({ ...match, seats: match.seats.length });
  useTitle(title);
  return (
    <Stack>
      <GameHeading title={title} variant={match.variant}>
        <BackToTable matchId={match.id} />
      </GameHeading>
      {game.isPending && <Loading />}
      <ErrorNotice error={game.error} onRetry={game.refetch} />
      {game.data && <ReplayPlayer match={match} game={game.data} />}
    </Stack>
  );
}

function ReplayPlayer({ match, game }: { match: Match; game: LoadedGame }) {
  const t = useText(messages);
  const { names } = useSeatNames(match);
  const narrate = useNarrator(game, names);
  const effectsOf = useEffectsNarrator(game, names);
  const replay = useReplay(match, game.module, useSearchParams()[0].has("play"));
  const { shown } = replay;
  const atEnd = shown?.position.number === replay.length;
  const note = shown && takebackNote(match, shown.position.number, t);
  const parts: ReplayProps = {
    match,
    game,
    names,
    position: replay.at,
    goTo: replay.goTo,
    suggestion: replay.suggestion,
    suggest: replay.suggest,
  };
  return (
    <BoardLayout
      layout={game.module.layout}
      aside={<MatchFacts match={match} position={shown?.position} />}
    >
      <Controls replay={replay} caption={shown ? narrate(shown.position) : ""} note={note} />
      <div className={styles.choices}>
        <Viewpoint match={match} replay={replay} />
        <PlayOnButton match={match} replay={replay} />
      </div>
      <Slot name="ReplayPanel" {...parts} />
      <ErrorNotice error={replay.error} onRetry={replay.retry} />
      {replay.suggestion && <SuggestionCaption suggestion={replay.suggestion} />}
      <Felt data-position={shown?.position.number}>
        {shown ? (
          <GameBoard game={game} names={names} suggested={replay.suggested} {...shown} />
        ) : (
          <Loading />
        )}
      </Felt>
      {game.module.describeEffects && (
        <p className={styles.effects}>{shown && effectsOf(shown.position)}</p>
      )}
      {atEnd && (
        <FinalScore game={game} ending={match.ending} view={shown.position.view} names={names} />
      )}
      <Slot name="ReplayFooter" {...parts} />
    </BoardLayout>
  );
}
