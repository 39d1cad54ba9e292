import { expect, it } from "vitest";
import type { Event } from "@/gen/games/schikane";
import { createText } from "@/i18n/useText";
import { fullName } from "./cards";
import { describeEvent } from "./describe";
import { messages } from "./messages";

const en = createText(messages, "en");
const de = createText(messages, "de");
const pl = createText(messages, "pl");
const build = { kind: "build", seat: 0, pile: 1, finished: false, drawn: null } as const;

it("says what a joker stands for and where it came from", () => {
  const event: Event = { ...build, card: "Jo", from: "stock", value: 12 };
  expect([en, de, pl].map((t) => describeEvent(event, "Ada", t))).toEqual([
    "Ada plays a joker as Q from the stock.",
    "Ada spielt einen Joker als D vom Vorrat.",
    "Ada zagrywa jokera jako D z zapasu.",
  ]);
});

it("tells of a finished pile and a new hand", () => {
  const drawn = { seat: 0, count: 6 };
  const event: Event = { ...build, card: "Ks", from: "hand", value: 13, finished: true, drawn };
  expect(describeEvent(event, "Ada", en)).toBe(
    "Ada finishes a pile with K♠\ufe0e, and it is shuffled in. An empty hand draws 6 new cards.",
  );
});

it("leaves out the draw that begins the next turn", () => {
  const drawn = { seat: 1, count: 2 };
  const event: Event = { kind: "discard", seat: 0, card: "10h", pile: 0, drawn };
  expect(describeEvent(event, "Ada", en)).toBe("Ada discards 10♥\ufe0e.");
});

it("names cards in words", () => {
  expect([en, de, pl].map((t) => fullName("Jd", t))).toEqual([
    "jack of diamonds",
    "Karo Bube",
    "walet karo",
  ]);
  expect(fullName("Jo", en, 7)).toBe("joker as 7");
});
