import { useMemo } from "react";
import type { Experiment } from "@/gen/parlour/experiments/v1/experiments_pb";
import { readJson } from "@/lib/shape";
import { peopleShape, reportShape } from "./result/shapes";

/** A finished experiment's report, and that on people if it has one. */
export function useReport({ resultJson, peopleJson }: Experiment) {
  return useMemo(
    () => ({
      report: readJson(reportShape, resultJson),
      people: peopleJson ? readJson(peopleShape, peopleJson) : undefined,
    }),
    [resultJson, peopleJson],
  );
}
