import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { isStudioGame } from "@/games/isStudioGame";
import { seatChoices } from "@/games/seatChoices";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Stack } from "@/ui/Surface";
import styles from "./form.module.css";
import { messages } from "./messages";
import { DEFAULT_SETTINGS, SettingsFields } from "./SettingsFields";
import { useOpenTable } from "./useOpenTable";
import { VariantForm } from "./VariantForm";

export default function NewTableForm(props: { game: Game; variant: string }) {
  const { game } = props;
  const t = useText(messages);
  const counts = seatChoices(game);
  const [seats, setSeats] = useState(counts[0] ?? game.minSeats);
  const [variant, setVariant] = useState(props.variant);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const opening = useOpenTable();

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // Over days, the host is seldom there when the last seat is taken.
        const autoStart = seats === 2 || settings.moveDays > 0;
        opening.mutate({
          request: { game: game.id, seats, variant, settings: { ...settings, autoStart } },
        });
      }}
    >
      <Stack>
        {counts.length > 1 && (
          <SelectField
            label={t("seats")}
            value={seats}
            onChange={({ target }) => setSeats(Number(target.value))}
          >
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </SelectField>
        )}
        <SettingsFields
          value={settings}
          onChange={setSettings}
          neverRated={isStudioGame(game.id)}
        />
        {game.variantKeys.length > 0 && (
          <details className={styles.rules} open={game.variantKeys.length === 1 || !!props.variant}>
            <summary>{t("houseRules")}</summary>
            <VariantForm game={game} seats={seats} value={variant} onChange={setVariant} />
          </details>
        )}
        <ErrorNotice error={opening.error} />
        <Button type="submit" tone="primary" disabled={opening.isPending}>
          {t("open")}
        </Button>
      </Stack>
    </form>
  );
}
