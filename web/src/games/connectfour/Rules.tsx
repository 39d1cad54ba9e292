import { useText } from "@/i18n/useText";
import { messages } from "./messages";

export function Rules() {
  const t = useText(messages);
  return (
    <>
      <h2>{t("rules.goalTitle")}</h2>
      <p>{t.rich("rules.goal")}</p>
      <h2>{t("rules.turnTitle")}</h2>
      <ul>
        <li>{t("rules.drop")}</li>
        <li>{t("rules.full")}</li>
        <li>{t("rules.draw")}</li>
      </ul>
      <h2>{t("rules.keysTitle")}</h2>
      <p>{t("rules.keys")}</p>
    </>
  );
}
