import { useMutation } from "@tanstack/react-query";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import {
  type FailedMail,
  VerificationAdminService,
} from "@/gen/parlour/verification/v1/verification_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Row } from "@/ui/Surface";
import { Pages } from "./Answer";
import styles from "./admin.module.css";
import { Form } from "./Form";
import { messages } from "./mail.messages";
import { Card, DateTime, Entries, Entry, Tag } from "./Parts";
import { refusals } from "./refusals.messages";
import { useChange } from "./useChange";
import { usePages } from "./usePages";

const MAIL = ["admin", "mail"];

export function Mail() {
  const t = useText(messages);
  const client = useClient(VerificationAdminService);
  const list = usePages(MAIL, (pageToken) => client.listFailedMail({ pageToken }));
  const smtp = list.data?.pages[0]?.smtpConfigured;
  return (
    <>
      <Card title={t("delivery")} about={smtp ? t("smtp") : undefined}>
        {smtp === false && <Notice>{t("noSmtp")}</Notice>}
        <TestMail written={smtp === false} />
      </Card>
      <Card title={t("failed")} about={t("failedAbout")}>
        <Pages of={list}>
          {(pages) => (
            <Entries empty={t("empty")}>
              {pages
                .flatMap(({ mails }) => mails)
                .map((mail) => (
                  <MailEntry key={mail.id} mail={mail} />
                ))}
            </Entries>
          )}
        </Pages>
      </Card>
    </>
  );
}

/** `written` says that mail goes to files. */
function TestMail({ written }: { written: boolean }) {
  const t = useText(messages);
  const client = useClient(VerificationAdminService);
  const own = useMe().account?.email;
  const sending = useMutation({ mutationFn: (to: string) => client.sendTestMail({ to }) });
  return (
    <>
      <Form className={styles.inline} onSubmit={(fields) => sending.mutate(fields("to"))}>
        <TextField required inputMode="email" name="to" label={t("to")} defaultValue={own} />
        <Button type="submit" tone="primary" disabled={sending.isPending}>
          {t("sendTest")}
        </Button>
      </Form>
      {sending.isSuccess && (
        <Notice tone="good">{t(written ? "written" : "sent", { to: sending.variables })}</Notice>
      )}
      <ErrorNotice error={sending.error} refusals={refusals} detailed={["MAIL_FAILED"]} />
    </>
  );
}

function MailEntry({ mail }: { mail: FailedMail }) {
  const t = useText(messages);
  const client = useClient(VerificationAdminService);
  const retrying = useChange(MAIL, () => client.retryMail({ mailId: mail.id }));
  const action = (
    <Button small disabled={retrying.isPending} onClick={() => retrying.mutate()}>
      {t("retry")}
    </Button>
  );
  return (
    <Entry actions={action}>
      <Row>
        <strong>{mail.to}</strong>
        <Tag bad={mail.givenUp}>{t(mail.givenUp ? "givenUp" : "trying")}</Tag>
      </Row>
      <p dir="auto">{mail.subject}</p>
      <samp className={styles.quote}>{mail.error}</samp>
      <small>
        <DateTime time={mail.createTime} /> · {t("attempts", { count: mail.attempts })}
      </small>
      {retrying.isSuccess && <Notice>{t("queued")}</Notice>}
      <ErrorNotice error={retrying.error} refusals={refusals} />
    </Entry>
  );
}
