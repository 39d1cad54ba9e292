import { Link } from "react-router";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { useLocationState } from "@/lib/useLocationState";
import { Button, ButtonLink } from "@/ui/Button";
import { openDashboard } from "../dashboard/overlay";
import { AccountForm } from "./AccountForm";
import { AccountPanel } from "./AccountPanel";
import styles from "./account.module.css";
import { messages } from "./messages";
import { useReturn } from "./useReturn";
import { Verified } from "./Verified";

/** The link may be opened on another device, which tells this one nothing. */
const LOOK_EVERY_MS = 3_000;

export default function CheckMailPage() {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const { player, account, isMember } = useMe({ refetchInterval: LOOK_EVERY_MS });
  const state = useReturn();
  const typed = useLocationState("email");
  const own = account?.pendingEmail;
  const known = own || typed;
  if (isMember && !own) return <Verified />;

  const resend = (email = "") => accounts.resendVerification({ email }).then(() => t("resent"));
  return (
    <AccountPanel title={t("checkMail")} icon="mail">
      <AccountForm
        fields={known ? [] : ["email"]}
        tone="plain"
        submitLabel={t("resend")}
        submit={({ email }) => resend(own ? "" : (known ?? email))}
      >
        <p>{known ? t.rich("sentTo", { email: known }) : t("askAddress")}</p>
        <p className={styles.aside}>{t("spam")}</p>
      </AccountForm>
      {own && (
        <Button tone="quiet" onClick={() => openDashboard("account", "email")}>
          {t("wrongAddress")}
        </Button>
      )}
      {!player && (
        <ButtonLink tone="quiet" to="/wrong-address" state={state}>
          {t("wrongAddress")}
        </ButtonLink>
      )}
      {!isMember && <p className={styles.aside}>{t("knownAddress")}</p>}
      <div className={styles.links}>
        {own && <Link to={state.returnTo}>{t("playMeanwhile")}</Link>}
        {!isMember && (
          <Link to="/login" state={state}>
            {t("logIn")}
          </Link>
        )}
      </div>
    </AccountPanel>
  );
}
