import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { retryWhileUnavailable } from "@/api/retry";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { randomId } from "@/lib/randomId";
import { ShapeError } from "@/lib/shapeError";
import { useLateNavigate } from "@/lib/useLateNavigate";
import { experimentPath } from "../paths";
import { MY_EXPERIMENTS } from "../useMyExperiments";
import type { ExperimentSpec } from "./draft";

const TIMEOUT_MS = 15_000;

export interface Order {
  spec: ExperimentSpec;
  name?: string;
  /** Whether to play fewer matches where the player's limits don't allow all. */
  fit?: boolean;
}

export function useLimits() {
  const client = useClient(ExperimentService);
  const { standing } = useMe();
  return useQuery({ queryKey: ["lab limits", standing], queryFn: () => client.getLimits({}) }).data;
}

/** Gives a function that orders an experiment, and answers with its id. */
export function useOrder() {
  const client = useClient(ExperimentService);
  const queries = useQueryClient();
  return async ({ spec, name, fit }: Order) => {
    const games = fit ? (await client.fitExperiment({ spec })).games : spec.games;
    const request = { spec: { ...spec, games }, name, requestId: randomId() };
    const create = () => client.createExperiment(request);
    const { experiment } = await retryWhileUnavailable(create, AbortSignal.timeout(TIMEOUT_MS));
    if (!experiment) throw new ShapeError("the new experiment is missing");
    await queries.invalidateQueries({ queryKey: MY_EXPERIMENTS });
    return experiment.id;
  };
}

/** Orders an experiment and goes to it. */
export function useCreateExperiment() {
  const navigate = useLateNavigate();
  return useMutation({ mutationFn: useOrder(), onSuccess: (id) => navigate(experimentPath(id)) });
}
