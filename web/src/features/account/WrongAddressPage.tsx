import { Link, Navigate, useNavigate } from "react-router";
import { reasonOf } from "@/api/errors";
import { useBackend, useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { locale } from "@/i18n/locale";
import { useText } from "@/i18n/useText";
import { dashboardPath } from "../dashboard/overlay";
import { AccountForm } from "./AccountForm";
import { AccountPanel } from "./AccountPanel";
import styles from "./account.module.css";
import { messages } from "./messages";
import { useReturn } from "./useReturn";

const FIELDS = ["ownUsername", "password", "newEmail"] as const;

/** Corrects the address of an unverified account that can't log in, because guests are off. */
export default function WrongAddressPage() {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const { identity } = useBackend();
  const navigate = useNavigate();
  const state = useReturn();

  async function correct(values: Record<(typeof FIELDS)[number], string>) {
    const { ownUsername: username, password, newEmail: email } = values;
    // Registering alone would take a mistyped username for a new account.
    await identity.logIn(username, password).catch((error) => {
      if (reasonOf(error) !== "NOT_VERIFIED") throw error;
    });
    if (identity.player.get()) return;
    await accounts.register({ username, password, email, language: locale.get() });
    navigate("/check-mail", { replace: true, state: { ...state, email } });
  }

  // Whoever can log in changes their address in the settings.
  if (useMe().player) return <Navigate replace to={dashboardPath("account", "email")} />;

  return (
    <AccountPanel title={t("wrongAddress")} icon="mail">
      <AccountForm fields={FIELDS} submitLabel={t("sendLink")} submit={correct}>
        <p>{t("correctLead")}</p>
      </AccountForm>
      <div className={styles.links}>
        <Link to="/login" state={state}>
          {t("logIn")}
        </Link>
      </div>
    </AccountPanel>
  );
}
