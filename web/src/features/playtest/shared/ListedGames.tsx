import { useQuery } from "@tanstack/react-query";
import { lazy } from "react";
import { useClient } from "@/api/useBackend";
import { SharedGameService } from "@/gen/parlour/studio/v1/shared_pb";

const Shelf = lazy(() => import("./Shelf"));

/** Home's games from the studio. A site that has none, or no studio, shows and loads nothing more. */
export default function ListedGames() {
  const client = useClient(SharedGameService);
  const { data } = useQuery({
    queryKey: ["listed games"],
    queryFn: () => client.listSharedGames({ pageSize: 6 }),
    retry: false,
  });
  return !!data?.games.length && <Shelf first={data} />;
}
