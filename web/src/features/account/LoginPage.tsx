import { useState } from "react";
import { Link, Navigate, useNavigate } from "react-router";
import { reasonOf } from "@/api/errors";
import { useBackend } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { Registration } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Row } from "@/ui/Surface";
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
  const [awaitsLink, setAwaitsLink] = useState(false);
  // An unverified account gets the form too: its address may belong to the player's real account.
  if (player?.registered) return <Navigate replace to={state.returnTo} />;

  async function logIn({ login, password }: Record<"login" | "password", string>) {
    await identity.logIn(login, password).catch((error) => {
      setAwaitsLink(reasonOf(error) === "NOT_VERIFIED");
      throw error;
    });
    if (!identity.player.get()?.registered) navigate(state.returnTo, { replace: true });
  }

  return (
    <AccountPanel title={t("logIn")} icon="person">
      <AccountForm fields={["login", "password"]} submitLabel={t("logIn")} submit={logIn} />
      {awaitsLink && (
        <Row>
          <ButtonLink to="/check-mail" state={state}>
            {t("resend")}
          </ButtonLink>
          <ButtonLink to="/wrong-address" state={state}>
            {t("wrongAddress")}
          </ButtonLink>
        </Row>
      )}
      {player && (
        <p className={styles.aside}>
          {t(isUnverified ? "staysBehind" : "comesAlong", { name: player.name })}
        </p>
      )}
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
