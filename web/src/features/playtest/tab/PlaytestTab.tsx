import { useState } from "react";
import { useText } from "@/i18n/useText";
import { SelectField } from "@/ui/Field";
import { Stack } from "@/ui/Surface";
import { useVersions, versionLabel } from "../../lab/useVersions";
import type { StudioTabProps } from "../../studio/contract";
import { Refusal } from "../Refusal";
import { Figures } from "./Figures";
import { messages } from "./messages";
import { AnswerList, RemarkList } from "./Notes";
import { Sharing } from "./Sharing";
import styles from "./tab.module.css";

export default function PlaytestTab(studio: StudioTabProps) {
  const t = useText(messages);
  const { data: versions = [], error, refetch } = useVersions(studio.gameId);
  const [chosen, setChosen] = useState<number>();
  const version = versions.find(({ number }) => number === chosen) ?? versions[0];
  const part = version && { game: studio.gameId, version };
  return (
    <Stack>
      <Sharing {...studio} />
      <Refusal error={error} onRetry={refetch} />
      {part && (
        <>
          <div className={styles.version}>
            <SelectField
              label={t("resultsOf")}
              value={part.version.number}
              onChange={({ target }) => setChosen(Number(target.value))}
            >
              {versions.map((one) => (
                <option key={one.number} value={one.number}>
                  {versionLabel(one)} ({t("answerCount", { count: one.ratings?.answers ?? 0 })})
                </option>
              ))}
            </SelectField>
          </div>
          <div key={part.version.number} className={styles.columns}>
            <Stack>
              <AnswerList {...part} />
              <RemarkList {...part} />
            </Stack>
            <Stack>
              <Figures {...part} />
            </Stack>
          </div>
        </>
      )}
    </Stack>
  );
}
