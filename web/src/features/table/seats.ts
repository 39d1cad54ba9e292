import { type Room, RoomStatus, type Seat } from "@/gen/parlour/rooms/v1/room_pb";
import { isLive, kindOf, paceOf } from "../pace/pace";

export function isEmpty(seat: Seat): boolean {
  return !seat.playerId && !seat.bot;
}

/** Whether the seat's person has lost their connection or closed the page, but may come back. */
export function isAbsent(seat: Seat): boolean {
  return !!seat.playerId && !seat.connected && !seat.left;
}

export function hasFreeSeat(room: Room): boolean {
  return room.status === RoomStatus.WAITING && room.seats.some(isEmpty);
}

export function isRunning(room: Room): boolean {
  return room.status === RoomStatus.PLAYING || room.status === RoomStatus.PAUSED;
}

/** The seats that this viewer's ticket holds. */
export function ownSeats(room: Room): number[] {
  return room.seats.flatMap((seat, index) => (seat.yours ? [index] : []));
}

/** The seats that have neither resigned nor run out of time. */
export function seatsInPlay(room: Room): Seat[] {
  return room.seats.filter((seat) => !seat.resigned);
}

/** Whether the match goes on if these seats give up. A team plays on while one of its members does. */
export function playsOnWithout(room: Room, leaving: readonly number[]): boolean {
  const sides = room.seats.map((_, seat) => room.teams[seat] ?? seat);
  const stays = (seat: number) => !room.seats[seat]?.resigned && !leaving.includes(seat);
  const standing = new Set(sides.filter((_, seat) => stays(seat))).size;
  return standing > 1 || standing === new Set(sides).size;
}

/** Whether giving up is sure to call the match off. `movers` has the seat of each known move. */
export function awaitsFirstMove(room: Room, movers: readonly (number | undefined)[]): boolean {
  if (room.position < room.seats.length) return true;
  return movers.length === room.position && room.seats.some((_, seat) => !movers.includes(seat));
}

/** Whether the table has days for a move or no clock, so that its players come and go. */
export function isSlow(room: Room): boolean {
  return !isLive(paceOf(room.settings));
}

/** With days for a move only the deadline counts, so nobody is ever called away. */
export function isOverDays(room: Room): boolean {
  return kindOf(paceOf(room.settings)) === "days";
}

/** Whether being away costs nothing. In a rated match with no clock, the others may claim the win. */
export function mayComeAndGo(room: Room): boolean {
  return isOverDays(room) || (isSlow(room) && !room.rated);
}

export function isOwnTurn(room: Room): boolean {
  const isOwn = (seat: Seat | undefined) => !!seat?.yours && !seat.resigned;
  return room.status === RoomStatus.PLAYING && room.toAct.some((seat) => isOwn(room.seats[seat]));
}

/** Whether an open request for a takeback waits for this viewer's answer. */
export function mustAnswerTakeback({ takeback, seats }: Room): boolean {
  return !!takeback?.awaited.some((seat) => seats[seat]?.yours);
}

/** The clock that matters most to this viewer: their own if it runs, or else the first to run out. */
export function nearestClock(room: Room): number | undefined {
  const running = room.seats.flatMap(({ standInAfterMs }) => standInAfterMs ?? []);
  const own = room.seats[room.viewSeat ?? -1]?.standInAfterMs;
  return own ?? (running.length > 0 ? Math.min(...running) : undefined);
}

/** Whether people with secrets from each other share this screen. */
export function sharesSecrets(room: Room, hasSecrets: boolean): boolean {
  return hasSecrets && ownSeats(room).length > 1;
}

/** The seat whose secrets are in the view, when other people share the screen and mustn't see. */
export function seatToHide(room: Room, hasSecrets: boolean): number | undefined {
  return sharesSecrets(room, hasSecrets) && !room.finished ? room.viewSeat : undefined;
}

export function rulesOf({ game, seats, variant, formerRulesVersion, matchId }: Room) {
  return { game, seats: seats.length, variant, rulesVersion: formerRulesVersion, matchId };
}
