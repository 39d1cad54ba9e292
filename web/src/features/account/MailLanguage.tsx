import { useEffect } from "react";
import { retryWhileUnavailable } from "@/api/retry";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { locale } from "@/i18n/locale";
import { useStore } from "@/lib/useStore";

/** Has an account's mail follow the language in which its owner last used the app. */
export function MailLanguage() {
  const accounts = useClient(AccountService);
  const language = useStore(locale);
  const getsMail = useMe().account?.hasPassword;
  useEffect(() => {
    if (!getsMail) return;
    const stop = new AbortController();
    // Nobody waits for it, and the next visit sends it again.
    retryWhileUnavailable(() => accounts.setLanguage({ language }), stop.signal).catch(
      () => undefined,
    );
    return () => stop.abort();
  }, [accounts, language, getsMail]);
  return null;
}
