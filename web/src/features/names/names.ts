/** Anyone whose name shows. A seat, a chat line and a `Player` each say these in their own way. */
export interface Named {
  id?: string;
  name: string;
  /** Only `false` marks a guest, so it is left out for a bot. */
  registered?: boolean;
}

/** Stands in for a player whom an answer leaves out. */
export const NOBODY: Named = { name: "" };

export interface ShownName {
  name: string;
  isGuest: boolean;
}

/** A blocked player keeps the name that they had then, so that a new one can't carry a message. */
export function shownName(player: Named, blocked: readonly Named[]): ShownName {
  // A player with no name has been deleted.
  if (!player.name) return { name: "", isGuest: false };
  const name = blocked.find(({ id }) => id === player.id)?.name || player.name;
  return { name, isGuest: player.registered === false };
}
