import { useQuery } from "@tanstack/react-query";
import { LARGEST_PAGE } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { useMe } from "@/api/useMe";
import { ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { isUnderWay } from "./status";

export const MY_EXPERIMENTS = ["my experiments"];
const POLL_MS = 2000;

/** The player's newest experiments, without their results. It follows those that are under way. */
export function useMyExperiments(filter: { game?: string; version?: number } = {}) {
  const client = useClient(ExperimentService);
  return useQuery({
    queryKey: [...MY_EXPERIMENTS, useMe().player?.id, filter],
    queryFn: async () =>
      (await client.listMyExperiments({ ...filter, pageSize: LARGEST_PAGE })).experiments,
    refetchInterval: ({ state }) => !!state.data?.some(isUnderWay) && POLL_MS,
  });
}
