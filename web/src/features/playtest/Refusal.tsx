import { ErrorNotice } from "@/api/ErrorNotice";
import { messages } from "./refusals.messages";

const DETAILED = ["BAD_FIELD", "STUDIO_FULL", "GAME_BROKEN"];

/** Says why a call about a playtest failed. */
export function Refusal(props: { error: unknown; onRetry?(): void }) {
  return <ErrorNotice {...props} refusals={messages} detailed={DETAILED} />;
}
