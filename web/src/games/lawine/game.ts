import { shapes } from "@/gen/games/lawine";
import { defineGame } from "../contract";
import { duration } from "./avalanche";
import { Board } from "./Board";
import { messages } from "./messages";
import { Rules } from "./Rules";

export default defineGame({
  shapes,
  messages,
  layout: "compact",
  Board,
  Rules,
  describeMove: ({ name, move, event }, t) => t("moved", { name, move, waves: event.waves.length }),
  nameMove: ({ move }, t) => t("move", { move }),
  duration,
});
