import { expect, it } from "vitest";
import { readJson } from "@/lib/shape";
import { reportShape } from "./shapes";
import { isValued, openQuestions, suspectsOf } from "./verdicts";

const rates = { noun: "card", taken_rate: 0.5, win_rate: 0.5 };
const card = (id: string, verdict: string, more = {}) => ({
  id,
  group: "1",
  ...rates,
  interval: [0.4, 0.6],
  verdict,
  test: null,
  ...more,
});

function tournament(group: object, items: object[]) {
  const json = JSON.stringify({
    ...{ kind: "tournament", findings: [], variant: "", command: "" },
    ...{ finished: 9, draws: 0, fair_share: 0.5, bots: [], seats: [], length: null, points: null },
    groups: [{ name: "1", ...rates, ...group }],
    items,
  });
  const report = readJson(reportShape, json);
  if (report.kind !== "tournament") throw new Error("not a tournament");
  return report;
}

it("reads a stored report that has no values", () => {
  const test = { variant: "card1.points=0", command: "parlour compare" };
  const report = tournament({}, [card("0", "fine"), card("1", "strong", { test })]);
  expect(isValued(report)).toBe(false);
  expect(suspectsOf(report)).toMatchObject([{ id: "1", test }]);
  expect(openQuestions(report)).toBeUndefined();
});

it("puts the worst first, and counts what more matches would settle", () => {
  const report = tournament({ basis: "choice", median: 0.1, margin: 0.03 }, [
    card("0", "weak", { value: 0 }),
    card("1", "strong", { value: 0.2 }),
    card("2", "strong", { value: 0.4 }),
    card("3", "unknown", { value: null, matches_needed: null }),
    ...[900, 20_000, 3000].map((needed) =>
      card(`${needed}`, "unknown", { matches_needed: needed }),
    ),
  ]);
  expect(isValued(report)).toBe(true);
  expect(suspectsOf(report).map(({ id }) => id)).toEqual(["2", "1", "0"]);
  expect(openQuestions(report)).toEqual({ items: 3, matches: 3000 });
});
