import { useEffect } from "react";
import { useLocation } from "react-router";
import { ErrorNotice } from "@/api/ErrorNotice";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { Loading } from "@/ui/Loading";
import { Stack } from "@/ui/Surface";
import { ExperimentForm } from "./form/ExperimentForm";
import { useStartingDraft } from "./form/useStartingDraft";
import styles from "./lab.module.css";
import { MyExperiments } from "./MyExperiments";
import { messages } from "./messages";
import { SavedVariants } from "./variants/SavedVariants";

/** The form, which the address may fill in, beside what the player has run and saved. */
export default function LabPage() {
  const t = useText(messages);
  const { search, key } = useLocation();
  const { games, start, isLoading, failed } = useStartingDraft(search);
  useTitle(t("title"));

  // A link that fills the form in may lie far below it.
  useEffect(() => {
    if (search) scrollTo(0, 0);
  }, [search]);

  return (
    <Stack>
      <div>
        <h1>{t("title")}</h1>
        <p className={styles.lead}>{t("lead")}</p>
      </div>
      <div className={styles.columns}>
        <div>
          {isLoading && <Loading />}
          <ErrorNotice error={failed?.error} onRetry={failed?.refetch} />
          {start && <ExperimentForm key={key} games={games} start={start} />}
        </div>
        <Stack>
          <MyExperiments />
          <SavedVariants />
        </Stack>
      </div>
    </Stack>
  );
}
