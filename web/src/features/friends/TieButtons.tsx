import { useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { messages } from "./messages";
import styles from "./People.module.css";
import type { Change } from "./ties";
import { useChange } from "./useCircle";

const QUESTIONS = { removeFriend: "reallyRemove", blockPlayer: "reallyBlock" } as const;
type Grave = keyof typeof QUESTIONS;
const isGrave = (change: Change): change is Grave => change in QUESTIONS;

interface Props {
  player: { id: string; name: string };
  changes: readonly Change[];
}

/** Buttons for a wrapping row. What ends a friendship is asked about first. */
export function TieButtons({ player, changes }: Props) {
  const t = useText(messages);
  const changing = useChange(player.id);
  const [asking, setAsking] = useState<Grave>();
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
          tone={change === "acceptFriend" ? "primary" : isGrave(change) ? "quiet" : "plain"}
          aria-expanded={isGrave(change) ? asking === change : undefined}
          onClick={() =>
            isGrave(change) ? setAsking(asking === change ? undefined : change) : make(change)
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
