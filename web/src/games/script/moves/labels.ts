import type { Picking } from "@/gen/games/script";
import type { Words } from "../words";
import { readCard, readMove, readSeat } from "./notation";

/** What one token of a move by `seat` stands for. */
export function tokenInWords(picks: Picking, token: string, seat: number, words: Words): string {
  switch (picks.type) {
    case "card": {
      const { id, place, zone = "" } = readCard(token, picks.zones[seat]);
      if (id !== undefined) return words.cardName(id);
      if (place === undefined) return words.t("anyCardOf", { zone: words.zone(zone) });
      return words.t("nthCardOf", { number: place + 1, zone: words.zone(zone) });
    }
    case "top":
      return words.t("topOf", { zone: words.zone(token) });
    case "place":
      return words.design.cells.has(token) ? words.cell(token) : words.zone(token);
    case "choice":
      return picks.choices.find(({ id }) => id === token)?.name ?? token;
    case "seat":
      return words.seat(readSeat(token));
    case "number":
      return token;
  }
}

export function moveInWords(text: string, seat: number, words: Words): string {
  const { action, steps } = readMove(words.design, text);
  const things = action.steps.flatMap(
    ({ picks }, step) => steps[step]?.map((token) => tokenInWords(picks, token, seat, words)) ?? [],
  );
  return things.length > 0 ? `${action.label} – ${things.join(", ")}` : action.label;
}
