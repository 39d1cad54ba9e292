import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Experiment } from "@/gen/parlour/experiments/v1/experiments_pb";
import type { Game } from "@/gen/parlour/rooms/v1/games_pb";
import { useText } from "@/i18n/useText";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Row } from "@/ui/Surface";
import { Problems } from "../lab/audit/Problems";
import { Followed } from "../lab/Followed";
import { AuditFields } from "../lab/form/AuditFields";
import type { AuditSize } from "../lab/form/draft";
import { useOrder } from "../lab/form/useCreateExperiment";
import { experimentPath } from "../lab/paths";
import { Refusal } from "../lab/Refusal";
import { Section } from "../lab/Section";
import { isUnderWay } from "../lab/status";
import { useReport } from "../lab/useReport";
import { useVersions } from "../lab/useVersions";
import type { StudioTabProps } from "../studio/contract";
import styles from "./audit.module.css";
import { messages } from "./messages";

interface Props {
  studio: StudioTabProps;
  /** Absent while the game has no version. */
  game: Game | undefined;
  /** The newest first. */
  audits: Experiment[];
}

/** The button that audits the draft, and the latest audit. */
export function Audit({ studio, game, audits }: Props) {
  const t = useText(messages);
  const order = useOrder();
  const [last] = audits;
  const [chosen, setSize] = useState<AuditSize>();
  const size = chosen ?? { effort: "quick", auditPlayers: last?.spec?.players ?? 0 };
  const auditing = useMutation({
    async mutationFn() {
      const version = await studio.ensureVersion(t("auditNote"));
      // With the same seed, a second audit of a version would only say the same again.
      const seed = BigInt(audits.filter(({ spec }) => spec?.version === version).length + 1);
      const { effort, auditPlayers: players } = size;
      await order({ spec: { game: studio.gameId, version, kind: "audit", effort, players, seed } });
    },
  });
  const isBusy = auditing.isPending || (!!last && isUnderWay(last));
  return (
    <>
      <Section title={t("title")} note={t("lead")}>
        <div className={styles.order}>
          {game && <AuditFields game={game} value={size} onChange={setSize} />}
          <Button
            tone="primary"
            icon="play"
            aria-disabled={isBusy}
            onClick={() => isBusy || auditing.mutate()}
          >
            {t(studio.hasChanges ? "saveAndAudit" : "audit")}
          </Button>
        </div>
        {studio.hasChanges && <small>{t("newTables")}</small>}
        <Refusal error={auditing.error} />
      </Section>
      {last && (
        <Followed key={last.id} id={last.id}>
          {(experiment) => <Findings studio={studio} experiment={experiment} />}
        </Followed>
      )}
    </>
  );
}

function Findings({ studio, experiment }: { studio: StudioTabProps; experiment: Experiment }) {
  const t = useText(messages);
  const { report } = useReport(experiment);
  const version = experiment.spec?.version ?? 0;
  const newest = useVersions(studio.gameId).data?.[0]?.number ?? version;
  if (report.kind !== "audit") return null;
  return (
    <Section title={t("findings", { version })}>
      {(studio.hasChanges || newest > version) && <Notice>{t("outdated")}</Notice>}
      <Problems problems={report.findings} experiment={experiment} />
      <Row>
        <ButtonLink to={experimentPath(experiment.id)}>{t("report")}</ButtonLink>
      </Row>
    </Section>
  );
}
