import * as v from "valibot";
import * as sent from "@/gen/games/mozaika";
import type { MARKER } from "./marker";

export type { Colour, Pick, Placement } from "@/gen/games/mozaika";

export const COLOURS = sent.Colour.options;
export const BONUS_KINDS = ["rows", "columns", "colours"] as const;

export type Piece = sent.Colour | typeof MARKER;
export type BonusKind = (typeof BONUS_KINDS)[number];

/** The server writes a list of pieces as one letter each, which its schemas have checked. */
const letters = <Letter extends string>(text: string) => [...text] as Letter[];
const tiles = letters<sent.Colour>;

const player = (board: sent.Player) => ({
  ...board,
  rows: board.rows.map(tiles),
  wall: board.wall.map(letters<sent.Colour | ".">),
  floor: letters<Piece>(board.floor),
});

const view = (table: sent.View) => ({
  ...table,
  workshops: table.workshops.map(tiles),
  centre: tiles(table.centre),
  bag: tiles(table.bag),
  box: tiles(table.box),
  players: table.players.map(player),
});

const scoring = (seat: sent.Scoring) => ({ ...seat, before: player(seat.before) });
const event = (move: sent.Event) => ({ ...move, scoring: move.scoring?.map(scoring) ?? null });
const sheet = (figures: sent.Sheet) => ({ ...figures, wall: figures.wall.map(tiles) });

export const shapes = {
  view: v.pipe(sent.View, v.transform(view)),
  event: v.pipe(sent.Event, v.transform(event)),
  sheet: v.pipe(sent.Sheet, v.transform(sheet)),
};

export type Player = ReturnType<typeof player>;
export type Scoring = ReturnType<typeof scoring>;
export type View = ReturnType<typeof view>;
export type Event = ReturnType<typeof event>;
export type Sheet = ReturnType<typeof sheet>;
