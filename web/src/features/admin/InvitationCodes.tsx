import { useQuery } from "@tanstack/react-query";
import { ErrorNotice } from "@/api/ErrorNotice";
import { readPages } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { AccountAdminService, type InvitationCode } from "@/gen/parlour/accounts/v1/admin_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Row } from "@/ui/Surface";
import { Answer } from "./Answer";
import styles from "./admin.module.css";
import { ConfirmButton } from "./ConfirmButton";
import type { Fields } from "./Form";
import { Card, DateTime, Entries, Entry } from "./Parts";
import { messages } from "./settings.messages";
import { useChange } from "./useChange";

const CODES = ["admin", "codes"];
const LONGEST_NOTE = 500;
const LIMITS = [
  { name: "uses", defaultValue: 1, max: 1000 },
  { name: "days", defaultValue: 14, max: 365 },
] as const;

export function InvitationCodes() {
  const t = useText(messages);
  const client = useClient(AccountAdminService);
  const codes = useQuery({
    queryKey: CODES,
    queryFn: async () =>
      (await readPages(client.listInvitationCodes)).flatMap((page) => page.invitations),
  });
  const creating = useChange(CODES, (fields: Fields) =>
    client.createInvitationCode({
      note: fields("note"),
      uses: Number(fields("uses")),
      days: Number(fields("days")),
    }),
  );
  return (
    <Card title={t("codes")} about={t("codesAbout")}>
      <Row>
        <ConfirmButton label={t("create")} title={t("createTitle")} run={creating.mutateAsync}>
          <TextField data-autofocus name="note" label={t("note")} maxLength={LONGEST_NOTE} />
          {LIMITS.map((field) => (
            <TextField
              key={field.name}
              required
              type="number"
              min={1}
              label={t(field.name)}
              {...field}
            />
          ))}
        </ConfirmButton>
      </Row>
      <Answer to={codes}>
        {(invitations) => (
          <Entries empty={t("noCodes")}>
            {invitations.map((invitation) => (
              <CodeEntry key={invitation.code} invitation={invitation} />
            ))}
          </Entries>
        )}
      </Answer>
    </Card>
  );
}

function CodeEntry({ invitation }: { invitation: InvitationCode }) {
  const t = useText(messages);
  const client = useClient(AccountAdminService);
  const { code, note, usesLeft, expireTime } = invitation;
  const deleting = useChange(CODES, () => client.deleteInvitationCode({ code }));
  const action = (
    <Button small disabled={deleting.isPending} onClick={() => deleting.mutate()}>
      {t("withdraw")}
    </Button>
  );
  return (
    <Entry actions={action}>
      <code className={styles.code}>{code}</code>
      {note && <p dir="auto">{note}</p>}
      <small>
        {t.rich("left", { count: usesLeft, time: <DateTime key="time" time={expireTime} /> })}
      </small>
      <ErrorNotice error={deleting.error} />
    </Entry>
  );
}
