import { lazy } from "react";
import type { TableParts } from "../contract";

export default { SeatAction: lazy(() => import("./SeatRelationButtons")) } satisfies TableParts;
