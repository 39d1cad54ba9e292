import { useEffect, useState } from "react";
import { useBackend } from "@/api/useBackend";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { messages } from "./messages";
import styles from "./UpgradeBanner.module.css";

/** Whether the server now hands out another app than this one. */
async function isOutdated(): Promise<boolean> {
  const own = document.querySelectorAll<HTMLScriptElement>("script[src^='/assets/']");
  const answer = await fetch("/");
  const page = await answer.text();
  return answer.ok && [...own].some(({ src }) => !page.includes(new URL(src).pathname));
}

/**
 * An installed app stays open for weeks, and has no button to reload it. An upgrade always breaks
 * the connection, so that is when to look. This is not lazy: by then its script would be gone.
 */
export function UpgradeBanner() {
  const t = useText(messages);
  const { reconnecting } = useBackend();
  const [outdated, setOutdated] = useState(false);
  useEffect(
    () =>
      reconnecting.subscribe(() => {
        if (!reconnecting.get()) isOutdated().then(setOutdated, console.warn);
      }),
    [reconnecting],
  );
  if (!outdated) return null;
  const reload = (
    <Button small onClick={() => location.reload()}>
      {t("reload")}
    </Button>
  );
  return (
    <div className={styles.banner}>
      <Notice action={reload}>{t("upgraded")}</Notice>
    </div>
  );
}
