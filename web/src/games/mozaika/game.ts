import { defineGame } from "../contract";
import { Board } from "./Board";
import { messages } from "./messages";
import { Rules } from "./Rules";
import { Score } from "./Score";
import { duration } from "./scoringFrames";
import { shapes } from "./shapes";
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
