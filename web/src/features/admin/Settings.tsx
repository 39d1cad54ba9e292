import { ErrorNotice } from "@/api/ErrorNotice";
import { useClient } from "@/api/useBackend";
import { SITE, useSite } from "@/features/account/useSite";
import { Registration, type Site } from "@/gen/parlour/accounts/v1/accounts_pb";
import { AccountAdminService } from "@/gen/parlour/accounts/v1/admin_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { CheckField, SelectField, TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Row, Stack } from "@/ui/Surface";
import { Answer } from "./Answer";
import styles from "./admin.module.css";
import { type Fields, Form } from "./Form";
import { InvitationCodes } from "./InvitationCodes";
import { Card } from "./Parts";
import { messages } from "./settings.messages";
import { useChange } from "./useChange";

const REGISTRATIONS = ["OPEN", "BY_INVITATION", "CLOSED"] as const;
const LINKS = ["imprintUrl", "privacyUrl"] as const;
const LONGEST_LINK = 500;

export function Settings() {
  const t = useText(messages);
  const site = useSite();
  // The form takes its values once, so it must not start from an old copy of them.
  const fresh = site.isFetchedAfterMount ? site : { ...site, data: undefined, isPending: true };
  return (
    <div className={styles.cards}>
      <Card title={t("title")}>
        <Answer to={fresh}>{(settings) => <SiteForm site={settings} />}</Answer>
      </Card>
      <InvitationCodes />
    </div>
  );
}

function SiteForm({ site }: { site: Site }) {
  const t = useText(messages);
  const client = useClient(AccountAdminService);
  const saving = useChange(SITE, (fields: Fields) =>
    client.updateSite({
      site: {
        registration: Number(fields("registration")),
        guestsAllowed: fields("guestsAllowed") === "on",
        studioOpen: fields("studioOpen") === "on",
        imprintUrl: fields("imprintUrl"),
        privacyUrl: fields("privacyUrl"),
      },
    }),
  );
  return (
    <Form onSubmit={saving.mutate} onChange={saving.reset}>
      <Stack>
        <SelectField name="registration" label={t("registration")} defaultValue={site.registration}>
          {REGISTRATIONS.map((key) => (
            <option key={key} value={Registration[key]}>
              {t(key)}
            </option>
          ))}
        </SelectField>
        <div>
          <CheckField
            name="guestsAllowed"
            label={t("guests")}
            defaultChecked={site.guestsAllowed}
          />
          <p className={styles.soft}>{t("guestsHint")}</p>
        </div>
        <div>
          <CheckField name="studioOpen" label={t("studio")} defaultChecked={site.studioOpen} />
          <p className={styles.soft}>{t("studioHint")}</p>
        </div>
        {LINKS.map((name) => (
          <TextField
            key={name}
            type="url"
            pattern="https?://.+"
            name={name}
            label={t(name)}
            hint={t("linkHint")}
            maxLength={LONGEST_LINK}
            defaultValue={site[name]}
          />
        ))}
        <Row>
          <Button type="submit" tone="primary" disabled={saving.isPending}>
            {t("save")}
          </Button>
        </Row>
        {saving.isSuccess && <Notice tone="good">{t("saved")}</Notice>}
        <ErrorNotice error={saving.error} />
      </Stack>
    </Form>
  );
}
