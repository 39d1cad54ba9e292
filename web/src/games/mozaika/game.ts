import { defineGame } from "../contract";
import { Board } from "./Board";
import { messages } from "./messages";
import { Rules } from "./Rules";
import { Score } from "./Score";
import { shapes } from "./shapes";
import { duration } from "./story";
import { describeMove } from "./words";

export default defineGame({
  shapes,
  messages,
  layout: "wide",
  Board,
  Rules,
  Score,
  describeMove,
  duration,
});
