import { timestampMs } from "@bufbuild/protobuf/wkt";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import { useClient } from "@/api/useBackend";
import { GameService } from "@/gen/parlour/rooms/v1/games_pb";
import { RunService } from "@/gen/parlour/rooms/v1/runs_pb";
import { readJson } from "@/lib/shape";
import { preference } from "@/lib/storage";
import { shapes } from "../shapes";
import { dayCheckDelay } from "./dayCheck";
import { GAME, namedSize, type Plan, planSearch, readPlan, variantFor } from "./plan";

const SIZES = ["small", "medium", "large", "expert"] as const;
const usualSize = preference("mines.size", SIZES, "small");

export function useContests() {
  const runs = useClient(RunService);
  return useQuery({
    queryKey: ["contests", GAME],
    queryFn: () => runs.getContests({ game: GAME }),
    refetchInterval({ state }) {
      const end = state.data?.daily?.endTime;
      return dayCheckDelay(end && timestampMs(end), state.dataUpdatedAt);
    },
  });
}

/** The plan in the address with its rules sheet. The last one stays until the next has loaded. */
export function usePlan() {
  const games = useClient(GameService);
  const [search, setSearch] = useSearchParams();
  const contests = useContests();
  const daily = contests.data?.daily;
  const [usualVariant] = useState(() => variantFor(usualSize.get(), true));
  const asked = readPlan(search, usualVariant);
  const plan = asked.kind === "daily" ? daily && { ...asked, variant: daily.variant } : asked;

  const loaded = useQuery({
    queryKey: ["plan", plan],
    enabled: plan !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: keepPreviousData,
    async queryFn() {
      const { variant, sheetJson } = await games.getRules({ game: GAME, variant: plan?.variant });
      return { plan: { ...asked, variant }, sheet: readJson(shapes.sheet, sheetJson) };
    },
  });

  const size = loaded.data?.plan.kind !== "daily" && loaded.data && namedSize(loaded.data.sheet);
  useEffect(() => {
    const usual = SIZES.find((name) => name === size);
    if (usual) usualSize.set(usual);
  }, [size]);

  return {
    data: loaded.data,
    error: loaded.error ?? (plan ? null : contests.error),
    choose: (next: Plan) => setSearch(planSearch(next), { replace: true }),
  };
}
