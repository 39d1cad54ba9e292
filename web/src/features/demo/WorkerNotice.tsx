import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { workerProblem } from "@/offline/workerProblem";
import { Notice } from "@/ui/Notice";
import { messages } from "./messages";

export function WorkerNotice() {
  const t = useText(messages);
  const what = useStore(workerProblem);
  return what && <Notice tone={what === "displaced" ? "info" : "bad"}>{t(what)}</Notice>;
}
