import { Link, Navigate, useNavigate } from "react-router";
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
  const { player, isUnverified } = useMe();
  const navigate = useNavigate();
  const state = useReturn();
  const closed = useSite().data?.registration === Registration.CLOSED;
  // An unverified account gets the form too: its address may belong to the player's real account.
  if (player?.registered) return <Navigate replace to={state.returnTo} />;

  async function logIn({ login, password }: Record<"login" | "password", string>) {
    await identity.logIn(login, password);
    if (!identity.player.get()?.registered) navigate(state.returnTo, { replace: true });
  }

  return (
    <AccountPanel title={t("logIn")} icon="person">
      <AccountForm fields={["login", "password"]} submitLabel={t("logIn")} submit={logIn} />
      {player && <p className={styles.aside}>{t("leavesMatches")}</p>}
      <div className={styles.links}>
        <Link to="/forgot" state={state}>
          {t("forgot")}
        </Link>
        {!closed && !isUnverified && (
          <Link to="/register" state={state}>
            {t("register")}
          </Link>
        )}
      </div>
    </AccountPanel>
  );
}
