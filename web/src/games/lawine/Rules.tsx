import type { Sheet } from "@/gen/games/lawine";
import { useText } from "@/i18n/useText";
import { messages } from "./messages";

export function Rules({ sheet }: { sheet: Sheet }) {
  const t = useText(messages);
  return (
    <>
      <h2>{t("rules.goalTitle")}</h2>
      <p>{t.rich("rules.goal", { size: sheet.size })}</p>
      <h2>{t("rules.turnTitle")}</h2>
      <p>{t("rules.turn")}</p>
      <h2>{t("rules.burstTitle")}</h2>
      <ul>
        <li>{t.rich("rules.burst")}</li>
        <li>{t("rules.spread")}</li>
        <li>{t.rich("rules.capture")}</li>
        <li>{t("rules.waves")}</li>
      </ul>
      <h2>{t("rules.endTitle")}</h2>
      <p>{t("rules.end")}</p>
    </>
  );
}
