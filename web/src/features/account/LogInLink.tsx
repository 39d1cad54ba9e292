import { useMe } from "@/api/useMe";
import { useText } from "@/i18n/useText";
import { useMediaQuery } from "@/lib/useMediaQuery";
import { ButtonLink } from "@/ui/Button";
import { messages } from "./shell.messages";
import { useReturnHere } from "./useReturn";

/** A phone's header has no room for it, and leaves it to the dashboard. */
export function LogInLink() {
  const t = useText(messages);
  const { account, isMember } = useMe();
  const state = useReturnHere();
  const roomy = useMediaQuery("(width >= 40rem)");
  if (!roomy || !account || isMember) return null;
  return (
    <ButtonLink to="/login" state={state} tone="quiet" small style={{ flex: "none" }}>
      {t("logIn")}
    </ButtonLink>
  );
}
