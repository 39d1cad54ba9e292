import * as v from "valibot";
import { shapes, View } from "@/gen/games/script";
import { defineGame } from "../contract";
import { Board } from "./Board";
import { durationOf } from "./cards/flights";
import { designOf } from "./design";
import { details, headline } from "./log";
import { messages } from "./messages";
import { moveInWords } from "./moves/labels";
import { Rules } from "./rules/Rules";
import { Words } from "./words";

export default defineGame({
  // Valibot's copy of a view would lack a zone that is called `prototype`, so it only checks.
  shapes: { ...shapes, view: v.custom<View>((json) => v.is(View, json)) },
  messages,
  layout: "wide",
  Board,
  Rules,
  nameIn: ({ name }) => name,
  describesHiddenMoves: true,
  describeMove: ({ event, move, hidden, name, names, sheet }, t) =>
    headline(event, new Words(designOf(sheet), names, t), hidden ? undefined : move) || name,
  describeEffects: ({ event, names, sheet }, t) =>
    details(event, new Words(designOf(sheet), names, t)),
  nameMove: ({ move, seat, names, sheet }, t) =>
    moveInWords(move, seat, new Words(designOf(sheet), names, t)),
  duration: durationOf,
});
