import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ErrorNotice } from "@/api/ErrorNotice";
import { messages as refusals } from "@/api/messages";
import { useBackend } from "@/api/useBackend";
import { hasKey } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { useLocationState } from "@/lib/useLocationState";
import { useStore } from "@/lib/useStore";
import { Button, ButtonLink, IconButton } from "@/ui/Button";
import { messages as uiMessages } from "@/ui/messages";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { AccountLinks } from "./AccountBenefits";
import styles from "./account.module.css";
import { messages } from "./banner.messages";
import { useOnAccountPage } from "./useReturn";

/** Says that the session has ended, or why the site lets this browser in as nobody. */
export function SessionBanner() {
  const t = useText(messages);
  const ui = useText(uiMessages);
  const { identity } = useBackend();
  const deniedFor = useStore(identity.deniedFor);
  const { previous } = useStore(identity.epoch);
  const player = useStore(identity.player);
  const deleted = useLocationState("farewell") === "deleted";
  const [dismissed, setDismissed] = useState(false);
  const loggedOut = previous?.registered && !player?.registered && !deniedFor;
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
