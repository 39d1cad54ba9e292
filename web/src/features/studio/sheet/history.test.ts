import { expect, it } from "vitest";
import { historyOf, startAt, travelled, withStep } from "./history";

const edited = withStep(startAt([["old"]]), [["typed", ""]]);

it("undoes and redoes a step, even after the sheet was saved and read again", () => {
  const undone = travelled(historyOf([["typed"]], edited), "past");
  expect(undone?.rows).toEqual([["old"]]);
  expect(undone && travelled(undone, "undone")).toEqual(edited);
});

it("has nothing to undo or redo once the rows have changed elsewhere", () => {
  const history = historyOf([["newer"]], { ...edited, undone: [[["later"]]] });
  expect([travelled(history, "past"), travelled(history, "undone")]).toEqual([
    undefined,
    undefined,
  ]);
});
