import { useText } from "@/i18n/useText";
import { CopyButton } from "@/ui/CopyButton";
import { tablePath } from "./codes";
import { messages } from "./messages";
import { useTable } from "./useTable";

/** Copies the table's address. A compact one shows the code instead of its purpose. */
export function CopyLink({ compact = false }: { compact?: boolean }) {
  const t = useText(messages);
  const { code } = useTable().room;
  const words = { label: t("copy"), linkLabel: t("link") };
  return <CopyButton path={tablePath(code)} code={compact ? code : undefined} {...words} />;
}
