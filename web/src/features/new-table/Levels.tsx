import { ErrorNotice } from "@/api/ErrorNotice";
import { messages as gameMessages } from "@/games/messages";
import { seatChoices } from "@/games/seatChoices";
import { levelName } from "@/games/wording";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Stack } from "@/ui/Surface";
import styles from "./PlayButtons.module.css";
import { messages } from "./play.messages";
import { useOpenTable } from "./useOpenTable";

/** A button for each level, which starts a match with as few bots as the game allows. */
export default function Levels({ game, variant }: { game: Game; variant: string }) {
  const t = useText(messages);
  const words = useText(gameMessages);
  const opening = useOpenTable();
  const request = { game: game.id, seats: seatChoices(game)[0], variant };
  return (
    <Stack>
      <p>{t("howStrong")}</p>
      <div className={styles.levels}>
        {game.levels.map((bot, rank) => (
          <button
            key={bot}
            type="button"
            disabled={opening.isPending}
            onClick={() => opening.mutate({ request, bot })}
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
