import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { messages as refusals } from "@/api/messages";
import { useBackend } from "@/api/useBackend";
import { hasKey } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink, IconButton } from "@/ui/Button";
import { messages as uiMessages } from "@/ui/messages";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { AccountLinks } from "./AccountBenefits";
import styles from "./account.module.css";
import { messages } from "./banner.messages";
import { useOnAccountPage } from "./useReturn";

interface Props {
  deleted: boolean;
  loggedOut: boolean;
  deniedFor: string | undefined;
}

/** Says that the session has ended, or why the site lets this browser in as nobody. */
export default function SessionNotices({ deleted, loggedOut, deniedFor }: Props) {
  const t = useText(messages);
  const ui = useText(uiMessages);
  const [dismissed, setDismissed] = useState(false);
  if (useOnAccountPage()) return null;

  const dismiss = (
    <IconButton small icon="close" label={ui("close")} onClick={() => setDismissed(true)} />
  );
  return (
    <Stack className={styles.banner}>
      {(deleted || loggedOut) && !dismissed && (
        <Notice action={dismiss}>{t(deleted ? "deleted" : "loggedOut")}</Notice>
      )}
      {deniedFor && <AccessDenied reason={deniedFor} />}
    </Stack>
  );
}

function AccessDenied({ reason }: { reason: string }) {
  const t = useText(messages);
  const words = useText(refusals);
  const { identity } = useBackend();
  const leaving = useMutation({ mutationFn: () => identity.logOut({ everywhere: false }) });
  const actions: Record<string, ReactNode> = {
    NOT_VERIFIED: <ButtonLink to="/check-mail">{t("resend")}</ButtonLink>,
    SUSPENDED: <Button onClick={() => leaving.mutate()}>{t("logOut")}</Button>,
  };
  return (
    <>
      <Notice action={actions[reason] ?? <AccountLinks />}>
        {words(hasKey(refusals, reason) ? reason : "other")}
      </Notice>
      <ErrorNotice error={leaving.error} />
    </>
  );
}
