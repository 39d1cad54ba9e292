import type { ReactNode } from "react";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import styles from "../result/result.module.css";
import type { Tuning } from "../result/shapes";
import { messages } from "./messages";

/** What a tuning came to. `action` is offered if it found a change. */
export function Tuned({ tuning, action }: { tuning: Tuning; action: ReactNode }) {
  const t = useText(messages);
  const { met, winner, variant, findings } = tuning;
  const isChange = winner !== variant;
  return (
    <>
      <Notice tone={met ? "good" : "info"}>
        {t(met ? "met" : "notMet")} {t(isChange ? "winner" : "noChange")}{" "}
        {isChange && <code className={styles.winner}>{winner.replaceAll(";", "; ")}</code>}
      </Notice>
      {isChange && action}
      <ul className={styles.findings} lang="en">
        {findings.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </>
  );
}
