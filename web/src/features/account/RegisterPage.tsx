import { Link, Navigate } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useBackend, useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { AccountService, Registration } from "@/gen/parlour/accounts/v1/accounts_pb";
import { locale } from "@/i18n/locale";
import { useText } from "@/i18n/useText";
import { useLateNavigate } from "@/lib/useLateNavigate";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { AccountForm } from "./AccountForm";
import { AccountPanel } from "./AccountPanel";
import styles from "./account.module.css";
import { messages as formMessages } from "./form.messages";
import { LegalLinks } from "./LegalLinks";
import { messages } from "./messages";
import { useReturn } from "./useReturn";
import { useSite } from "./useSite";

const FIELDS = ["username", "email", "firstPassword"] as const;

export default function RegisterPage() {
  const t = useText(messages);
  const refusals = useText(formMessages);
  const state = useReturn();
  const { account, isMember } = useMe();
  const { data: site, isPending, error, refetch } = useSite();
  if (account?.hasPassword) {
    return <Navigate replace to={isMember ? state.returnTo : "/check-mail"} state={state} />;
  }
  return (
    <AccountPanel title={t("register")} icon="person">
      {isPending && <Loading />}
      {!site && <ErrorNotice error={error} onRetry={refetch} />}
      {site?.registration === Registration.CLOSED ? (
        <Notice>{refusals("REGISTRATION_CLOSED")}</Notice>
      ) : (
        site && <RegisterForm invited={site.registration === Registration.BY_INVITATION} />
      )}
      <div className={styles.links}>
        <Link to="/login" state={state}>
          {t("haveAccount")}
        </Link>
        <LegalLinks />
      </div>
    </AccountPanel>
  );
}

function RegisterForm({ invited }: { invited: boolean }) {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const { identity } = useBackend();
  const { player } = useMe();
  const navigate = useLateNavigate();
  const state = useReturn();
  return (
    <AccountForm
      fields={invited ? ["invitation", ...FIELDS] : FIELDS}
      submitLabel={t("register")}
      submit={async ({ username, email, firstPassword: password, invitation: invitationCode }) => {
        const language = locale.get();
        await accounts.register({ username, email, password, language, invitationCode });
        navigate("/check-mail", { replace: true, state: { ...state, email } });
        await identity.refresh();
      }}
    >
      {player && <p>{t("keepsMatches", { name: player.name })}</p>}
    </AccountForm>
  );
}
