import { lazy } from "react";
import type { TableParts } from "../contract";

export default {
  Panel: lazy(() => import("./variants/TablePanel")),
  ReplayPanel: lazy(() => import("./variants/FinishedMatch")),
} satisfies TableParts;
