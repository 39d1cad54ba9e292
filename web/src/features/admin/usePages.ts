import { type QueryKey, useInfiniteQuery } from "@tanstack/react-query";

/** A list that comes by page tokens. */
export function usePages<Page extends { nextPageToken: string }>(
  queryKey: QueryKey,
  read: (pageToken: string) => Promise<Page>,
) {
  return useInfiniteQuery({
    queryKey,
    initialPageParam: "",
    queryFn: ({ pageParam }) => read(pageParam),
    getNextPageParam: ({ nextPageToken }) => nextPageToken || undefined,
  });
}
