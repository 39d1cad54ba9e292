import { useMe } from "@/api/useMe";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { AccountPanel } from "./AccountPanel";
import { messages } from "./messages";
import { useReturn } from "./useReturn";

/** The link may have been opened in a browser that isn't logged in. */
export function Verified() {
  const t = useText(messages);
  const { player, account } = useMe();
  const { returnTo } = useReturn();
  const loggedIn = player?.registered || account?.hasPassword;
  return (
    <AccountPanel title={t("verified")} icon="check">
      <p role="status">{t(loggedIn ? "welcome" : "logInNow")}</p>
      <ButtonLink to={loggedIn ? returnTo : "/login"} tone="primary">
        {t(loggedIn ? "goOn" : "logIn")}
      </ButtonLink>
    </AccountPanel>
  );
}
