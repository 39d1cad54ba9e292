import { useQueryClient } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Link, useSearchParams } from "react-router";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import type { Messages } from "@/i18n/messages";
import { useText } from "@/i18n/useText";
import { classes } from "@/lib/classes";
import { useLocationState } from "@/lib/useLocationState";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import type { StudioTab } from "./contract";
import { SaveNotices } from "./draft/SaveNotices";
import { EditPane } from "./files/EditPane";
import { Heading } from "./Heading";
import { messages } from "./messages";
import { tabPath } from "./paths";
import styles from "./studio.module.css";
import { TryPane } from "./try/TryPane";
import { useWorkspace } from "./useWorkspace";

const OTHER_TABS = Object.values(
  import.meta.glob<StudioTab>("../*/studio.ts", { eager: true, import: "default" }),
)
  .sort((a, b) => a.order - b.order)
  .map((tab) => ({ ...tab, Content: lazy(tab.load) }));

const OWN_TABS = ["edit", "try"] as const;

/** The editor and the table stay mounted behind the other tabs, and so keep their place. */
export function Tabs() {
  const t = useText(messages);
  const { game, draft, hasChanges, ensureVersion } = useWorkspace();
  const queries = useQueryClient();
  const skipped = useLocationState("skipped");
  const asked = useSearchParams()[0].get("tab");
  const other = OTHER_TABS.find(({ id }) => id === asked);
  const shown = other?.id ?? (asked === "try" ? "try" : "edit");
  const link = (id: string) =>
    ({ to: tabPath(game.id, id), "aria-current": id === shown && "page" }) as const;

  async function changeDraft<T>(call: (revision: bigint) => Promise<T>) {
    const result = await draft.change(call);
    await queries.invalidateQueries({ queryKey: ["studio", game.id] });
    return result;
  }

  return (
    <div className={classes(styles.page, !other && styles.filling)} data-wide>
      <Heading>
        <nav className={styles.tabs} aria-label={t("tabs")}>
          {OWN_TABS.map((id) => (
            <Link key={id} {...link(id)}>
              {t(id)}
            </Link>
          ))}
          {OTHER_TABS.map((tab) => (
            <Link key={tab.id} {...link(tab.id)}>
              <Title messages={tab.messages} />
            </Link>
          ))}
        </nav>
      </Heading>
      {game.takedownReason !== undefined && (
        <Notice tone="bad">
          {t("takenDown")} {game.takedownReason}
        </Notice>
      )}
      {skipped && <Notice>{t("skipped", { files: skipped })}</Notice>}
      <SaveNotices />
      <div className={styles.panes} data-shown={shown} hidden={!!other}>
        <EditPane />
        <TryPane />
      </div>
      {other && (
        <ErrorBoundary key={other.id}>
          <Suspense fallback={<Loading />}>
            <other.Content gameId={game.id} {...{ hasChanges, ensureVersion, changeDraft }} />
          </Suspense>
        </ErrorBoundary>
      )}
    </div>
  );
}

function Title({ messages }: { messages: Messages<"title"> }) {
  return useText(messages)("title");
}
