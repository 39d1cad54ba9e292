import { defineGame } from "../contract";
import { Board } from "./Board";
import { messages } from "./messages";
import { Rules } from "./Rules";
import { Score } from "./Score";
import { shapes } from "./shapes";
import { place } from "./words";

export default defineGame({
  shapes,
  messages,
  layout: "compact",
  Board,
  Rules,
  Score,
  describeMove: ({ name, event }, t) => t(`moved.${event.action}`, { name, ...place(event.cell) }),
  duration: () => 0,
});
