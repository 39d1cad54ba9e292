import { createStore } from "@/lib/store";

/** What a worker reports, besides frames. After the first two it has stopped. */
export type WorkerProblem = "displaced" | "failed" | "unsaved";

export const workerProblem = createStore<WorkerProblem | undefined>(undefined);
