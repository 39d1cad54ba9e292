import { useText } from "@/i18n/useText";
import { messages } from "./findings.messages";
import styles from "./result.module.css";
import { type Sides, sentence } from "./sentence";
import type { Finding } from "./shapes";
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
