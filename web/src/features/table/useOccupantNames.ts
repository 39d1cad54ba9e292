import { messages } from "@/games/messages";
import { type Occupant, seatNames } from "@/games/wording";
import { useText } from "@/i18n/useText";
import { usePlayerName, useShownName } from "../names/usePlayerName";

/** What this viewer calls each seat: `names` in a sentence, and `marked` where seats are listed. */
export function useOccupantNames(seats: readonly Occupant[]) {
  const show = useShownName();
  const mark = usePlayerName();
  const shown = seats.map((seat) => {
    const { name } = show({ id: seat.playerId ?? "", name: seat.name });
    return { ...seat, name };
  });
  const names = seatNames(shown, useText(messages));
  const marked = names.map((name, seat) => mark({ name, registered: !isGuest(seats[seat]) }));
  return { names, marked };
}

/** A deleted player has no name, and is no guest. */
export function isGuest(seat: Occupant | undefined): boolean {
  return !!seat?.guest && !!(seat.name || seat.screenOwner);
}
