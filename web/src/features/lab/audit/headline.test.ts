import { expect, it } from "vitest";
import { createText } from "@/i18n/useText";
import type { Problem } from "../result/shapes";
import { headline } from "./headline";
import { messages } from "./messages";

const FIGURES = { players: 2, player_counts: [2], confirmed: true, value: 0.1, reference: 0.5 };

it.each<[Pick<Problem, "kind" | "subject" | "direction">, string]>([
  [{ kind: "seat", subject: "seat 2", direction: "strong" }, "Platz 2 gewinnt zu oft"],
  [{ kind: "item", subject: "roast {duck}", direction: "weak" }, "Roast {duck} ist zu schwach"],
  [{ kind: "difficulty", subject: "win rate" }, "Das Spiel ist zu schwer"],
  [{ kind: "tempo", subject: "first round" }, "First round"],
])("heads %o in the reader's language", (about, words) => {
  const problem: Problem = { ...FIGURES, ...about, interval: [0, 1], text: "" };
  expect(headline(problem, createText(messages, "de"))).toBe(words);
});
