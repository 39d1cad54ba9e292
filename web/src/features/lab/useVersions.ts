import { useQuery } from "@tanstack/react-query";
import { readPages } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { StudioService, type Version } from "@/gen/parlour/studio/v1/studio_pb";

/** All versions of one of the designer's games, the newest first. */
export function useVersions(game: string) {
  const studio = useClient(StudioService);
  return useQuery({
    queryKey: ["studio", game, "all versions"],
    queryFn: async () =>
      (await readPages((page) => studio.listVersions({ game, ...page }))).flatMap(
        ({ versions }) => versions,
      ),
  });
}

export const versionLabel = ({ number, note }: Version) =>
  note ? `${number}: ${note}` : `${number}`;
