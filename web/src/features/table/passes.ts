import * as v from "valibot";
import { tabStorage } from "@/lib/storage";

const passShape = v.object({ roomId: v.string(), ticket: v.string() });

/** What calls about a room carry. A spectator's ticket is empty. */
export type Pass = v.InferOutput<typeof passShape>;

/** Passes are kept by tab: a refresh finds its seat, and a second tab can hold another. */
export function keepPass(code: string, pass: Pass | undefined) {
  tabStorage.write(`pass.${code}`, pass && JSON.stringify(pass));
}

export function keptPass(code: string): Pass | undefined {
  const stored = v.pipe(v.string(), v.parseJson(), passShape);
  const result = v.safeParse(stored, tabStorage.read(`pass.${code}`));
  return result.success ? result.output : undefined;
}
