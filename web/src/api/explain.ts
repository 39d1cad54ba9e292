import { Code, ConnectError } from "@connectrpc/connect";
import { hasKey, type KeyOf, type Messages } from "@/i18n/messages";
import { ShapeError } from "@/lib/shapeError";
import { fieldOf, hasCode, isRefusal, isScriptFailure, reasonOf } from "./errors";
import { messages } from "./messages";

export interface Explanation {
  key: KeyOf<typeof messages>;
  /** The cause in English, where the message alone doesn't name it. */
  detail?: string;
}

/** The key of a refusal's words: `REASON.field` if there is one, or else `REASON`. */
export function refusalKey<Key extends string>(error: unknown, words: Messages<Key>) {
  const reason = reasonOf(error) ?? "";
  return [`${reason}.${fieldOf(error)}`, reason].find((key) => hasKey(words, key));
}

export function explain(error: unknown): Explanation {
  const detail = ConnectError.from(error).rawMessage;
  const key = refusalKey(error, messages);
  if (key) return isRefusal(error, "BAD_RULES") ? { key, detail } : { key };
  if (hasCode(error, Code.Unavailable)) return { key: "unavailable" };
  if (hasCode(error, Code.ResourceExhausted)) return { key: "tooFast" };
  if (isScriptFailure(error)) return { key: "notLoaded" };
  if (error instanceof ShapeError) return { key: "outdated" };
  return { key: "other", detail };
}
