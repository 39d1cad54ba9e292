import type { ComponentProps } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { messages } from "./refusals.messages";

const DETAILED = [
  "BAD_FIELD",
  "BAD_PATH",
  "BAD_FILE",
  "BAD_ARCHIVE",
  "FILE_TOO_LARGE",
  "STUDIO_FULL",
  "GAME_BROKEN",
];

/** Says why a call to the studio failed. */
export function Refusal(props: ComponentProps<typeof ErrorNotice>) {
  return <ErrorNotice refusals={messages} detailed={DETAILED} {...props} />;
}
