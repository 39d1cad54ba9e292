import { Link, Navigate } from "react-router";
import { useBackend } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { Registration } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { AccountForm } from "./AccountForm";
import { AccountPanel } from "./AccountPanel";
import styles from "./account.module.css";
import { messages } from "./messages";
import { useReturn } from "./useReturn";
import { useSite } from "./useSite";

export default function LoginPage() {
  const t = useText(messages);
  const { identity } = useBackend();
  const { player, account } = useMe();
  const state = useReturn();
  const closed = useSite().data?.registration === Registration.CLOSED;
  if (player?.registered || account?.hasPassword) return <Navigate replace to={state.returnTo} />;
  return (
    <AccountPanel title={t("logIn")} icon="person">
      <AccountForm
        fields={["login", "password"]}
        submitLabel={t("logIn")}
        submit={({ login, password }) => identity.logIn(login, password)}
      />
      {player && <p className={styles.aside}>{t("leavesMatches")}</p>}
      <div className={styles.links}>
        <Link to="/forgot" state={state}>
          {t("forgot")}
        </Link>
        {!closed && (
          <Link to="/register" state={state}>
            {t("register")}
          </Link>
        )}
      </div>
    </AccountPanel>
  );
}
