import { useText } from "@/i18n/useText";
import { Controls } from "./Controls";
import { messages } from "./rules.messages";
import { RULES, type Sheet } from "./shapes";

export function Rules({ sheet: { width, height, mines } }: { sheet: Sheet }) {
  const t = useText(messages);
  return (
    <>
      <h2>{t("goalTitle")}</h2>
      <p>{t.rich("goal", { width, height, mines })}</p>
      <ul>
        <li>{t("first")}</li>
        <li>{t.rich("flag")}</li>
        <li>{t.rich("chord")}</li>
      </ul>
      <h2>{t("logicTitle")}</h2>
      <p>{t.rich("logic")}</p>
      <ol>
        {RULES.map((rule) => (
          <li key={rule}>{t.rich(rule)}</li>
        ))}
      </ol>
      <h2>{t("rankedTitle")}</h2>
      <p>{t.rich("ranked")}</p>
      <p>{t.rich("daily")}</p>
      <h2>{t("controlsTitle")}</h2>
      <Controls />
    </>
  );
}
