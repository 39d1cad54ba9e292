import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { readPages } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { Refusal } from "../Refusal";
import { useWorkspace } from "../useWorkspace";
import { messages } from "./messages";
import { VersionDetails } from "./VersionDetails";
import styles from "./versions.module.css";

export default function VersionsTab() {
  const t = useText(messages);
  const studio = useClient(StudioService);
  const { game, listing, hasChanges } = useWorkspace();
  const [chosen, setChosen] = useState<number>();
  const {
    data: versions,
    error,
    refetch,
  } = useQuery({
    queryKey: ["studio", game.id, "history"],
    async queryFn() {
      const pages = await readPages((page) => studio.listVersions({ game: game.id, ...page }));
      return pages.flatMap((page) => page.versions);
    },
  });
  if (!versions) return error ? <Refusal error={error} onRetry={refetch} /> : <Loading />;

  const version = versions.find(({ number }) => number === (chosen || listing.version));
  const shown = chosen === 0 && hasChanges ? undefined : version;
  const entry = (number: number) => ({
    type: "button" as const,
    "aria-pressed": number === (shown?.number ?? 0),
    onClick: () => setChosen(number),
  });
  return (
    <div className={styles.columns}>
      <ol className={styles.list} aria-label={t("title")}>
        {hasChanges && (
          <li>
            <button {...entry(0)}>
              <b>{t("draft")}</b>
              <span>{t("draftNote")}</span>
            </button>
          </li>
        )}
        {versions.map(({ number, note, createTime }) => (
          <li key={number}>
            <button {...entry(number)}>
              <b>{t("version", { number })}</b>
              <small>{createTime && t.intl.formatDateAndTime(timestampDate(createTime))}</small>
              <span>{note}</span>
            </button>
          </li>
        ))}
      </ol>
      <VersionDetails
        key={shown?.number ?? 0}
        version={shown}
        numbers={versions.map(({ number }) => number)}
        onRestored={() => setChosen(undefined)}
      />
    </div>
  );
}
