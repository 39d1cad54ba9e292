import { useText } from "@/i18n/useText";
import { messages } from "./rules.messages";

export function Controls() {
  const t = useText(messages);
  return (
    <ul>
      <li>{t.rich("mouse")}</li>
      <li>{t.rich("touch")}</li>
      <li>{t.rich("keyboard")}</li>
    </ul>
  );
}
