import { useText } from "@/i18n/useText";
import { Command } from "./Command";
import { messages } from "./findings.messages";
import { messages as shared } from "./messages";
import styles from "./result.module.css";
import { type Sides, sentence } from "./sentence";
import type { Finding, WordedFinding } from "./shapes";
import { useWords } from "./useWords";

export function Findings({ findings, sides }: { findings: Finding[]; sides: Sides }) {
  const voice = { t: useText(messages), words: useWords(), sides };
  return (
    <ul className={styles.findings}>
      {findings
        .map((fact) => sentence(fact, voice))
        .map((text) => (
          <li key={text}>{text}</li>
        ))}
    </ul>
  );
}

/** Findings in the lab's own English, each with the command that tries its advice. */
export function WordedFindings({ findings }: { findings: WordedFinding[] }) {
  const t = useText(shared);
  if (findings.length === 0) return <p>{t("noFindings")}</p>;
  return (
    <ul className={styles.findings}>
      {findings.map(({ text, command }) => (
        <li key={text}>
          <span lang="en">{text}</span>
          {command && (
            <details>
              <summary>{t("tryIt")}</summary>
              <Command text={command} />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}
