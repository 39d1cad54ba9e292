import { Link } from "react-router";
import { useClient } from "@/api/useBackend";
import { VerificationService } from "@/gen/parlour/verification/v1/verification_pb";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { AccountForm } from "./AccountForm";
import { AccountPanel } from "./AccountPanel";
import styles from "./account.module.css";
import { messages as formMessages } from "./form.messages";
import { messages } from "./messages";
import { useMailedLink } from "./useMailedLink";

export default function ResetPage() {
  const t = useText(messages);
  const refusals = useText(formMessages);
  const verification = useClient(VerificationService);
  const { token, used, finish } = useMailedLink();
  if (used) {
    return (
      <AccountPanel title={t("reset")} icon="check">
        <Notice tone="good">{t("resetDone")}</Notice>
        <ButtonLink to="/login" tone="primary">
          {t("logIn")}
        </ButtonLink>
      </AccountPanel>
    );
  }
  return (
    <AccountPanel title={t("reset")} icon="pencil">
      {token ? (
        <AccountForm
          fields={["newPassword"]}
          submitLabel={t("setPassword")}
          submit={({ newPassword: password }) =>
            verification.resetPassword({ token, password }).then(finish)
          }
        />
      ) : (
        <Notice tone="bad">{refusals("BAD_LINK")}</Notice>
      )}
      <div className={styles.links}>
        <Link to="/forgot">{t("newLink")}</Link>
      </div>
    </AccountPanel>
  );
}
