import { Link } from "react-router";
import { useClient } from "@/api/useBackend";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { AccountForm } from "./AccountForm";
import { AccountPanel } from "./AccountPanel";
import styles from "./account.module.css";
import { messages } from "./messages";
import { useReturn } from "./useReturn";

export default function ForgotPage() {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  return (
    <AccountPanel title={t("forgot")} icon="mail">
      <AccountForm
        fields={["email"]}
        submitLabel={t("sendLink")}
        submit={(request) => accounts.requestPasswordReset(request).then(() => t("resetSent"))}
      >
        <p>{t("forgotLead")}</p>
      </AccountForm>
      <div className={styles.links}>
        <Link to="/login" state={useReturn()}>
          {t("logIn")}
        </Link>
      </div>
    </AccountPanel>
  );
}
