import type { Tone } from "../charts/tone";
import type { Item, Summary, Verdict } from "./shapes";

export const TONES: Record<Verdict, Tone> = {
  strong: "high",
  weak: "low",
  dead: "absent",
  fine: "plain",
  unknown: "dim",
};

/** Whether items were valued by experiment. Version 0.1.0 only watched who won with them. */
export const isValued = ({ groups }: Summary) => groups.every(({ margin }) => margin !== undefined);

/** The strong, the weak and the dead, each with the furthest from its group's median first. */
export function suspectsOf({ groups, items }: Summary): Item[] {
  const distance = ({ group, value }: Item) =>
    Math.abs((value ?? 0) - (groups.find(({ name }) => name === group)?.median ?? 0));
  return (["strong", "weak", "dead"] as const).flatMap((verdict) =>
    items.filter((item) => item.verdict === verdict).sort((a, b) => distance(b) - distance(a)),
  );
}

/** How many items more matches would give a verdict, and the matches that half of those need. */
export function openQuestions({ items }: Summary) {
  const needs = items.flatMap((item) => item.matches_needed ?? []).sort((a, b) => a - b);
  const matches = needs[Math.floor(needs.length / 2)];
  return matches === undefined ? undefined : { items: needs.length, matches };
}
