import { lazy, Suspense, useState } from "react";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import { ErrorNotice } from "@/api/ErrorNotice";
import { ownPageOf } from "@/games/registry";
import { useGameName } from "@/games/useCatalog";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { Button, ButtonLink } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loading } from "@/ui/Loading";
import styles from "./PlayButtons.module.css";
import { messages } from "./play.messages";
import { useOpenTable } from "./useOpenTable";

const Levels = lazy(() => import("./Levels"));
const NewTableForm = lazy(() => import("./NewTableForm"));

interface Props {
  game: Game;
  /** The rules to play a bot under, and to start the form with. */
  variant?: string;
}

/** The ways into a game: with people, with a bot, or alone. One with its own page leads there. */
export function PlayButtons({ game, variant = "" }: Props) {
  const t = useText(messages);
  const name = useGameName(game.id, game.name);
  const [dialog, setDialog] = useState<"people" | "bot">();
  const close = () => setDialog(undefined);
  const page = ownPageOf(game.id, variant);
  if (page) {
    return (
      <ButtonLink tone="primary" to={page}>
        {t("alone")}
      </ButtonLink>
    );
  }
  if (game.maxSeats === 1) return <PlayAloneButton game={game} variant={variant} />;
  // A game that can also be played alone is seldom played against anyone.
  const bot = game.minSeats === 1 ? "withBot" : "bot";
  return (
    <div className={styles.buttons}>
      <Button tone="primary" onClick={() => setDialog("people")}>
        {t(isDemo ? "oneScreen" : "people")}
      </Button>
      {game.levels.length > 0 && (
        <Button icon="bot" onClick={() => setDialog("bot")}>
          {t(bot)}
        </Button>
      )}
      {game.minSeats === 1 && <PlayAloneButton game={game} variant={variant} />}
      {dialog && (
        <Dialog
          title={t(dialog === "bot" ? `${bot}Title` : "peopleTitle", { name })}
          onClose={close}
        >
          <ErrorBoundary>
            <Suspense fallback={<Loading />}>
              {dialog === "bot" ? (
                <Levels game={game} variant={variant} />
              ) : (
                <NewTableForm game={game} variant={variant} />
              )}
            </Suspense>
          </ErrorBoundary>
        </Dialog>
      )}
    </div>
  );
}

function PlayAloneButton({ game, variant }: Required<Props>) {
  const t = useText(messages);
  const opening = useOpenTable();
  const request = { game: game.id, seats: 1, variant };
  const isOnlyWay = game.maxSeats === 1;
  return (
    <>
      <Button
        tone={isOnlyWay ? "primary" : "plain"}
        disabled={opening.isPending}
        onClick={() => opening.mutate({ request, bot: "random" })}
      >
        {t(isOnlyWay ? "alone" : "solo")}
      </Button>
      <ErrorNotice error={opening.error} />
    </>
  );
}
