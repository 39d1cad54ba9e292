import { shapes } from "@/gen/games/schikane";
import { defineGame } from "../contract";
import { Board } from "./Board";
import { describeEvent, nameMove } from "./describe";
import { duration } from "./flights";
import { messages } from "./messages";
import { Rules } from "./Rules";
import { Score } from "./Score";

export default defineGame({
  shapes,
  messages,
  layout: "wide",
  Board,
  Rules,
  Score,
  describeMove: ({ event, name }, t) => describeEvent(event, name, t),
  nameMove: ({ move }, t) => nameMove(move, t),
  duration,
});
