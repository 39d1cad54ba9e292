import { type GenericSchema, parseJson, pipe, safeParse, string, summarize } from "valibot";
import { ShapeError } from "./shapeError";

/** Reads JSON from the server, and throws a `ShapeError` unless it has the given shape. */
export function readJson<T>(shape: GenericSchema<unknown, T>, json: string): T {
  const result = safeParse(pipe(string(), parseJson(), shape), json);
  if (!result.success) throw new ShapeError(summarize(result.issues));
  return result.output;
}
