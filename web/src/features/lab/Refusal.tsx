import { ConnectError } from "@connectrpc/connect";
import { ErrorNotice } from "@/api/ErrorNotice";
import { reasonOf } from "@/api/errors";
import { useText } from "@/i18n/useText";
import { Notice } from "@/ui/Notice";
import { refusals } from "./refusals.messages";

/** Only the server's own words name the cause of these. */
const DETAILED = ["BAD_EXPERIMENT", "OVER_LIMIT", "BAD_VARIANT"] as const;

/** Says why a call to the lab failed. Nothing is shown while there is no error. */
export function Refusal(props: { error: unknown; onRetry?(): void }) {
  const t = useText(refusals);
  const reason = DETAILED.find((one) => one === reasonOf(props.error));
  if (!reason) return <ErrorNotice {...props} refusals={refusals} />;
  return (
    <Notice tone="bad">
      {t(reason)} <span lang="en">({ConnectError.from(props.error).rawMessage})</span>
    </Notice>
  );
}
