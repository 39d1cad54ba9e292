import { type Experiment, ExperimentStatus } from "@/gen/parlour/experiments/v1/experiments_pb";

const STATES = {
  [ExperimentStatus.UNSPECIFIED]: "queued",
  [ExperimentStatus.QUEUED]: "queued",
  [ExperimentStatus.RUNNING]: "running",
  [ExperimentStatus.FINISHED]: "finished",
  [ExperimentStatus.FAILED]: "failed",
  [ExperimentStatus.CANCELLED]: "cancelled",
} as const;

export const stateOf = ({ status }: Pick<Experiment, "status">) => STATES[status];

export const isUnderWay = (experiment: Pick<Experiment, "status">) =>
  ["queued", "running"].includes(stateOf(experiment));

/** From 0 to 1. */
export const shareDone = ({ done, total }: Experiment) => Number(done) / Number(total) || 0;

/** How far an experiment had got at a time in milliseconds. */
export interface ProgressSample {
  at: number;
  share: number;
}

/** At the pace between two samples. There is no telling until some work was seen being done. */
export function secondsLeft(first: ProgressSample, latest: ProgressSample): number | undefined {
  if (latest.share <= first.share) return undefined;
  const pace = (latest.at - first.at) / (latest.share - first.share);
  return Math.max(Math.ceil((pace * (1 - latest.share)) / 1000), 1);
}
