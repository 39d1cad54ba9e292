import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { GameName } from "@/games/GameName";
import { seatChoices } from "@/games/seatChoices";
import { useCatalog } from "@/games/useCatalog";
import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { PaceField } from "../pace/PaceField";
import { paceOf } from "../pace/pace";
import styles from "./LobbyPage.module.css";
import { messages } from "./messages";
import type { QueueChoice } from "./queues";

/** A game, its seats and a pace: the fields that choose them, and the choice once there is one. */
export function useGameChoice(first: Partial<QueueChoice> = {}) {
  const t = useText(messages);
  const catalog = useCatalog();
  const [picked, setPicked] = useState(first);
  const [pace, setPace] = useState(paceOf(first.pace));
  const games = catalog.data?.filter((game) => seatChoices(game).length > 0);
  const game = games?.find(({ id }) => id === picked.game) ?? games?.[0];
  const choices = game ? seatChoices(game) : [];
  const seats = choices.find((count) => count === picked.seats) ?? choices[0];
  const queueChoice =
    game && seats ? { game: game.id, seats, variant: picked.variant ?? "", pace } : undefined;

  const fields = (
    <>
      <ErrorNotice error={catalog.error} onRetry={catalog.refetch} />
      <div className={styles.choice}>
        <SelectField
          label={t("game")}
          value={game?.id}
          onChange={({ target }) => setPicked({ game: target.value, seats: seats ?? 2 })}
        >
          {games?.map(({ id }) => (
            <option key={id} value={id}>
              <GameName id={id} />
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t("seats")}
          value={seats}
          disabled={choices.length < 2}
          onChange={({ target }) => setPicked({ ...picked, seats: Number(target.value) })}
        >
          {choices.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
      </div>
      <PaceField value={pace} onChange={setPace} />
    </>
  );
  return { queueChoice, fields };
}
