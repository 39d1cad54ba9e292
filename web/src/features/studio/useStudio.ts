import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { StudioService } from "@/gen/parlour/studio/v1/studio_pb";

/** The examples and the limits. */
export function useStudio() {
  const studio = useClient(StudioService);
  return useQuery({
    queryKey: ["studio", "offer"],
    queryFn: () => studio.getStudio({}),
    staleTime: Number.POSITIVE_INFINITY,
  });
}
