import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { AccountService } from "@/gen/parlour/accounts/v1/accounts_pb";
import { StatisticsService } from "@/gen/parlour/rooms/v1/statistics_pb";
import { occupants, playersAmong } from "../replay/occupants";

const PAGE_SIZE = 10;

/** The player's ended matches with their seats' names, read again whenever `counted` changes. */
export function usePastMatches(game: string, counted: number) {
  const statistics = useClient(StatisticsService);
  const accounts = useClient(AccountService);
  return useInfiniteQuery({
    queryKey: ["past matches", game, counted],
    initialPageParam: "",
    async queryFn({ pageParam: pageToken }) {
      const page = await statistics.listPastMatches({ game, pageSize: PAGE_SIZE, pageToken });
      const playerIds = playersAmong(page.matches.flatMap(({ seats }) => seats));
      // The matches are worth showing without names.
      const found = await accounts.getPlayers({ playerIds }).catch(() => undefined);
      const rows = page.matches.map((match) => ({
        match,
        seated: occupants(match.seats, found?.players),
      }));
      return { rows, next: page.nextPageToken || undefined };
    },
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ rows }) => rows),
    placeholderData: keepPreviousData,
  });
}

export type PastRow = NonNullable<ReturnType<typeof usePastMatches>["data"]>[number];
