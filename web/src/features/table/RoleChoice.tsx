import type { Room, Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { useText } from "@/i18n/useText";
import { Select } from "@/ui/Field";
import { messages } from "./seat.messages";
import { useTable } from "./useTable";

/** The role that a seat will have in the next match, in a game whose roles are open. */
export function RoleChoice({ room, seat, index }: { room: Room; seat: Seat; index: number }) {
  const t = useText(messages);
  const { access, act } = useTable();
  if (room.roleChoices.length === 0) return null;

  const label = (role: string) =>
    t(room.ending ? "nextRole" : "role", { role: role || t("dealt") });
  const mayChoose = seat.yours || (room.youAreHost && !seat.playerId);
  if (!mayChoose) return seat.chosenRole && <span>{label(seat.chosenRole)}</span>;

  // A role is listed as often as seats may have it.
  const isTaken = (role: string) =>
    room.seats.filter((other) => other !== seat && other.chosenRole === role).length >=
    room.roleChoices.filter((choice) => choice === role).length;
  return (
    <Select
      aria-label={t("roleOf", { number: index + 1 })}
      value={seat.chosenRole}
      onChange={({ target: { value: role } }) =>
        act((rooms) => rooms.chooseRole({ ...access, seat: index, role }))
      }
    >
      <option value="">{label("")}</option>
      {[...new Set(room.roleChoices)].map((role) => (
        <option key={role} value={role} disabled={isTaken(role)}>
          {label(role)}
        </option>
      ))}
    </Select>
  );
}
