import { expect, it } from "vitest";
import { createText } from "@/i18n/useText";
import { messages } from "./messages";
import { seatNames } from "./wording";

const t = createText(messages, "en");

it("tells seats apart", () => {
  const seats = ["", "hard", "mcts:50"].map((bot) => ({ name: "", bot }));
  expect(seatNames(seats, t)).toEqual(["Player 1", "Bot 2 (hard)", "Bot 3 (mcts:50)"]);
});
