import { type Ending, EndReason } from "@/gen/parlour/rooms/v1/matches_pb";
import type { KeyOf } from "@/i18n/messages";
import type { Text } from "@/i18n/useText";
import type { messages } from "./ending.messages";

type Words = Text<KeyOf<typeof messages>>;

/** Whether there are several seats, and all are partners. */
export function areOneTeam(seats: readonly number[], teams: readonly number[]): boolean {
  const theirs = new Set(seats.map((seat) => teams[seat]));
  return seats.length > 1 && teams.length > 0 && theirs.size === 1;
}

const isCooperative = (teams: readonly number[]) => areOneTeam([...teams.keys()], teams);

/** The seats that came first: alone, tied or as a team. There are none in a draw. */
export function winners({ scores, resignedSeats, teams }: Ending): number[] {
  const seats = scores.flatMap((score, seat) =>
    score > 0 && !resignedSeats.includes(seat) ? [seat] : [],
  );
  const isDraw = seats.length === scores.length && scores.length > 1 && !isCooperative(teams);
  return isDraw ? [] : seats;
}

export function describeEnding(ending: Ending, names: readonly string[], t: Words) {
  const list = (seats: number[]) => t.intl.formatList(seats.map((seat) => names[seat] ?? ""));
  const { reason, scores, teams, timedOutSeats, calledOff, failure } = ending;
  const resignedSeats = ending.resignedSeats.filter((seat) => !timedOutSeats.includes(seat));

  function headline(won: number[]): string {
    if (reason === EndReason.ABANDONED) return t(calledOff ? "calledOff" : "abandoned");
    if (won.length === 1) return t("wins", { name: list(won) });
    if (won.length === names.length) return t("allWin");
    if (won.length > 1)
      return t(areOneTeam(won, teams) ? "winTogether" : "tie", { names: list(won) });
    if (names.length === 1) return t("loses", { name: list([0]) });
    if (isCooperative(teams)) return t("allLose");
    // With no winner and unequal scores, a stand-in came first for someone who had resigned.
    return t(scores.includes(0) ? "nobody" : "draw");
  }

  const details = [
    failure && t("failure", { message: failure }),
    reason === EndReason.MOVE_LIMIT && t("moveLimit"),
    resignedSeats.length > 0 &&
      t("resigned", { count: resignedSeats.length, names: list(resignedSeats) }),
    timedOutSeats.length > 0 &&
      t("timedOut", { count: timedOutSeats.length, names: list(timedOutSeats) }),
    calledOff && t("countsForNobody"),
  ];
  return { headline: headline(winners(ending)), detail: details.filter(Boolean).join(" ") };
}

/** A seat's place behind the winners, if the game tells more places apart than first and last. */
export function placeOf({ places, resignedSeats }: Ending, seat: number): number | undefined {
  const place = places[seat] ?? 1;
  const isRanked = new Set(places).size > 2 && !resignedSeats.includes(seat);
  return isRanked && place > 1 ? place : undefined;
}

interface Sides {
  roles: readonly string[];
  teams: readonly number[];
  ending?: Ending | undefined;
}

/** A seat's role, team and result, as far as it has them and they are known. */
export function describeSeat(seat: number, { roles, teams, ending }: Sides, t: Words): string[] {
  const team = isCooperative(teams) ? undefined : teams[seat];
  const notes = [
    roles[seat],
    team !== undefined && t("team", { number: team + 1 }),
    ending && describeResult(seat, ending, t),
  ];
  return notes.filter((note): note is string => !!note);
}

function describeResult(seat: number, ending: Ending, t: Words): string | undefined {
  const won = winners(ending);
  if (won.includes(seat))
    return t(won.length === 1 || areOneTeam(won, ending.teams) ? "won" : "tied");
  const place = placeOf(ending, seat);
  return place === undefined ? undefined : t("place", { place });
}
