import { lazy, useCallback, useEffect, useEffectEvent, useMemo } from "react";
import { useLocation } from "react-router";
import { useClient } from "@/api/useBackend";
import { useStream } from "@/api/useStream";
import { RoomService } from "@/gen/parlour/rooms/v1/rooms_pb";
import { useStore } from "@/lib/useStore";
import { Optional } from "@/ui/Optional";
import { myRooms, NO_ROOMS, openTable, withOpenTable } from "./myRooms";

const TurnCount = lazy(() => import("./TurnCount"));

/** Follows the player's tables on every page, with one stream for all that shows them. */
export function FollowMyRooms() {
  const client = useClient(RoomService);
  const { latest, error, retry } = useStream(
    useCallback((signal) => client.watchMyRooms({}, { signal }), [client]),
  );

  const open = useStore(openTable);
  const list = useMemo(() => latest && withOpenTable(latest, open), [latest, open]);
  useEffect(() => {
    myRooms.set(list ?? NO_ROOMS);
    return () => myRooms.set(NO_ROOMS);
  }, [list]);

  const { pathname } = useLocation();
  const recover = useEffectEvent(() => error && retry());
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page gives a refused stream another try
  useEffect(() => void recover(), [pathname]);

  // An installed app keeps its badge when it is closed, so the badge may be from an earlier visit.
  const count = list?.yourTurnCount;
  useEffect(() => {
    if (count !== undefined) navigator.setAppBadge?.(count).catch(() => {});
  }, [count]);

  return <Optional>{!!count && <TurnCount count={count} />}</Optional>;
}
