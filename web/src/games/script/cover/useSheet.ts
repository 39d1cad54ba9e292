import { useMemo } from "react";
import * as v from "valibot";
import { RulesSheet } from "@/gen/games/script";
import { useRules } from "../../useRules";

/** A listed game's standard rules sheet, once it has come. */
export function useSheet(game: string): RulesSheet | undefined {
  const json = useRules(game, 0)?.sheetJson;
  return useMemo(() => {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), RulesSheet), json);
    return result.success ? result.output : undefined;
  }, [json]);
}
