import { useState } from "react";
import { useSearchParams } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { CheckField } from "@/ui/Field";
import { paceFromKey } from "../pace/pace";
import { GameCardPanel } from "./GameCardPanel";
import styles from "./LobbyPage.module.css";
import { messages } from "./messages";
import { useGameChoice } from "./useGameChoice";
import { useLobbyCall } from "./useLobby";

/** The address may choose ahead: `/lobby?game=ID&seats=3&variant=TEXT&pace=3d`. */
export function EntryForm() {
  const t = useText(messages);
  const [query] = useSearchParams();
  const { queueChoice, fields } = useGameChoice({
    game: query.get("game") ?? "",
    seats: Number(query.get("seats")),
    variant: query.get("variant") ?? "",
    pace: paceFromKey(query.get("pace") ?? ""),
  });
  const hasDays = !!queueChoice?.pace.moveDays;
  // Only a place that accepts anyone can be kept, which is what those who play over days want.
  const [quickMatch = hasDays, setQuickMatch] = useState<boolean>();
  const entering = useLobbyCall();

  return (
    <GameCardPanel game={queueChoice?.game}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (queueChoice)
            entering.mutate((lobby) => lobby.enterLobby({ queue: queueChoice, quickMatch }));
        }}
      >
        {fields}
        {queueChoice?.variant && (
          <p className={styles.hint}>{t("variant", { variant: queueChoice.variant })}</p>
        )}
        <CheckField
          label={t("quickSwitch")}
          checked={quickMatch}
          onChange={({ target }) => setQuickMatch(target.checked)}
        />
        {hasDays && <p className={styles.hint}>{t("keptIfQuick")}</p>}
        <ErrorNotice error={entering.error} refusals={messages} />
        <Button type="submit" tone="primary" icon="people" disabled={!queueChoice}>
          {t("enter")}
        </Button>
      </form>
    </GameCardPanel>
  );
}
