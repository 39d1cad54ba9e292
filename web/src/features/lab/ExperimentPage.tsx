import { useParams } from "react-router";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import type { Experiment, Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { MessagePage } from "@/ui/MessagePage";
import { Stack } from "@/ui/Surface";
import { Actions } from "./Actions";
import { State } from "./Followed";
import styles from "./lab.module.css";
import { messages } from "./messages";
import { Refusal } from "./Refusal";
import { Result } from "./result/Result";
import { Setup } from "./Setup";
import { stateOf } from "./status";
import { useExperiment } from "./useExperiment";
import { useSpecWords } from "./useSpecWords";

export default function ExperimentPage() {
  const { id = "" } = useParams();
  return <LiveExperiment key={id} id={id} />;
}

function LiveExperiment({ id }: { id: string }) {
  const t = useText(messages);
  const { experiment, secondsLeft, error, show } = useExperiment(id);

  if (experiment?.spec) {
    return (
      <ExperimentView
        experiment={experiment}
        spec={experiment.spec}
        secondsLeft={secondsLeft}
        onChanged={show}
      />
    );
  }
  if (!error) return <Loading />;
  return (
    <MessagePage title={t("missing")}>
      <Refusal error={error} />
      <ButtonLink tone="primary" to="/lab">
        {t("toLab")}
      </ButtonLink>
    </MessagePage>
  );
}

function ExperimentView(props: {
  experiment: Experiment;
  spec: Spec;
  secondsLeft: number | undefined;
  onChanged(change: Partial<Experiment>): void;
}) {
  const { experiment, spec, secondsLeft, onChanged } = props;
  const t = useText(messages);
  const { title } = useSpecWords(spec, experiment.gameTitle);
  const state = stateOf(experiment);
  useTitle(experiment.name || title, state !== "finished" && t(state));
  return (
    <Stack>
      <div>
        <h1>{experiment.name || title}</h1>
        {experiment.name && <p className={styles.lead}>{title}</p>}
      </div>
      <Actions experiment={experiment} spec={spec} onChanged={onChanged} />
      <ErrorBoundary>
        <State experiment={experiment} secondsLeft={secondsLeft} />
      </ErrorBoundary>
      {state === "finished" ? (
        <ErrorBoundary>
          <Result experiment={experiment} spec={spec}>
            <Setup experiment={experiment} spec={spec} />
          </Result>
        </ErrorBoundary>
      ) : (
        <Setup experiment={experiment} spec={spec} />
      )}
    </Stack>
  );
}
