import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { useCatalog } from "@/games/useCatalog";
import { useDescription } from "@/games/useDescription";
import { ExperimentService } from "@/gen/parlour/experiments/v1/experiments_pb";
import { readDraft, specOf } from "./draft";

/**
 * The games on offer, with any from the studio that the address names, and the form as the address
 * fills it in. With `fit` in it, the matches are cut down to what the player may order.
 */
export function useStartingDraft(search: string) {
  const client = useClient(ExperimentService);
  const query = new URLSearchParams(search);
  const catalog = useCatalog({ live: true });
  const named = useDescription(query.get("game") ?? "");
  const listed = catalog.data ?? [];
  const games = named.game && !listed.includes(named.game) ? [named.game, ...listed] : listed;
  const asked = catalog.data && !named.isLoading ? readDraft(query, games) : undefined;
  const fitting = useQuery({
    queryKey: ["fitted experiment", search],
    enabled: !!asked && query.has("fit"),
    queryFn: () => client.fitExperiment({ spec: asked && specOf(asked) }),
  });
  const isLoading = catalog.isPending || named.isLoading || fitting.isLoading;
  const fitted = fitting.data && { games: `${fitting.data.games}` };
  const failed = [{ ...catalog, game: catalog.data }, named].find(
    ({ error, game }) => error && !game,
  );
  return { games, start: asked && !isLoading && { ...asked, ...fitted }, isLoading, failed };
}
