import { useBackend, useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { locale } from "@/i18n/locale";
import { useText } from "@/i18n/useText";
import { ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Row } from "@/ui/Surface";
import { AccountForm } from "./AccountForm";
import { AccountPanel } from "./AccountPanel";
import { messages } from "./setup.messages";
import { useMailedLink } from "./useMailedLink";

/** Where the link leads that `parlour up` prints while the site has no admin. */
export default function SetupPage() {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const { identity } = useBackend();
  const { token } = useMailedLink();
  const { account, isAdmin, refetch } = useMe();
  if (isAdmin) {
    return (
      <AccountPanel title={t("done")} icon="check">
        <p role="status">{t("next")}</p>
        <Row>
          <ButtonLink to="/studio" tone="primary">
            {t("studio")}
          </ButtonLink>
          <ButtonLink to="/admin/players">{t("administration")}</ButtonLink>
        </Row>
      </AccountPanel>
    );
  }
  return (
    <AccountPanel title={t("title")} icon="sliders">
      {token ? (
        <AccountForm
          fields={["username", "email", "firstPassword"]}
          submitLabel={t("submit")}
          refusals={messages}
          submit={async ({ username, email, firstPassword: password }) => {
            const language = locale.get();
            await accounts.createFirstAdmin({ token, username, email, password, language });
            await identity.logIn(username, password);
            await refetch();
          }}
        >
          <p>{t("lead")}</p>
          {account?.hasPassword && <p>{t("existing")}</p>}
        </AccountForm>
      ) : (
        <Notice tone="bad">{t("BAD_LINK")}</Notice>
      )}
    </AccountPanel>
  );
}
