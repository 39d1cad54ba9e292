import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useBackend } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import type { Account } from "@/gen/parlour/accounts/v1/accounts_pb";
import { locale } from "@/i18n/locale";
import { LOCALES } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { useStore } from "@/lib/useStore";
import { Button, ButtonLink } from "@/ui/Button";
import { Disclosure } from "@/ui/Disclosure";
import { SelectField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import { LanguageOptions } from "../preferences/Preferences";
import { AccountBenefits } from "./AccountBenefits";
import styles from "./account.module.css";
import { ChangeEmail, ChangePassword, DeleteAccount, DownloadData } from "./SettingsForms";
import { messages } from "./settings.messages";

/** `argument` names a section to unfold, such as `email`. */
export default function Settings({ argument }: { argument?: string }) {
  const t = useText(messages);
  const { account } = useMe();
  if (!account) return null;
  const sections = account.hasPassword
    ? ([
        ["password", ChangePassword],
        ["email", ChangeEmail],
        ["data", DownloadData],
        ["delete", DeleteAccount],
      ] as const)
    : ([
        ["data", DownloadData],
        ["deleteGuest", DeleteAccount],
      ] as const);

  return (
    <Stack>
      {account.hasPassword ? <AccountSummary account={account} /> : <AccountBenefits />}
      <div>
        {sections.map(([name, Section]) => (
          <Disclosure key={name} title={t(name)} open={name === argument}>
            <div className={styles.narrow}>
              <Section account={account} />
            </div>
          </Disclosure>
        ))}
      </div>
    </Stack>
  );
}

function AccountSummary({ account }: { account: Account }) {
  const t = useText(messages);
  const { identity } = useBackend();
  const navigate = useNavigate();
  const language = useStore(locale);
  const leaving = useMutation({
    mutationFn: (everywhere: boolean) => identity.logOut({ everywhere }),
    onSuccess: () => navigate("/"),
  });
  const resend = (
    <ButtonLink small to="/check-mail">
      {t("resend")}
    </ButtonLink>
  );

  return (
    <>
      <div className={styles.who}>
        <div>
          <h3>{account.player?.name}</h3>
          <p className={styles.aside}>{account.email}</p>
        </div>
        <Row>
          <Button small disabled={leaving.isPending} onClick={() => leaving.mutate(false)}>
            {t("logOut")}
          </Button>
          <Button small disabled={leaving.isPending} onClick={() => leaving.mutate(true)}>
            {t("everywhere")}
          </Button>
        </Row>
      </div>
      <ErrorNotice error={leaving.error} />
      {account.pendingEmail && (
        <Notice action={resend}>{t.rich("pending", { email: account.pendingEmail })}</Notice>
      )}
      <div className={styles.narrow}>
        <SelectField
          label={t("language")}
          hint={t("languageHint")}
          value={language}
          onChange={({ target }) => locale.set(LOCALES[target.selectedIndex] ?? language)}
        >
          <LanguageOptions />
        </SelectField>
      </div>
    </>
  );
}
