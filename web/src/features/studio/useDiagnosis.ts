import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useClient } from "@/api/useBackend";
import { type Design, designOf } from "@/games/script/design";
import { RulesSheet } from "@/gen/games/script";
import { type DiagnoseResponse, WorkbenchService } from "@/gen/parlour/studio/v1/workbench_pb";
import { readJson } from "@/lib/shape";

export interface Diagnosed {
  /** What the studio says of the saved draft. */
  diagnosis: DiagnoseResponse | undefined;
  /** Of the last draft that loaded, so that a slip doesn't empty the page. */
  preview: (DiagnoseResponse & { design: Design }) | undefined;
  diagnosing: { error: unknown; refetch(): void };
}

export function useDiagnosis(game: string, revision: bigint): Diagnosed {
  const workbench = useClient(WorkbenchService);
  const diagnosing = useQuery({
    queryKey: ["diagnosis", game, `${revision}`],
    async queryFn() {
      const diagnosis = await workbench.diagnose({ game });
      const design = diagnosis.sheetJson && designOf(readJson(RulesSheet, diagnosis.sheetJson));
      return { diagnosis, preview: design ? { ...diagnosis, design } : undefined };
    },
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    gcTime: 0,
  });
  const { data } = diagnosing;
  const [preview, setPreview] = useState(data?.preview);
  if (data?.preview && data.preview !== preview) setPreview(data.preview);
  return { diagnosis: data?.diagnosis, preview, diagnosing };
}
