import { defineGame } from "../contract";
import { Board } from "./Board";
import { fallMs } from "./discs";
import { messages } from "./messages";
import { Rules } from "./Rules";
import { shapes } from "./shapes";

export default defineGame({
  shapes,
  messages,
  layout: "compact",
  Board,
  Rules,
  describeMove: ({ name, move }, t) => t("moved", { name, move }),
  duration: fallMs,
});
