import type { ReactNode } from "react";
import { ErrorBoundary } from "@/api/ErrorBoundary";
import type { Experiment } from "@/gen/parlour/experiments/v1/experiments_pb";
import { useText } from "@/i18n/useText";
import { Loading } from "@/ui/Loading";
import { Notice } from "@/ui/Notice";
import { FindingsSoFar } from "./audit/Problems";
import { messages } from "./messages";
import { Progress } from "./Progress";
import { Refusal } from "./Refusal";
import { isUnderWay, stateOf } from "./status";
import { useExperiment } from "./useExperiment";

/** An experiment within another page: how far it has got, and once it has finished, `children`. */
export function Followed(props: { id: string; children(finished: Experiment): ReactNode }) {
  const { experiment, secondsLeft, error } = useExperiment(props.id);
  if (!experiment) return error ? <Refusal error={error} /> : <Loading />;
  return (
    <ErrorBoundary>
      <State experiment={experiment} secondsLeft={secondsLeft} />
      {stateOf(experiment) === "finished" && props.children(experiment)}
    </ErrorBoundary>
  );
}

/** All that there is to say of an experiment but its result. */
export function State(props: { experiment: Experiment; secondsLeft: number | undefined }) {
  const { experiment } = props;
  const t = useText(messages);
  const state = stateOf(experiment);
  return (
    <>
      <p role="status" className="visually-hidden">
        {t(state)}
      </p>
      {isUnderWay(experiment) && <Progress {...props} />}
      {experiment.findingsJson && <FindingsSoFar experiment={experiment} />}
      {state === "cancelled" && <Notice>{t("wasCancelled")}</Notice>}
      {state === "failed" && (
        <Notice tone="bad">
          {t("hasFailed")} <span lang="en">({experiment.failure})</span>
        </Notice>
      )}
    </>
  );
}
