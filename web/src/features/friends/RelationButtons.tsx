import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { messages } from "./messages";
import styles from "./People.module.css";
import type { Change } from "./relations";
import { useChangeRelation } from "./useFriendLists";

const QUESTIONS = { removeFriend: "reallyRemove", blockPlayer: "reallyBlock" } as const;
type ConfirmedChange = keyof typeof QUESTIONS;
const needsConfirmation = (change: Change): change is ConfirmedChange => change in QUESTIONS;

interface Props {
  player: { id: string; name: string };
  changes: readonly Change[];
}

/** Buttons for a wrapping row. What ends a friendship is asked about first. */
export function RelationButtons({ player, changes }: Props) {
  const t = useText(messages);
  const changing = useChangeRelation(player.id);
  const [asking, setAsking] = useState<ConfirmedChange>();
  const make = (change: Change) => {
    setAsking(undefined);
    changing.mutate(change);
  };

  return (
    <>
      {changes.map((change) => (
        <Button
          key={change}
          small
          tone={
            change === "acceptFriend" ? "primary" : needsConfirmation(change) ? "quiet" : "plain"
          }
          aria-expanded={needsConfirmation(change) ? asking === change : undefined}
          onClick={() =>
            needsConfirmation(change)
              ? setAsking(asking === change ? undefined : change)
              : make(change)
          }
        >
          {t(change)}
        </Button>
      ))}
      <div className={styles.below}>
        {asking && (
          <Notice
            action={
              <>
                <Button small tone="primary" onClick={() => make(asking)}>
                  {t("yes")}
                </Button>
                <Button small onClick={() => setAsking(undefined)}>
                  {t("no")}
                </Button>
              </>
            }
          >
            {t(QUESTIONS[asking], { name: player.name })}
          </Notice>
        )}
        <ErrorNotice error={changing.error} refusals={messages} />
      </div>
    </>
  );
}
