import { useText } from "@/i18n/useText";
import { Badge } from "@/ui/Badge";
import { messages } from "./tab.messages";
import { useInboxStream } from "./useInbox";

export function UnreadBadge({ count }: { count: number }) {
  const t = useText(messages);
  return <Badge count={count} label={t("unread", { count })} />;
}

/** The whole inbox's count, live. */
export default function Unread() {
  return <UnreadBadge count={useInboxStream().latest?.unreadCount ?? 0} />;
}
