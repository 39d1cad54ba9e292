import { lazy } from "react";
import type { TableParts } from "../contract";

export default { Panel: lazy(() => import("./Chat")) } satisfies TableParts;
