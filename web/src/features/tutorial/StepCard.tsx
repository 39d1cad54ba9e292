import { useId } from "react";
import { useNavigate } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { Button, IconButton } from "@/ui/Button";
import { useOpenTable } from "../new-table/useOpenTable";
import type { Input, Progress } from "./lesson";
import { messages } from "./messages";
import styles from "./tutorial.module.css";
import type { Rehearsal } from "./useRehearsal";

interface Props {
  rehearsal: Rehearsal;
  progress: Progress;
  send(input: Input): void;
}

/** A step's words, and the ways on from it. */
export function StepCard({ rehearsal: { game, script }, progress: { index, step }, send }: Props) {
  const t = useText(messages);
  const words = useText(script.messages);
  const textId = useId();
  const navigate = useNavigate();
  const opening = useOpenTable();
  const [number, count] = [index + 1, script.steps.length];
  const isLast = number === count;
  const playBot = () => opening.mutate({ request: { game }, bot: "easy" });

  return (
    <>
      <div className={styles.head}>
        <span>{t("step", { number, count })}</span>
        <span className={styles.track}>
          <span style={{ width: `${(100 * number) / count}%` }} />
        </span>
        <IconButton small icon="close" label={t("leave")} onClick={() => navigate("/")} />
      </div>
      <p id={textId} aria-live="polite" aria-atomic>
        {words.rich(step.text)}
      </p>
      <ErrorNotice error={opening.error} />
      <div className={styles.actions}>
        {index > 0 && (
          <Button small tone="quiet" icon="back" onClick={() => send({ kind: "back" })}>
            {t("back")}
          </Button>
        )}
        {step.play ? (
          <span className={styles.yourMove}>{t("yourMove")}</span>
        ) : (
          <Button
            small
            tone="primary"
            icon={isLast ? "bot" : undefined}
            disabled={opening.isPending}
            // A live region is silent about what it holds at first.
            aria-describedby={index === 0 ? textId : undefined}
            data-autofocus
            onClick={isLast ? playBot : () => send({ kind: "next" })}
          >
            {t(isLast ? "playBot" : "next")}
          </Button>
        )}
      </div>
    </>
  );
}
