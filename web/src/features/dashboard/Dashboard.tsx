import { type KeyboardEvent, Suspense, useId } from "react";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useMe } from "@/api/useMe";
import { useText } from "@/i18n/useText";
import { Dialog } from "@/ui/Dialog";
import { Loading } from "@/ui/Loading";
import { Optional } from "@/ui/Optional";
import { Stack } from "@/ui/Surface";
import { AccountBenefits, AccountLinks } from "../account/AccountBenefits";
import styles from "./Dashboard.module.css";
import { messages } from "./messages";
import { closeDashboard, openDashboard, type Place } from "./overlay";
import { type Tab, useTabs } from "./useTabs";

export default function Dashboard({ tab, argument }: Place) {
  const t = useText(messages);
  const panelId = useId();
  const tabs = useTabs();
  const current = tabs.find(({ id }) => id === tab) ?? tabs[0];

  return (
    <Dialog title={t("title")} className={styles.dashboard} onClose={closeDashboard}>
      <div role="tablist" aria-label={t("title")} className={styles.tabs} onKeyDown={moveAmongTabs}>
        {tabs.map((each) => (
          <TabButton key={each.id} tab={each} panelId={panelId} selected={each === current} />
        ))}
      </div>
      {current && (
        <div
          key={`${current.id} ${argument}`}
          id={panelId}
          role="tabpanel"
          aria-labelledby={`${panelId}-${current.id}`}
          className={styles.panel}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
        >
          <ErrorBoundary>
            <Suspense fallback={<Loading />}>
              <TabContent tab={current} argument={argument} />
            </Suspense>
          </ErrorBoundary>
        </div>
      )}
    </Dialog>
  );
}

function TabContent({ tab, argument }: { tab: Tab; argument?: string }) {
  const { player, account, error, refetch } = useMe();
  if (account) return tab.locked ? <AccountBenefits /> : <tab.Content argument={argument} />;
  if (!error) return <Loading />;
  return (
    <Stack>
      <ErrorNotice error={error} onRetry={refetch} />
      {!player && <AccountLinks />}
    </Stack>
  );
}

function TabButton({ tab, panelId, selected }: { tab: Tab; panelId: string; selected: boolean }) {
  const t = useText(tab.messages);
  return (
    <button
      type="button"
      role="tab"
      id={`${panelId}-${tab.id}`}
      aria-selected={selected}
      aria-controls={panelId}
      tabIndex={selected ? 0 : -1}
      data-autofocus={selected || undefined}
      onClick={() => openDashboard(tab.id)}
    >
      {t("title")}{" "}
      {tab.Badge && (
        <Optional>
          <tab.Badge />
        </Optional>
      )}
    </button>
  );
}

function moveAmongTabs(event: KeyboardEvent<HTMLElement>) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const next = buttons.at(to % buttons.length);
  next?.focus();
  next?.click();
}
