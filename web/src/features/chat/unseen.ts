interface Line {
  id: string;
  senderId: string;
}

/** How many lines others have written since the one that the player saw last, or wrote last. */
export function countUnseen(lines: readonly Line[], seenId: string, playerId: string | undefined) {
  const known = lines.findLastIndex(({ id, senderId }) => id === seenId || senderId === playerId);
  return lines.length - 1 - known;
}
