import { useParams } from "react-router";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import type { Experiment, Spec } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { useTitle } from "@/lib/useTitle";
import { ButtonLink } from "@/ui/Button";
import { Loading } from "@/ui/Loading";
import { MessagePage } from "@/ui/MessagePage";
import { Notice } from "@/ui/Notice";
import { Stack } from "@/ui/Surface";
import { messages } from "./messages";
import { Progress } from "./Progress";
import { Refusal } from "./Refusal";
import { Result } from "./result/Result";
import { Setup } from "./Setup";
import { isUnderWay, stateOf } from "./status";
import { useExperiment } from "./useExperiment";
import { useSpecWords } from "./useSpecWords";

export default function ExperimentPage() {
  const { id = "" } = useParams();
  return <LiveExperiment key={id} id={id} />;
}

function LiveExperiment({ id }: { id: string }) {
  const t = useText(messages);
  const { experiment, secondsLeft, error } = useExperiment(id);

  if (experiment?.spec) {
    return (
      <ExperimentView experiment={experiment} spec={experiment.spec} secondsLeft={secondsLeft} />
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
}) {
  const { experiment, spec, secondsLeft } = props;
  const t = useText(messages);
  const { title } = useSpecWords(spec);
  const state = stateOf(experiment);
  useTitle(title, state !== "finished" && t(state));
  return (
    <Stack>
      <h1>{title}</h1>
      <p role="status" className="visually-hidden">
        {t(state)}
      </p>
      {isUnderWay(experiment) && <Progress experiment={experiment} secondsLeft={secondsLeft} />}
      {state === "cancelled" && <Notice>{t("wasCancelled")}</Notice>}
      {state === "failed" && (
        <Notice tone="bad">
          {t("hasFailed")} <span lang="en">({experiment.failure})</span>
        </Notice>
      )}
      {state === "finished" ? (
        <ErrorBoundary>
          <Result experiment={experiment} spec={spec}>
            <Setup spec={spec} />
          </Result>
        </ErrorBoundary>
      ) : (
        <Setup spec={spec} />
      )}
    </Stack>
  );
}
