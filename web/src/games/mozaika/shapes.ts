import * as v from "valibot";

export const COLOURS = ["B", "Y", "R", "G", "V"] as const;
/** The first-player marker, among the pieces on a floor. */
export const MARKER = "1";
export const BONUS_KINDS = ["rows", "columns", "colours"] as const;

/** The server writes a list of pieces as one letter each. */
function letters<const Letter extends string>(allowed: readonly Letter[]) {
  return v.pipe(
    v.string(),
    v.transform((text) => [...text]),
    v.array(v.picklist(allowed)),
  );
}

const colour = v.picklist(COLOURS);
const tiles = letters(COLOURS);
const index = v.nullable(v.number());

const player = v.object({
  score: v.number(),
  rows: v.array(tiles),
  wall: v.array(letters([...COLOURS, "."])),
  floor: letters([...COLOURS, MARKER]),
});

const bonus = v.object({ count: v.number(), points: v.number() });
const bonuses = v.object({ rows: bonus, columns: bonus, colours: bonus });

const run = v.object({ start: v.number(), length: v.number() });
const placement = v.object({
  row: v.number(),
  column: v.number(),
  colour,
  across: run,
  down: run,
  points: v.number(),
});

const scoring = v.object({
  before: player,
  tiles: v.array(placement),
  penalty: v.number(),
  score: v.number(),
});

const pick = v.object({
  seat: v.number(),
  workshop: index,
  colour,
  row: index,
  placed: v.number(),
  dropped: v.number(),
  discarded: v.number(),
  marker: v.boolean(),
});

export const shapes = {
  view: v.object({
    round: v.number(),
    marker: index,
    workshops: v.array(tiles),
    centre: tiles,
    bag: tiles,
    box: tiles,
    players: v.array(player),
    bonuses: v.nullable(v.array(bonuses)),
  }),
  event: v.object({
    pick,
    scoring: v.nullable(v.array(scoring)),
    bonuses: v.nullable(v.array(bonuses)),
  }),
  sheet: v.object({
    tiles: v.number(),
    floor: v.array(v.number()),
    row: v.number(),
    column: v.number(),
    colour: v.number(),
    wall: v.array(tiles),
  }),
};

export type Colour = (typeof COLOURS)[number];
export type Piece = Colour | typeof MARKER;
export type BonusKind = (typeof BONUS_KINDS)[number];
export type Player = v.InferOutput<typeof player>;
export type Placement = v.InferOutput<typeof placement>;
export type Scoring = v.InferOutput<typeof scoring>;
export type Pick = v.InferOutput<typeof pick>;
export type View = v.InferOutput<typeof shapes.view>;
export type Event = v.InferOutput<typeof shapes.event>;
export type Sheet = v.InferOutput<typeof shapes.sheet>;
