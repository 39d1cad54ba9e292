import type { KeyOf, Translate } from "@/i18n/messages";
import type { PlayedMove, PossibleMove } from "../contract";
import { type Heap, readMove } from "./clicks";
import type { messages } from "./messages";
import type { ScoringStep } from "./scoringFrames";
import type { Colour, Event, Pick, Piece, Player, Sheet, View } from "./shapes";

type Words = Translate<KeyOf<typeof messages>>;

export function countOf(colour: Colour, tiles: readonly Colour[]): number {
  return tiles.filter((tile) => tile === colour).length;
}

export function signed(points: number): string {
  if (points === 0) return "0";
  return points < 0 ? `−${-points}` : `+${points}`;
}

function sourceInWords(workshop: number | null, t: Words): string {
  return workshop === null ? t("from.centre") : t("from.workshop", { number: workshop + 1 });
}

function heapInWords(view: View, { workshop, colour }: Heap, t: Words): string {
  const source = workshop === null ? view.centre : (view.workshops[workshop] ?? []);
  return t(`tiles.${colour}`, { count: countOf(colour, source) });
}

export function nameMove({ move, view }: PossibleMove<View, Sheet>, t: Words): string {
  const parts = readMove(move);
  if (!parts) return move;
  return t(parts.row === null ? "move.floor" : "move.row", {
    tiles: heapInWords(view, parts.heap, t),
    source: sourceInWords(parts.heap.workshop, t),
    row: (parts.row ?? 0) + 1,
  });
}

export function describePick(pick: Pick, name: string, t: Words): string {
  const lost = pick.dropped + pick.discarded;
  return t(pick.row === null ? "took.floor" : "took.row", {
    name,
    tiles: t(`tiles.${pick.colour}`, { count: pick.placed + lost }),
    source: sourceInWords(pick.workshop, t),
    row: (pick.row ?? 0) + 1,
    lost,
  });
}

export function describeMove({ event, name }: PlayedMove<Event, Sheet>, t: Words): string {
  const sentences = [
    describePick(event.pick, name, t),
    event.pick.marker && t("took.marker"),
    event.scoring && t(event.bonuses ? "ended.match" : "ended.round"),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function describeScoringStep(scoringStep: ScoringStep, name: string, t: Words): string {
  const points = signed(scoringStep.points);
  if (scoringStep.kind === "floor") return t("scored.floor", { name, points });
  if (scoringStep.kind === "bonus") {
    return t(`scored.${scoringStep.bonus}`, { name, points, count: scoringStep.count });
  }
  const [across, down] = [scoringStep.tile.across.length, scoringStep.tile.down.length];
  if (across > 1 && down > 1) return t("scored.both", { name, points, across, down });
  if (across > 1) return t("scored.across", { name, points, across });
  return down > 1 ? t("scored.down", { name, points, down }) : t("scored.alone", { name, points });
}

/** What the seat to move should do next. */
export function prompt(view: View, held: Heap | undefined, t: Words): string {
  return held ? t("prompt.lay", { tiles: heapInWords(view, held, t) }) : t("prompt.pick");
}

export function rowLabel(row: number, tiles: readonly Colour[], t: Words): string {
  const content = tiles[0] ? t(`tiles.${tiles[0]}`, { count: tiles.length }) : t("empty");
  return t("row", { number: row + 1, content });
}

export function floorLabel(floor: readonly Piece[], t: Words): string {
  return t("floor", { count: floor.length });
}

export function wallLabel(wall: Player["wall"], t: Words): string {
  const rows = wall.flatMap((cells, row) => {
    const colours = cells.flatMap((cell) => (cell === "." ? [] : t(`colour.${cell}`)));
    return colours.length > 0 ? t("row", { number: row + 1, content: colours.join(", ") }) : [];
  });
  return t("wall", { content: rows.join("; ") || t("empty") });
}
