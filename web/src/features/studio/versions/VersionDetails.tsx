import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { Version } from "@/gen/parlour/studio/v1/studio_pb";
import { useText } from "@/i18n/useText";
import { saveFile } from "@/lib/saveFile";
import { Button, ButtonLink } from "@/ui/Button";
import { SelectField } from "@/ui/Field";
import { Panel, Row } from "@/ui/Surface";
import { versionsPath } from "../../lab/paths";
import { useTransfers } from "../draft/useDraft";
import { tabPath } from "../paths";
import { Refusal } from "../Refusal";
import { useWorkspace } from "../useWorkspace";
import { Changes } from "./Changes";
import { messages } from "./messages";
import { RestoreDialog } from "./RestoreDialog";
import styles from "./versions.module.css";

interface Props {
  /** Absent for the draft. */
  version: Version | undefined;
  /** Of all versions, the newest first. */
  numbers: readonly number[];
  onRestored(): void;
}

export function VersionDetails({ version, numbers, onRestored }: Props) {
  const t = useText(messages);
  const navigate = useNavigate();
  const transfers = useTransfers();
  const { game, draft, trial, listing } = useWorkspace();
  const number = version?.number ?? 0;
  const others = numbers.filter((it) => it !== number);
  const [base, setBase] = useState(others.find((it) => !version || it < number));
  const [isRestoring, setRestoring] = useState(false);

  const download = useMutation({
    async mutationFn() {
      const read = () => transfers.archive(game.id, number);
      const name = `${game.title}${version ? ` ${number}` : ""}.zip`;
      // The server packs the draft, so one that can't be saved is refused rather than sent in part.
      saveFile(name, await (version ? read() : draft.change(read)));
    },
  });

  function play() {
    trial.deal({ version: number, seats: 0, variant: "" });
    navigate(tabPath(game.id, "try"));
  }

  return (
    <Panel className={styles.details}>
      <h2>{version ? t("version", { number }) : t("draft")}</h2>
      {version?.note && <p>{version.note}</p>}
      <Row>
        <Button small icon="play" onClick={play}>
          {t("try")}
        </Button>
        {version && number !== listing.version && (
          <Button small onClick={() => setRestoring(true)}>
            {t("restore")}
          </Button>
        )}
        {version && base && (
          <ButtonLink small to={versionsPath(game.id, number, base)}>
            {t("compare")}
          </ButtonLink>
        )}
        <Button small disabled={download.isPending} onClick={() => download.mutate()}>
          {t("download")}
        </Button>
      </Row>
      <Refusal error={download.error} />
      {others.length > 0 && (
        <div className={styles.base}>
          <SelectField
            label={t("changesSince")}
            value={base ?? ""}
            onChange={({ target }) => setBase(Number(target.value))}
          >
            {!base && <option value="">–</option>}
            {others.map((it) => (
              <option key={it} value={it}>
                {t("version", { number: it })}
              </option>
            ))}
          </SelectField>
        </div>
      )}
      {base ? (
        <Changes version={number} base={base} />
      ) : (
        <p className={styles.soft}>{t(version ? "first" : "none")}</p>
      )}
      {isRestoring && (
        <RestoreDialog
          number={number}
          onRestored={onRestored}
          onClose={() => setRestoring(false)}
        />
      )}
    </Panel>
  );
}
