import { hasKey, type KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import { capitalised } from "@/lib/capitalised";
import type { Problem } from "../result/shapes";
import { messages } from "./messages";

/** A finding in a few words of the reader's language. One of an unknown kind gets its subject. */
export function headline(problem: Problem, t: Text<KeyOf<typeof messages>>): string {
  const { kind, subject, direction, value, reference } = problem;
  const key = `kind.${kind}`;
  if (!hasKey(messages, key)) return capitalised(subject);
  return t(key, {
    name: capitalised(subject),
    seat: subject.replace(/\D/g, ""),
    direction: direction ?? (value > reference ? "strong" : "weak"),
  });
}
