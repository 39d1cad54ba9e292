import { defineGame } from "../contract";
import { duration } from "./avalanche";
import { Board } from "./Board";
import { messages } from "./messages";
import { Rules } from "./Rules";
import { shapes } from "./shapes";

export default defineGame({
  shapes,
  messages,
  layout: "compact",
  Board,
  Rules,
  describeMove: ({ name, move, event }, t) => t("moved", { name, move, waves: event.waves.length }),
  duration,
});
