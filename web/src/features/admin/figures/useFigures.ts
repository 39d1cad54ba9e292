import { useQuery } from "@tanstack/react-query";
import { useClient } from "@/api/useBackend";
import { AccountAdminService } from "@/gen/parlour/accounts/v1/admin_pb";
import { FriendAdminService } from "@/gen/parlour/friends/v1/admin_pb";
import { LobbyAdminService } from "@/gen/parlour/lobby/v1/admin_pb";
import { RoomAdminService } from "@/gen/parlour/rooms/v1/admin_pb";
import { type Period, requestFor } from "./period";

/** A query for each call, so that a service that is down spoils only its own figures. */
export function useFigures(period: Period) {
  const lobby = useClient(LobbyAdminService);
  return {
    waits: useCall("waits", period, lobby.getWaitingTimes),
    offers: useCall("offers", period, lobby.countIgnores),
    blocks: useCall("blocks", period, useClient(FriendAdminService).countBlocks),
    play: useCall("play", period, useClient(RoomAdminService).getPlayFigures),
    signUps: useCall("signUps", period, useClient(AccountAdminService).getSignUps),
  };
}

function useCall<Answer>(
  name: string,
  period: Period,
  call: (request: ReturnType<typeof requestFor>) => Promise<Answer>,
) {
  return useQuery({
    queryKey: ["admin", "figures", name, period.from, period.to],
    queryFn: () => call(requestFor(period)),
  });
}
