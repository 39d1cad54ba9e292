import { shapes } from "@/gen/games/klejnoty";
import { defineGame } from "../contract";
import { Board } from "./Board";
import { duration } from "./flights";
import { messages } from "./messages";
import { Rules } from "./Rules";
import { Score } from "./Score";
import { describeMove, nameMove } from "./words";

export default defineGame({
  shapes,
  messages,
  layout: "wide",
  Board,
  Rules,
  Score,
  describeMove,
  nameMove,
  duration,
});
