import { lazy } from "react";
import type { TableParts } from "../contract";

export default { Panel: lazy(() => import("./variants/HouseRules")) } satisfies TableParts;
