import type { Suit } from "./cards";

/** Each suit's sign, centred on 0,0 with a radius of about 5. */
export const SUIT_PATHS: Record<Suit, string> = {
  c: "M0-5a2.5 2.5 0 012 4 2.5 2.5 0 11-1.4 3.2Q.8 4.2 2 5h-4q1.2-.8 1.4-2.8A2.5 2.5 0 11-2-1a2.5 2.5 0 012-4z",
  d: "M0-5.2Q1.7-2.3 4.2 0 1.7 2.3 0 5.2-1.7 2.3-4.2 0-1.7-2.3 0-5.2z",
  h: "M0 5C-1.5 2.6-4.9.600-4.9-2.1a2.55 2.55 0 014.9-.9 2.55 2.55 0 014.9.9C4.9.6 1.5 2.6 0 5z",
  s: "M0-5.2C1.5-2.9 4.7-1.4 4.7 1.2a2.25 2.25 0 01-4.1 1.1Q.8 4.2 2 5h-4q1.2-.8 1.4-2.7a2.25 2.25 0 01-4.1-1.1C-4.7-1.4-1.5-2.9 0-5.2z",
};

export const STAR = "M0-5l1.5 3.2 3.5.500-2.6 2.4.700 3.5L0 2.9l-3.1 1.7.7-3.5L-5-1.3l3.5-.5z";

/** A card is 50 by 70. Its index takes the top, so the pips centre below the middle. */
export const MIDDLE = { x: 25, y: 44 };

type Point = readonly [x: number, y: number];

const column = (x: number, ...ys: number[]) => ys.map((y): Point => [x, y]);
const sides = (...ys: number[]) => [...column(-11, ...ys), ...column(11, ...ys)];

/** Where the pips of each rank from 2 to 10 lie, from the middle. */
export const PIPS: Record<number, Point[]> = {
  2: column(0, -10, 10),
  3: column(0, -14, 0, 14),
  4: sides(-11, 11),
  5: [...sides(-13, 13), ...column(0, 0)],
  6: sides(-14, 0, 14),
  7: [...sides(-14, 0, 14), ...column(0, -7)],
  8: [...sides(-14, 0, 14), ...column(0, -7, 7)],
  9: [...sides(-15, -5, 5, 15), ...column(0, 0)],
  10: [...sides(-15, -5, 5, 15), ...column(0, -10, 10)],
};

/** The hair and the headwear of the jack, the queen and the king, from the middle. */
export const COURT: Record<number, { hair: string; hat: string }> = {
  11: {
    hair: "M-8-7h16v9q-8 3-16 0z",
    hat: "M-9-5q-3-7 5-8 2-6 13-5-4 1-5 5 8 2 5 8z",
  },
  12: {
    hair: "M-7-7h14q5 9 4 17h-22q-1-8 4-17z",
    hat: "M-7-5l-2-8q4 3 6 2l3-6 3 6q2 1 6-2l-2 8z",
  },
  13: {
    hair: "M-8-6h16q2 13-8 19-10-6-8-19z",
    hat: "M-8-5l-2-12 6 5 4-6 4 6 6-5-2 12z",
  },
};
