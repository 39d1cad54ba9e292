import { lazy, Suspense, useState } from "react";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import { ErrorNotice } from "@/api/ErrorNotice";
import { messages as gameMessages } from "@/games/messages";
import { findCard } from "@/games/registry";
import { useGameName } from "@/games/useCatalog";
import { levelName } from "@/games/wording";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { isDemo } from "@/lib/edition";
import { Button, ButtonLink } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loading } from "@/ui/Loading";
import { Stack } from "@/ui/Surface";
import styles from "./PlayButtons.module.css";
import { messages } from "./play.messages";
import { useOpenTable } from "./useOpenTable";

const NewTableForm = lazy(() => import("./NewTableForm"));

interface Props {
  game: Game;
  /** The rules to play a bot under, and to start the form with. */
  variant?: string;
}

/** The two ways into a game: with people, or against a bot. One with its own page leads there. */
export function PlayButtons({ game, variant = "" }: Props) {
  const t = useText(messages);
  const name = useGameName(game.id);
  const [dialog, setDialog] = useState<"people" | "bot">();
  const close = () => setDialog(undefined);
  if (findCard(game.id)?.page) {
    const search = variant && String(new URLSearchParams({ variant }));
    return (
      <ButtonLink tone="primary" to={{ pathname: `/${game.id}`, search }}>
        {t("alone")}
      </ButtonLink>
    );
  }
  if (game.maxSeats === 1) return <PlayAloneButton game={game} variant={variant} />;
  return (
    <div className={styles.buttons}>
      <Button tone="primary" onClick={() => setDialog("people")}>
        {t(isDemo ? "oneScreen" : "people")}
      </Button>
      {game.levels.length > 0 && (
        <Button icon="bot" onClick={() => setDialog("bot")}>
          {t("bot")}
        </Button>
      )}
      {dialog === "people" && (
        <Dialog title={t("peopleTitle", { name })} onClose={close}>
          <ErrorBoundary>
            <Suspense fallback={<Loading />}>
              <NewTableForm game={game} variant={variant} />
            </Suspense>
          </ErrorBoundary>
        </Dialog>
      )}
      {dialog === "bot" && (
        <Dialog title={t("botTitle", { name })} onClose={close}>
          <Levels game={game} variant={variant} />
        </Dialog>
      )}
    </div>
  );
}

function PlayAloneButton({ game, variant }: Required<Props>) {
  const t = useText(messages);
  const opening = useOpenTable();
  const request = { game: game.id, variant };
  return (
    <>
      <Button
        tone="primary"
        disabled={opening.isPending}
        onClick={() => opening.mutate({ request, bot: "random" })}
      >
        {t("alone")}
      </Button>
      <ErrorNotice error={opening.error} />
    </>
  );
}

function Levels({ game, variant }: Required<Props>) {
  const t = useText(messages);
  const words = useText(gameMessages);
  const opening = useOpenTable();
  return (
    <Stack>
      <p>{t("howStrong")}</p>
      <div className={styles.levels}>
        {game.levels.map((bot, rank) => (
          <button
            key={bot}
            type="button"
            disabled={opening.isPending}
            onClick={() => opening.mutate({ request: { game: game.id, variant }, bot })}
          >
            <span className={styles.pips}>
              {game.levels.map((level, pip) => (
                <i key={level} data-filled={pip <= rank} />
              ))}
            </span>
            {levelName(bot, words)}
          </button>
        ))}
      </div>
      <ErrorNotice error={opening.error} />
    </Stack>
  );
}
