import { timestampDate } from "@bufbuild/protobuf/wkt";
import { ErrorNotice } from "@/api/ErrorNotice";
import type { Place } from "@/gen/parlour/lobby/v1/lobby_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { CheckField } from "@/ui/Field";
import { GameCardPanel } from "./GameCardPanel";
import styles from "./LobbyPage.module.css";
import { messages } from "./messages";
import { useLobbyCall, useQueueName } from "./useLobby";
import { Waited } from "./Waited";

export function OwnPlace({ place }: { place: Place }) {
  const t = useText(messages);
  const calling = useLobbyCall();
  const { queue, keepTime } = place;
  const name = useQueueName(queue);

  return (
    <GameCardPanel game={queue?.game}>
      <div className={styles.form}>
        <div>
          <div role="status">
            <h2>{t("looking")}</h2>
            <p>{name}</p>
          </div>
          <p className={styles.hint}>
            <Waited place={place} />
          </p>
        </div>
        <CheckField
          label={t("quickSwitch")}
          checked={place.quickMatch}
          onChange={({ target: { checked: quickMatch } }) =>
            calling.mutate((lobby) => lobby.enterLobby({ queue, quickMatch }))
          }
        />
        <ErrorNotice error={calling.error} refusals={messages} />
        <Button onClick={() => calling.mutate((lobby) => lobby.leaveLobby({}))}>
          {t("leave")}
        </Button>
        <p className={styles.hint}>
          {keepTime
            ? t("keptUntil", { time: t.intl.formatDateAndTime(timestampDate(keepTime)) })
            : t("stayHere")}
        </p>
      </div>
    </GameCardPanel>
  );
}
