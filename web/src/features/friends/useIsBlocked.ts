import { useFriendLists } from "./useFriendLists";

/** Whether the viewer has blocked a player. */
export function useIsBlocked(): (playerId: string) => boolean {
  const blocked = useFriendLists()?.blocked ?? [];
  return (playerId) => blocked.some(({ id }) => id === playerId);
}
