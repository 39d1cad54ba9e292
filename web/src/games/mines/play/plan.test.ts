import { create } from "@bufbuild/protobuf";
import { expect, it } from "vitest";
import { RunSchema } from "@/gen/parlour/rooms/v1/runs_pb";
import { blankView } from "../picture";
import type { View } from "../shapes";
import { boardPath, readPlan } from "./plan";

const read = (search = "") => readPlan(new URLSearchParams(search), "size=expert");
const blank = blankView({ width: 9, height: 9, mines: 10, noguess: true });
const view: View = { ...blank, start: [2, 7] };

it("reads a shared link back as the same board, and never as a ranked one", () => {
  const run = create(RunSchema, {
    variant: "mode=random;size=large",
    seed: "18446744073709551615",
  });
  expect(read(`${boardPath({ run, view })?.split("?")[1]}&play=ranked`)).toEqual({
    kind: "casual",
    variant: "mode=random;size=large",
    shared: { seed: "18446744073709551615", opening: "o2,7" },
  });
});

it("has no link while the seed is secret or no mines are laid", () => {
  expect(boardPath({ run: create(RunSchema), view })).toBeUndefined();
  expect(boardPath({ run: create(RunSchema, { seed: "1" }), view: blank })).toBeUndefined();
});

it("takes the usual size only where the address names none", () => {
  expect(read("play=nonsense")).toEqual({ kind: "casual", variant: "size=expert" });
  expect(read("play=ranked&variant=")).toEqual({ kind: "ranked", variant: "" });
  expect(read("seed=1&start=0,0").variant).toBe("");
});
