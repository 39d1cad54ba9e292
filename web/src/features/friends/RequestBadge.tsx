import { useText } from "@/i18n/useText";
import { Badge } from "@/ui/Badge";
import { messages } from "./tab.messages";
import { useFriendLists } from "./useFriendLists";

export default function RequestBadge() {
  const t = useText(messages);
  const count = useFriendLists()?.incoming.length ?? 0;
  return <Badge count={count} label={t("requests", { count })} />;
}
