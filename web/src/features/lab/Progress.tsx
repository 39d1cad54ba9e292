import { useMutation } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { type Experiment, ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { Button } from "@/ui/Button";
import { Row } from "@/ui/Surface";
import styles from "./lab.module.css";
import { messages } from "./messages";
import { Refusal } from "./Refusal";
import { Section } from "./Section";
import { shareDone, stateOf } from "./status";

const MOST_SECONDS = 90;

interface Props {
  experiment: Experiment;
  secondsLeft: number | undefined;
}

export function Progress({ experiment, secondsLeft }: Props) {
  const t = useText(messages);
  const client = useClient(ExperimentService);
  const { isAdmin } = useMe();
  const cancelling = useMutation({
    mutationFn: () => client.cancelExperiment({ id: experiment.id }),
  });
  const share = shareDone(experiment);
  const inWords = (count: number) =>
    count > MOST_SECONDS
      ? t("minutes", { count: Math.round(count / 60) })
      : t("seconds", { count });
  return (
    <Section title={t(stateOf(experiment))} note={t(experiment.private ? "leavePrivate" : "leave")}>
      <progress className={styles.progress} aria-label={t("progress")} value={share} />
      <p>
        <b>{t("done", { share })}</b>
        {secondsLeft !== undefined && `, ${inWords(secondsLeft)}`}
      </p>
      {experiment.spec?.kind === "audit" && <p className={styles.note}>{t("learning")}</p>}
      <Refusal error={cancelling.error} />
      {(experiment.yours || isAdmin) && (
        <Row>
          <Button icon="close" disabled={cancelling.isPending} onClick={() => cancelling.mutate()}>
            {t("cancel")}
          </Button>
        </Row>
      )}
    </Section>
  );
}
