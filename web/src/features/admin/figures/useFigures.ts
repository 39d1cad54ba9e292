import { useQuery } from "@tanstack/react-query";
import { readPages } from "@/api/pages";
import { useClient } from "@/api/useBackend";
import { AccountAdminService } from "@/gen/parlour/accounts/v1/admin_pb";
import { FriendAdminService } from "@/gen/parlour/friends/v1/admin_pb";
import { LobbyAdminService } from "@/gen/parlour/lobby/v1/admin_pb";
import { RoomAdminService } from "@/gen/parlour/rooms/v1/admin_pb";
import { type Period, requestFor } from "./period";

type Request = ReturnType<typeof requestFor>;

const MOST_PAGES = 10;

/** A query for each call, so that a service that is down spoils only its own figures. */
export function useFigures(period: Period) {
  const lobby = useClient(LobbyAdminService);
  return {
    waits: useCall("waits", period, lobby.getWaitingTimes),
    offers: useCall("offers", period, ranking(lobby.countIgnores)),
    blocks: useCall("blocks", period, ranking(useClient(FriendAdminService).countBlocks)),
    play: useCall("play", period, useClient(RoomAdminService).getPlayFigures),
    signUps: useCall("signUps", period, useClient(AccountAdminService).getSignUps),
  };
}

/** A call that reads the top of a list of players, and says whether it goes on. */
function ranking<Entry>(
  read: (request: Request) => Promise<{ players: Entry[]; nextPageToken: string }>,
) {
  return async (request: Request) => {
    const pages = await readPages((page) => read({ ...request, ...page }), MOST_PAGES);
    return {
      players: pages.flatMap((page) => page.players),
      truncated: !!pages.at(-1)?.nextPageToken,
    };
  };
}

function useCall<Answer>(
  name: string,
  period: Period,
  call: (request: Request) => Promise<Answer>,
) {
  return useQuery({
    queryKey: ["admin", "figures", name, period.from, period.to],
    queryFn: () => call(requestFor(period)),
  });
}
