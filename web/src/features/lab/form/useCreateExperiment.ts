import { useMutation, useQuery } from "@tanstack/react-query";
import { retryWhileUnavailable } from "@/api/retry";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { randomId } from "@/lib/randomId";
import { ShapeError } from "@/lib/shapeError";
import { useLateNavigate } from "@/lib/useLateNavigate";
import type { ExperimentSpec } from "./draft";

const TIMEOUT_MS = 15_000;

export function useLimits() {
  const client = useClient(ExperimentService);
  const { standing } = useMe();
  return useQuery({ queryKey: ["lab limits", standing], queryFn: () => client.getLimits({}) }).data;
}

/** Orders an experiment and goes to it. */
export function useCreateExperiment() {
  const client = useClient(ExperimentService);
  const navigate = useLateNavigate();
  return useMutation({
    async mutationFn(spec: ExperimentSpec) {
      const request = { spec, requestId: randomId() };
      const create = () => client.createExperiment(request);
      const { experiment } = await retryWhileUnavailable(create, AbortSignal.timeout(TIMEOUT_MS));
      if (!experiment) throw new ShapeError("the new experiment is missing");
      return experiment.id;
    },
    onSuccess: (id) => navigate(`/lab/${id}`),
  });
}
