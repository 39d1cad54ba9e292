import { shapes } from "@/gen/games/connectfour";
import { defineGame } from "../contract";
import { Board } from "./Board";
import { fallMs } from "./discs";
import { messages } from "./messages";
import { Rules } from "./Rules";

export default defineGame({
  shapes,
  messages,
  layout: "compact",
  Board,
  Rules,
  describeMove: ({ name, move }, t) => t("moved", { name, move }),
  nameMove: ({ move }, t) => t("move", { move }),
  duration: fallMs,
});
