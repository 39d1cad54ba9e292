import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { Panel, Stack } from "@/ui/Surface";
import { paceKey, paceOf } from "../pace/pace";
import { EntryForm } from "./EntryForm";
import styles from "./LobbyPage.module.css";
import { messages } from "./messages";
import { Opponents } from "./Opponents";
import { OtherQueues } from "./OtherQueues";
import { OwnPlace } from "./OwnPlace";
import type { QueueChoice } from "./queues";
import { usePlaces } from "./useLobby";

function sameQueue(a: QueueChoice | undefined, b: QueueChoice | undefined): boolean {
  if (!a || !b) return false;
  const samePace = paceKey(paceOf(a.pace)) === paceKey(paceOf(b.pace));
  return a.game === b.game && a.seats === b.seats && a.variant === b.variant && samePace;
}

export default function LobbyPage() {
  const t = useText(messages);
  const { latest, interrupted, error, retry } = usePlaces();
  useTitle(t("title"));
  const place = latest?.place;
  const others = latest?.others ?? [];

  return (
    <Stack>
      <div className={styles.heading}>
        <h1>{t("title")}</h1>
        <p>{t("lead")}</p>
      </div>
      <ErrorNotice error={error} onRetry={retry} />
      {interrupted && <Notice>{t("interrupted")}</Notice>}
      {!latest && !error && <Loading />}
      {latest && (
        <div className={styles.columns}>
          {place ? <OwnPlace place={place} /> : <EntryForm />}
          <Panel>
            {latest.othersHidden ? (
              <Notice>{t("othersHidden")}</Notice>
            ) : (
              <Stack>
                {place?.queue && (
                  <Opponents
                    seats={place.queue.seats}
                    places={others.filter(({ queue }) => sameQueue(queue, place.queue))}
                  />
                )}
                <OtherQueues
                  own={place}
                  places={others.filter(({ queue }) => !sameQueue(queue, place?.queue))}
                />
              </Stack>
            )}
          </Panel>
        </div>
      )}
    </Stack>
  );
}
