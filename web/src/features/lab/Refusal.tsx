import { ErrorNotice } from "@/api/ErrorNotice";
import { refusals } from "./refusals.messages";

/** Only the server's own words name the cause of these. */
const DETAILED = ["BAD_EXPERIMENT", "OVER_LIMIT", "BAD_VARIANT", "GAME_BROKEN", "STUDIO_FULL"];

/** Says why a call to the lab failed. Nothing is shown while there is no error. */
export function Refusal(props: { error: unknown; onRetry?(): void }) {
  return <ErrorNotice {...props} refusals={refusals} detailed={DETAILED} />;
}
