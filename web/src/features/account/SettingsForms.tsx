import { useNavigate } from "react-router";
import { useBackend, useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { type Account, AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { useText } from "@/i18n/useText";
import { saveFile } from "@/lib/saveFile";
import { AccountForm } from "./AccountForm";
import styles from "./account.module.css";
import { messages } from "./settings.messages";

interface Props {
  account: Account;
}

/** Tells a password manager whose password the form asks for. */
function Username({ account }: Props) {
  return <input hidden readOnly autoComplete="username" value={account.player?.name} />;
}

export function ChangePassword({ account }: Props) {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  return (
    <AccountForm
      fields={["currentPassword", "newPassword"]}
      submitLabel={t("savePassword")}
      submit={async ({ currentPassword: password, newPassword }) => {
        await accounts.changePassword({ password, newPassword });
        return t("passwordChanged");
      }}
    >
      <Username account={account} />
    </AccountForm>
  );
}

export function ChangeEmail({ account }: Props) {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const { refetch } = useMe();
  return (
    <AccountForm
      fields={["newEmail", "password"]}
      submitLabel={t("saveEmail")}
      submit={async ({ newEmail: email, password }) => {
        await accounts.changeEmail({ email, password });
        const { data } = await refetch();
        return t(data?.account?.pendingEmail ? "emailSent" : "emailKept");
      }}
    >
      <Username account={account} />
      <p>{t("emailLead")}</p>
    </AccountForm>
  );
}

export function DownloadData() {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  async function download() {
    const pieces: BlobPart[] = [];
    for await (const { chunk } of accounts.exportData({})) pieces.push(chunk.slice());
    saveFile("parlour-data.json", new Blob(pieces, { type: "application/json" }));
  }
  return (
    <AccountForm fields={[]} tone="plain" submitLabel={t("download")} submit={download}>
      <p>{t("dataLead")}</p>
      <p className={styles.aside}>{t("othersKeep")}</p>
    </AccountForm>
  );
}

export function DeleteAccount({ account }: Props) {
  const t = useText(messages);
  const accounts = useClient(AccountService);
  const { identity } = useBackend();
  const navigate = useNavigate();
  return (
    <AccountForm
      fields={account.hasPassword ? ["password"] : []}
      tone="danger"
      submitLabel={t("deleteNow")}
      submit={async ({ password }) => {
        await accounts.deleteAccount({ password });
        navigate("/", { state: { farewell: "deleted" } });
        await identity.refresh();
      }}
    >
      <Username account={account} />
      <p>{t("deleteLead")}</p>
      <div className={styles.aside}>
        <p>{t("mailGoes")}</p>
        <ul className={styles.points}>
          <li>{t("reportsStay")}</li>
          {account.player?.registered && <li>{t("nameStays")}</li>}
        </ul>
      </div>
    </AccountForm>
  );
}
