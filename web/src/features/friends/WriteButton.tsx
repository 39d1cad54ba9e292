import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { openDashboard } from "../dashboard/overlay";
import { messages } from "./messages";

export function WriteButton({ playerId }: { playerId: string }) {
  const t = useText(messages);
  return (
    <Button small onClick={() => openDashboard("inbox", playerId)}>
      {t("write")}
    </Button>
  );
}
